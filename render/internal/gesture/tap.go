package gesture

import (
	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/keyboard"
	"github.com/puzzles/puzzles/render/scene"
)

func init() {
	kinds[match.Tap] = kind{
		recognizer: func(c *cursor, _ boardView) recognizer { return tapRecognizer{c} },
		shape:      click,
		describe:   func(match.Move) string { return "pick this cell" },
		sketch:     sketchCell,
		lead:       noLead,
		refuse:     nudgeDown,
	}
}

// A tapRecognizer plays the cell that is picked or clicked.
type tapRecognizer struct{ *cursor }

func (r tapRecognizer) steer(d grid.Dir) (match.Move, bool) {
	r.step(d)
	return match.Move{}, false
}

func (r tapRecognizer) pick() (match.Move, bool) {
	return match.Move{Gesture: match.Tap, At: r.at}, true
}

func (r tapRecognizer) point(press, p input.Pointer) (match.Move, bool) {
	cell := p.Cell.Cell()
	if p.Phase != input.Release || cell != press.Cell.Cell() || !r.size.Contains(cell) {
		return match.Move{}, false
	}
	r.at = cell
	return r.pick()
}

func (tapRecognizer) drop() bool                { return false }
func (r tapRecognizer) decorate(b *scene.Board) { r.mark(b) }

func (tapRecognizer) legend(k keyboard.Bindings) []scene.KeyHelp {
	return []scene.KeyHelp{{Keys: k.Name(keyboard.Compass...), Does: "move"}, {Keys: k.Name(input.Pick), Does: "tap"}}
}

func (tapRecognizer) help(k keyboard.Bindings) []scene.KeyHelp {
	return []scene.KeyHelp{{Keys: k.Names(keyboard.Compass...), Does: "Move the cursor"}, {Keys: k.Names(input.Pick), Does: "Tap its cell"}}
}

func (tapRecognizer) pointerHelp() PointerHelp {
	return PointerHelp{Mouse: "Click a cell", Finger: "Tap a cell"}
}
