package gesture

import (
	"slices"
	"strings"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/keyboard"
	"github.com/puzzles/puzzles/render/scene"
)

func init() {
	kinds[match.Type] = kind{
		recognizer: func(c *cursor, _ boardView) recognizer { return typeRecognizer{tapRecognizer{c}} },
		ownKeys:    true,
		describe: func(m match.Move) string {
			if m.Name == "" {
				return "erase this cell"
			}
			return "type " + m.Name + " here"
		},
		sketch: sketchCell,
		lead:   noLead,
		refuse: nudgeDown,
	}
}

// A typeRecognizer only moves the cursor, where no other gesture has one. See [Reader.Type].
type typeRecognizer struct{ tapRecognizer }

func (typeRecognizer) pick() (match.Move, bool)                    { return match.Move{}, false }
func (typeRecognizer) point(_, _ input.Pointer) (match.Move, bool) { return match.Move{}, false }
func (typeRecognizer) legend(k keyboard.Bindings) []scene.KeyHelp  { return cursorLegend(k) }
func (typeRecognizer) help(k keyboard.Bindings) []scene.KeyHelp    { return cursorHelp(k) }
func (typeRecognizer) pointerHelp() PointerHelp                    { return PointerHelp{} }

// Type returns the move that writes a character into the cursor's cell, or with "" erases it.
func (r *Reader) Type(character string) match.Move {
	r.Drop()
	return match.Move{Gesture: match.Type, At: r.cursor.at, Name: character}
}

// KeyName is [keyboard.Bindings.Name], but empty where that key types a character instead.
func (r *Reader) KeyName(k keyboard.Bindings, action input.Action) string {
	if keys := k[action]; len(keys) > 0 && keyboard.Alphabet(r.info.Alphabet).Takes(keys[0]) {
		return ""
	}
	return k.Name(action)
}

// decorateTyping keeps the cursor in view, as the keypad writes where it is.
func (r *Reader) decorateTyping(b *scene.Board) {
	if r.info.Alphabet == "" {
		return
	}
	if cursor := (scene.Mark{Kind: scene.Cursor, At: r.cursor.at}); !slices.ContainsFunc(b.Marks, func(m scene.Mark) bool { return m.At == cursor.At }) {
		b.Marks = append(b.Marks, cursor)
	}
}

func (r *Reader) typeLegend() []scene.KeyHelp {
	if r.info.Alphabet == "" {
		return nil
	}
	return []scene.KeyHelp{{Keys: abridge(r.info.Alphabet), Does: "type"}, {Keys: "Del", Does: "erase"}}
}

func (r *Reader) addTypeHelp(h *Help) {
	if r.info.Alphabet == "" {
		return
	}
	h.Keys = append(h.Keys,
		scene.KeyHelp{Keys: abridge(r.info.Alphabet), Does: "Type into the cursor's cell"},
		scene.KeyHelp{Keys: "Backspace Del", Does: "Erase it"})
	h.add(PointerHelp{Mouse: "Click a cell, then the keypad", Finger: "Tap a cell, then the keypad"})
}

// abridge names an alphabet in a few characters, as in "1-9" or "XO".
func abridge(alphabet string) string {
	characters := strings.Split(alphabet, "")
	if len(characters) <= 3 {
		return alphabet
	}
	return characters[0] + "-" + characters[len(characters)-1]
}
