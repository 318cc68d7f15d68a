package keyboard

import (
	"strings"

	"github.com/puzzles/puzzles/render/input"
)

// An Alphabet holds the characters that a game lets the player type. Their keys come before all bindings.
type Alphabet string

// Character returns what a key types, which is "" for one that erases. A letter's other case
// will do, unless the alphabet has both.
func (a Alphabet) Character(key input.Key) (character string, ok bool) {
	if key == input.KeyBackspace || key == input.KeyDelete {
		return "", a != ""
	}
	for c := range strings.SplitSeq(string(a), "") {
		if c == string(key) {
			return c, true
		}
		if strings.EqualFold(c, string(key)) {
			character, ok = c, true
		}
	}
	return character, ok
}

// Takes reports whether a key types or erases.
func (a Alphabet) Takes(key input.Key) bool {
	_, ok := a.Character(key)
	return ok
}
