package gesture

import (
	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/keyboard"
	"github.com/puzzles/puzzles/render/scene"
)

func init() {
	kinds[match.Column] = kind{
		recognizer: func(c *cursor, _ boardView) recognizer { return columnRecognizer{c} },
		shape:      click,
		noCursor:   true,
		describe:   func(match.Move) string { return "pick this column" },
		sketch: func(m match.Move, size grid.Size) Sketch {
			return Sketch{Cells: []grid.Point{m.At}, Arrows: arrowsFrom(m.At, grid.Down, size.H-1)}
		},
		lead:   noLead,
		refuse: nudgeDown,
	}
}

// A columnRecognizer plays the column that is picked or clicked.
type columnRecognizer struct{ *cursor }

func (r columnRecognizer) steer(d grid.Dir) (match.Move, bool) {
	if d == grid.Down {
		return r.pick()
	}
	if d.Horizontal() {
		r.step(d)
	}
	return match.Move{}, false
}

func (r columnRecognizer) pick() (match.Move, bool) {
	return match.Move{Gesture: match.Column, At: grid.Pt(r.at.X, 0)}, true
}

func (r columnRecognizer) point(press, p input.Pointer) (match.Move, bool) {
	top := grid.Pt(p.Cell.Cell().X, 0)
	if p.Phase != input.Release || top.X != press.Cell.Cell().X || !r.size.Contains(top) {
		return match.Move{}, false
	}
	r.at = top
	return r.pick()
}

func (r columnRecognizer) decorate(b *scene.Board) {
	if r.byKeys {
		b.Marks = append(b.Marks, scene.Mark{Kind: scene.Cursor, At: grid.Pt(r.at.X, 0)})
	}
}

func (columnRecognizer) drop() bool { return false }

func (columnRecognizer) legend(k keyboard.Bindings) []scene.KeyHelp {
	return []scene.KeyHelp{{Keys: k.Name(input.Left, input.Right), Does: "aim"}, {Keys: k.Name(input.Pick), Does: "drop"}}
}

func (columnRecognizer) help(k keyboard.Bindings) []scene.KeyHelp {
	return []scene.KeyHelp{{Keys: k.Names(input.Left, input.Right), Does: "Choose a column"}, {Keys: k.Names(input.Pick) + " " + k.Name(input.Down), Does: "Play it"}}
}

func (columnRecognizer) pointerHelp() PointerHelp {
	return PointerHelp{Mouse: "Click a column", Finger: "Tap a column"}
}
