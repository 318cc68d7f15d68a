package gesture

import (
	"cmp"
	"strings"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/scene"
)

// A keypad lets the pointer type. Each of its keys is a region beside the board.
type keypad struct {
	characters []string // the last is "", which erases
	first      int      // the number of its first region, as an [input.Pointer] counts them, or 0 until it is drawn
	down       bool     // whether a press began on it
	pressed    int      // the key of that press, or -1 while the pointer is off it
}

func newKeypad(alphabet string) keypad {
	if alphabet == "" {
		return keypad{}
	}
	return keypad{characters: append(strings.Split(alphabet, ""), "")}
}

// AddKeypad puts the keypad beside the board of a game that has one. It stays when the game is over, so that the board does not move.
func (r *Reader) AddKeypad(b *scene.Board, over bool) {
	const keysAlongBoard = 7.5
	k := &r.keypad
	k.first = len(b.Regions) + 1
	for i, c := range k.characters {
		key := scene.Region{Size: grid.Size{W: 1, H: 1}, Scale: float64(max(b.Size.W, b.Size.H)) / keysAlongBoard, Key: cmp.Or(c, "Del"), Dim: over}
		if k.down && k.pressed == i {
			key.Marks = []scene.MarkKind{scene.Selected}
		}
		b.Regions = append(b.Regions, key)
	}
}

// pointAtKeypad handles a stage of a touch that began on a key, and reports whether this was one.
// The key types when it is let go, so that a finger can slide to the right one.
func (r *Reader) pointAtKeypad(p input.Pointer) (m match.Move, done, taken bool) {
	k := &r.keypad
	if k.pressed = p.Region - k.first; k.first == 0 || k.pressed < 0 || k.pressed >= len(k.characters) {
		k.pressed = -1
	}
	if p.Phase == input.Press {
		k.down = k.pressed >= 0
	}
	if !k.down || p.Phase != input.Release {
		return m, false, k.down
	}
	if k.down = false; k.pressed < 0 {
		return m, false, true
	}
	return r.Type(k.characters[k.pressed]), true, true
}
