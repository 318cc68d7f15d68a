package planes

import (
	"math/bits"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/internal/gem"
)

// Special is a [Game] of any size with specials. It follows a cascade of any length.
type Special struct {
	large    Large // in which a hyper is of kind 0
	specials rows  // each cell's [gem.Special]
}

// Deal implements [Game].
func (g *Special) Deal(dice *match.Rand) {
	g.large.Deal(dice)
	g.specials = rows{}
}

// Load implements [Game].
func (g *Special) Load(s match.State) bool {
	ok := load(s, &g.large.options, &g.large.gems, &g.specials)
	g.large.status = Status{Score: s.Score, Moves: s.Moves}
	g.findSwaps()
	return ok
}

// Board implements [Game].
func (g *Special) Board() match.Board { return tiles(g.large.options.Size, &g.large.gems, &g.specials) }

// Status implements [Game].
func (g *Special) Status() Status { return g.large.status }

// Swap implements [Game].
func (g *Special) Swap(n int) Swap { return g.large.Swap(n) }

// Play implements [Game].
func (g *Special) Play(s Swap, dice *match.Rand) bool {
	large, swapped := &g.large, s.cells()
	large.status.Moves++
	g.specials.swap(s)
	top, bottom := large.gems.swap(s)
	cleared, bottom := g.clearWave(top, bottom, swapped[:])
	for wave := 1; cleared > 0; wave++ {
		large.status.Score += large.options.Points(cleared, wave)
		if wave <= gem.LastRefill {
			g.fill(dice)
		}
		if cleared, bottom = g.clearWave(margin, bottom, nil); cleared == 0 && wave > gem.LastRefill {
			g.fillCalmly(dice)
		}
	}
	g.findSwaps()
	return true
}

// clearWave clears the lines in the rows that changed and all that their specials reach, and lets
// the gems above fall. It returns how many cells that was, and the lowest row that it changed.
func (g *Special) clearWave(top, bottom int, swapped []cell) (cleared, lowest int) {
	height := g.large.options.Size.H
	var lines masks
	if !g.large.gems.findLines(&lines, top, bottom) && swapped == nil { // a swapped hyper needs no line
		return 0, 0
	}
	doomed := lines
	g.blast(&doomed, swapped)
	if cleared = doomed.count(height); cleared > gem.LineLength { // one shortest line leaves nothing
		g.leaveSpecials(&lines, &doomed, swapped)
	}
	for y, columns := range doomed[:margin+height] {
		if columns != 0 {
			g.large.gems.drop(y, columns)
			g.specials.drop(y, columns)
			lowest = y
		}
	}
	return cleared, lowest
}

// A cell is a column and an index of [rows].
type cell struct{ x, y uint8 }

func (s Swap) cells() [2]cell {
	if s.Down {
		return [2]cell{{s.X, margin + s.Y}, {s.X, margin + s.Y + 1}}
	}
	return [2]cell{{s.X, margin + s.Y}, {s.X + 1, margin + s.Y}}
}

func (g *Special) kindAt(c cell) uint { return g.large.gems[c.y].at(uint(c.x & 31)) }

func (g *Special) specialAt(c cell) gem.Special {
	return gem.Special(g.specials[c.y].at(uint(c.x & 31)))
}

func (g *Special) hypers(y int) uint32 { return g.specials[y].filled() &^ g.large.gems[y].filled() }

func (g *Special) filled(y int) uint32 { return g.large.gems[y].filled() | g.specials[y].filled() }

func (g *Special) gaps(y int) uint32 { return g.large.columns &^ g.filled(y) }

// fill is [Large.fill] on a board where kind 0 may be a hyper.
func (g *Special) fill(dice *match.Rand) {
	y := margin
	for y < margin+g.large.options.Size.H && g.gaps(y) != 0 {
		y++
	}
	for y--; y >= margin; y-- {
		g.large.fillRow(y, g.gaps(y), dice)
	}
}

// fillCalmly fills the gaps with gems that make no line.
func (g *Special) fillCalmly(dice *match.Rand) {
	gems, options := &g.large.gems, &g.large.options
	for y := margin + options.Size.H - 1; y >= margin; y-- {
		for gaps := g.gaps(y); gaps != 0; gaps &= gaps - 1 {
			x := uint(bits.TrailingZeros32(gaps))
			gems.set(x, y, gems.calmKind(x, y, options, dice))
		}
	}
}

// findSwaps finds the swaps that make a line or move a hyper.
func (g *Special) findSwaps() {
	large := &g.large
	large.findSwaps(lastRow)
	for y := range large.options.Size.H {
		hypers := g.hypers(margin + y)
		if hypers == 0 {
			continue
		}
		large.swaps[y].right |= (hypers | hypers>>1) & (large.columns >> 1)
		if y > 0 {
			large.swaps[y-1].down |= hypers
		}
		if y < large.options.Size.H-1 {
			large.swaps[y].down |= hypers
		}
	}
	large.countSwaps()
}
