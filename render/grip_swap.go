package render

import (
	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

// A swapGrip picks up a tile and then swaps it with a neighbour.
type swapGrip struct {
	*cursor
	holding bool
}

// swapCells is how far a tile is dragged before it swaps.
const swapCells = 0.4

func (g *swapGrip) steer(d grid.Dir) (match.Move, bool) {
	from := g.at
	if !g.step(d) {
		return match.Move{}, false
	}
	return match.SwapMove(from, g.at), g.drop()
}

func (g *swapGrip) pick() (match.Move, bool) {
	g.holding = !g.holding
	return match.Move{}, false
}

// point swaps by a drag toward a neighbour, or by a click on each of the two.
func (g *swapGrip) point(press, p Pointer) (match.Move, bool) {
	cell := press.Cell.Cell()
	if !g.size.Contains(cell) {
		g.drop()
		return match.Move{}, false
	}
	if p.Phase == Press {
		if d, beside := g.at.DirTo(cell); beside && g.holding {
			return g.steer(d)
		}
		g.at, g.holding = cell, !g.holding || g.at != cell
		return match.Move{}, false
	}
	d, length := p.Cell.sub(press.Cell).heading()
	if length < swapCells {
		return match.Move{}, false
	}
	g.holding = true
	return g.steer(d)
}

func (g *swapGrip) drop() bool {
	held := g.holding
	g.holding = false
	return held
}

func (g *swapGrip) decorate(b *Board) {
	if g.holding {
		b.Marks = append(b.Marks, Mark{Selected, g.at})
	} else {
		g.mark(b)
	}
}

func (g *swapGrip) legend(k Keys) []KeyHelp {
	if g.holding {
		return []KeyHelp{{k.name(compass...), "swap"}, {k.name(Pick), "drop"}}
	}
	return []KeyHelp{{k.name(compass...), "move"}, {k.name(Pick), "pick"}}
}

func (*swapGrip) manual(k Keys) []KeyHelp {
	return []KeyHelp{
		{k.names(compass...), "Move the cursor"},
		{k.names(Pick), "Pick a tile, then a direction"},
		{"Mouse", "Drag a tile, or click two"},
	}
}
