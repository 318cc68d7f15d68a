package gesture

import (
	"slices"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/keyboard"
	"github.com/puzzles/puzzles/render/scene"
)

func init() {
	kinds[match.Path] = kind{
		recognizer: func(c *cursor, v boardView) recognizer { return &pathRecognizer{cursor: c, links: v.links} },
		shape:      stroke,
		describe:   func(match.Move) string { return "draw this path" },
		sketch:     func(m match.Move, _ grid.Size) Sketch { return sketchThrough(m.Cells...) },
		lead:       noLead,
		refuse:     nudgeDown,
	}
}

// A pathRecognizer draws a path from cell to cell. Going back rubs it out.
type pathRecognizer struct {
	*cursor
	links Linker
	path  []grid.Point
}

func (r *pathRecognizer) steer(d grid.Dir) (match.Move, bool) {
	if r.path == nil {
		r.step(d)
	} else {
		r.extend(r.at.Step(d))
	}
	return match.Move{}, false
}

// extend takes the path one cell on or back, and reports whether it could.
func (r *pathRecognizer) extend(p grid.Point) bool {
	switch last := len(r.path) - 1; {
	case last > 0 && r.path[last-1] == p:
		r.path = r.path[:last]
	case r.links(r.path, p):
		r.path = append(r.path, p)
	default:
		return false
	}
	r.at = p
	return true
}

func (r *pathRecognizer) pick() (match.Move, bool) {
	if r.path == nil {
		r.path = []grid.Point{r.at}
		return match.Move{}, false
	}
	m := match.Move{Gesture: match.Path, Cells: r.path}
	return m, r.drop()
}

func (r *pathRecognizer) point(_, p input.Pointer) (match.Move, bool) {
	cell := p.Cell.Cell()
	if p.Phase == input.Press && r.size.Contains(cell) {
		r.at, r.path = cell, []grid.Point{cell}
	}
	if r.path == nil {
		return match.Move{}, false
	}
	// A quick pointer skips cells, so walk all the way toward it.
	for r.at != cell {
		if d, _ := grid.Center(cell).Sub(grid.Center(r.at)).Heading(); !r.extend(r.at.Step(d)) {
			break
		}
	}
	if p.Phase == input.Release {
		return r.pick()
	}
	return match.Move{}, false
}

func (r *pathRecognizer) drop() bool {
	drawing := r.path != nil
	r.path = nil
	return drawing
}

func (r *pathRecognizer) decorate(b *scene.Board) {
	if r.path == nil {
		r.mark(b)
		return
	}
	b.Path, b.Marks = slices.Clone(r.path), append(b.Marks, scene.Mark{Kind: scene.Selected, At: r.at})
}

func (r *pathRecognizer) legend(k keyboard.Bindings) []scene.KeyHelp {
	if r.path != nil {
		return []scene.KeyHelp{{Keys: k.Name(keyboard.Compass...), Does: "draw"}, {Keys: k.Name(input.Pick), Does: "finish"}}
	}
	return []scene.KeyHelp{{Keys: k.Name(keyboard.Compass...), Does: "move"}, {Keys: k.Name(input.Pick), Does: "start"}}
}

func (*pathRecognizer) help(k keyboard.Bindings) []scene.KeyHelp {
	return []scene.KeyHelp{
		{Keys: k.Names(keyboard.Compass...), Does: "Move the cursor, or draw"},
		{Keys: k.Names(input.Pick), Does: "Start a path, and finish it"},
	}
}

func (*pathRecognizer) pointerHelp() PointerHelp {
	return PointerHelp{Mouse: "Drag through the cells", Finger: "Drag through the cells"}
}
