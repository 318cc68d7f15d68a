package render

import (
	"slices"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

// A pathGrip draws a path from cell to cell. Going back rubs it out.
type pathGrip struct {
	*cursor
	links linker
	path  []grid.Point
}

func (g *pathGrip) steer(d grid.Dir) (match.Move, bool) {
	if g.path == nil {
		g.step(d)
	} else {
		g.extend(g.at.Step(d))
	}
	return match.Move{}, false
}

// extend takes the path one cell on or back, and reports whether it could.
func (g *pathGrip) extend(p grid.Point) bool {
	switch last := len(g.path) - 1; {
	case last > 0 && g.path[last-1] == p:
		g.path = g.path[:last]
	case g.links(g.path, p):
		g.path = append(g.path, p)
	default:
		return false
	}
	g.at = p
	return true
}

func (g *pathGrip) pick() (match.Move, bool) {
	if g.path == nil {
		g.path = []grid.Point{g.at}
		return match.Move{}, false
	}
	m := match.Move{Gesture: match.Path, Cells: g.path}
	return m, g.drop()
}

func (g *pathGrip) point(_, p Pointer) (match.Move, bool) {
	cell := p.Cell.Cell()
	if p.Phase == Press && g.size.Contains(cell) {
		g.at, g.path = cell, []grid.Point{cell}
	}
	if g.path == nil {
		return match.Move{}, false
	}
	// A quick hand skips cells, so walk all the way toward it.
	for g.at != cell {
		if d, _ := Center(cell).sub(Center(g.at)).heading(); !g.extend(g.at.Step(d)) {
			break
		}
	}
	if p.Phase == Release {
		return g.pick()
	}
	return match.Move{}, false
}

func (g *pathGrip) drop() bool {
	drawing := g.path != nil
	g.path = nil
	return drawing
}

func (g *pathGrip) decorate(b *Board) {
	if g.path == nil {
		g.mark(b)
		return
	}
	b.Path, b.Marks = slices.Clone(g.path), append(b.Marks, Mark{Selected, g.at})
}

func (g *pathGrip) legend(k Keys) []KeyHelp {
	if g.path != nil {
		return []KeyHelp{{k.name(compass...), "draw"}, {k.name(Pick), "finish"}}
	}
	return []KeyHelp{{k.name(compass...), "move"}, {k.name(Pick), "start"}}
}

func (*pathGrip) manual(k Keys) []KeyHelp {
	return []KeyHelp{
		{k.names(compass...), "Move the cursor, or draw"},
		{k.names(Pick), "Start a path, and finish it"},
		{"Mouse", "Drag through the cells"},
	}
}
