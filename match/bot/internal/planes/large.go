package planes

import (
	"math/bits"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/internal/gem"
)

// Large is a [Game] of any size without specials.
type Large struct {
	status  Status
	options gem.Options
	columns uint32 // a bit for each
	gems    rows
	swaps   [gem.MaxSide]swapRow
}

// Deal implements [Game].
func (g *Large) Deal(dice *match.Rand) {
	for g.status = (Status{}); g.status.Swaps == 0; g.countSwaps() {
		g.gems.deal(&g.options, dice)
		g.findSwaps(lastRow)
	}
}

// Load implements [Game].
func (g *Large) Load(s match.State) bool {
	ok := load(s, &g.options, &g.gems, new(rows))
	g.status = Status{Score: s.Score, Moves: s.Moves}
	g.findSwaps(lastRow)
	g.countSwaps()
	return ok
}

// Board implements [Game].
func (g *Large) Board() match.Board { return tiles(g.options.Size, &g.gems, new(rows)) }

// Status implements [Game].
func (g *Large) Status() Status { return g.status }

// Play implements [Game].
func (g *Large) Play(s Swap, dice *match.Rand) bool {
	g.status.Moves++
	var lines masks
	top, bottom := g.gems.swap(s)
	wave, deepest := 0, bottom
	for ; g.gems.findLines(&lines, top, bottom); top, deepest = margin, max(deepest, bottom) {
		cleared := 0
		for y, columns := range lines[:bottom+gem.LineLength] {
			if columns != 0 {
				g.gems.drop(y, columns)
				cleared, bottom, lines[y] = cleared+bits.OnesCount32(columns), y, 0
			}
		}
		wave++
		g.status.Score += g.options.Points(cleared, wave)
		g.fill(dice)
	}
	g.findSwaps(deepest)
	g.countSwaps()
	return wave <= gem.LastRefill
}

// fill drops random gems into the gaps, which are all at the top, from the lowest up.
func (g *Large) fill(dice *match.Rand) {
	y := margin
	for y < margin+g.options.Size.H && g.gems[y].filled() != g.columns {
		y++
	}
	for y--; y >= margin; y-- {
		g.fillRow(y, g.columns&^g.gems[y].filled(), dice)
	}
}

func (g *Large) fillRow(y int, gaps uint32, dice *match.Rand) {
	r := g.gems[y]
	for ; gaps != 0; gaps &= gaps - 1 {
		r = r.plus(rowOf[drawKind(&g.options, dice)].only(gaps & -gaps))
	}
	g.gems[y] = r
}
