package match

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Type writes Name, a character of [Info].Alphabet, into the cell At. An empty Name erases.
const Type Gesture = 10

// maxAlphabet is the most characters in an alphabet, which all have to fit on a keypad.
const maxAlphabet = 48

func init() {
	gestures[Type] = gestureRow{
		name: "type", example: `"type 3,4 7"`,
		text: func(m Move) string { return strings.TrimSpace("type " + m.At.String() + " " + m.Name) },
		read: func(r *moveReader) Move { return Move{Gesture: Type, At: r.point(), Name: r.rest()} },
		fits: func(g *Game, m Move, _ Board) bool {
			return utf8.ValidString(m.Name) && utf8.RuneCountInString(m.Name) <= 1 && strings.Contains(g.info.Alphabet, m.Name)
		},
		candidates: func(g *Game, s State, yield func(Move) bool) bool {
			characters := append(strings.Split(g.info.Alphabet, ""), "")
			for p := range s.Board.Size().Points() {
				if slices.ContainsFunc(characters, func(c string) bool { return !yield(Move{Gesture: Type, At: p, Name: c}) }) {
					return false
				}
			}
			return true
		},
	}
}

// checkAlphabet says what is wrong with the Alphabet of an [Info] that has some ButtonKeys, if anything.
func checkAlphabet(alphabet string, buttonKeys []string) error {
	characters := []rune(alphabet)
	if len(characters) > maxAlphabet {
		return fmt.Errorf("an alphabet has at most %d characters, not %d", maxAlphabet, len(characters))
	}
	for i, c := range characters {
		switch {
		case c == utf8.RuneError || !unicode.In(c, unicode.Letter, unicode.Number, unicode.Punct, unicode.Symbol):
			return fmt.Errorf("an alphabet has letters, digits and signs, and %q is none", c)
		case slices.Contains(characters[:i], c):
			return fmt.Errorf("the alphabet has %q twice", c)
		case slices.Contains(buttonKeys, string(unicode.ToLower(c))):
			return fmt.Errorf("%q is both in the alphabet and the key of a button", c)
		}
	}
	return nil
}
