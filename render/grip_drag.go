package render

import (
	"math"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

// A dragGrip takes hold of a cell and pulls its row or column along, which
// follows until it is let go.
type dragGrip struct {
	*cursor
	holding bool
	pull    Vec // in cells, along one axis
}

func (g *dragGrip) steer(d grid.Dir) (match.Move, bool) {
	if !g.holding {
		g.step(d)
		return match.Move{}, false
	}
	if along, _ := g.pull.heading(); along.Horizontal() != d.Horizontal() {
		g.pull = Vec{}
	}
	g.pullTo(g.pull.add(unit(d)))
	return match.Move{}, false
}

// pullTo pulls along the longer axis of v, to less than one full round.
func (g *dragGrip) pullTo(v Vec) {
	d, length := v.heading()
	g.pull = unit(d).scale(min(length, float64(g.size.Line(g.at, d).Len-1)))
}

func (g *dragGrip) pick() (match.Move, bool) {
	if !g.holding {
		g.holding = true
		return match.Move{}, false
	}
	d, length := g.pull.heading()
	g.drop()
	m := match.Move{Gesture: match.Drag, At: g.at, Dir: d, N: int(math.Round(length))}
	return m, m.N > 0
}

func (g *dragGrip) point(press, p Pointer) (match.Move, bool) {
	if !g.size.Contains(press.Cell.Cell()) {
		return match.Move{}, false
	}
	g.at, g.holding = press.Cell.Cell(), true
	g.pullTo(p.Cell.sub(press.Cell))
	if p.Phase == Release {
		return g.pick()
	}
	return match.Move{}, false
}

func (g *dragGrip) drop() bool {
	held := g.holding
	g.holding, g.pull = false, Vec{}
	return held
}

func (g *dragGrip) decorate(b *Board) {
	if !g.holding {
		g.mark(b)
		return
	}
	d, length := g.pull.heading()
	line, shown := g.size.Line(g.at, d), g.at.Add(d.Delta().Mul(int(math.Round(length))))
	b.Marks = append(b.Marks, Mark{Selected, grid.Pt((shown.X+g.size.W)%g.size.W, (shown.Y+g.size.H)%g.size.H)})
	for i, s := range b.Sprites {
		if length > 0 && g.size.Line(s.At.Cell(), d) == line {
			// A twin one round behind comes in as the tile goes out.
			b.Sprites[i].At = s.At.add(g.pull)
			s.At = b.Sprites[i].At.sub(unit(d).scale(float64(line.Len)))
			b.Sprites = append(b.Sprites, s)
		}
	}
}

func (g *dragGrip) legend(k Keys) []KeyHelp {
	if g.holding {
		return []KeyHelp{{k.name(compass...), "drag"}, {k.name(Pick), "let go"}}
	}
	return []KeyHelp{{k.name(compass...), "move"}, {k.name(Pick), "grab"}}
}

func (*dragGrip) manual(k Keys) []KeyHelp {
	return []KeyHelp{
		{k.names(compass...), "Move the cursor, or what it holds"},
		{k.names(Pick), "Grab a tile, and let go"},
		{"Mouse", "Drag a row or a column"},
	}
}
