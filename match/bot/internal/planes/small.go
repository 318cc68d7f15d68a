package planes

import (
	"math/bits"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/internal/gem"
)

const smallSide = 8

// A word holds a whole board, with the cell x, y at bit 8y+x. So each row is a byte.
type word = kinds[uint64]

// The cells of a word's first and last columns.
const (
	firstColumn uint64 = 0x0101_0101_0101_0101
	lastColumn         = firstColumn << 7
)

// Small is a [Game] of up to 8x8 without specials. A move takes hardly any branch, since
// a processor would guess most of them wrong.
type Small struct {
	status  Status
	options gem.Options
	cells   uint64 // those on the board
	gems    word
	swaps   swapWord
}

func newSmall(o gem.Options) *Small {
	return &Small{options: o, cells: firstColumn >> (8 * (smallSide - o.Size.H)) * (1<<o.Size.W - 1)}
}

// Deal implements [Game].
func (g *Small) Deal(dice *match.Rand) {
	var gems rows
	for g.status = (Status{}); g.status.Swaps == 0; g.setRows(&gems) {
		gems.deal(&g.options, dice)
	}
}

// Load implements [Game].
func (g *Small) Load(s match.State) bool {
	var gems rows
	ok := load(s, &g.options, &gems, new(rows))
	g.status = Status{Score: s.Score, Moves: s.Moves}
	g.setRows(&gems)
	return ok
}

func (g *Small) setRows(gems *rows) {
	g.gems = word{}
	for y, r := range gems[margin : margin+smallSide] {
		g.gems = g.gems.plus(word{uint64(r.a), uint64(r.b), uint64(r.c)}.left(8 * uint(y)))
	}
	g.findSwaps()
}

// Board implements [Game].
func (g *Small) Board() match.Board {
	var gems rows
	for y := range uint(smallSide) {
		w := g.gems.right(8 * y).only(0xff)
		gems[margin+y] = row{uint32(w.a), uint32(w.b), uint32(w.c)}
	}
	return tiles(g.options.Size, &gems, new(rows))
}

// Status implements [Game].
func (g *Small) Status() Status { return g.status }

// Play implements [Game].
func (g *Small) Play(s Swap, dice *match.Rand) bool {
	g.status.Moves++
	first, apart := uint64(1)<<((8*s.Y+s.X)&63), uint(1)
	if s.Down {
		apart = 8
	}
	gems := g.gems.with(g.gems.right(apart), first).with(g.gems.left(apart), first<<apart)
	wave := 0
	for {
		east, south := gems.like(gems.right(1))&^lastColumn, gems.like(gems.right(8))
		flat, upright := g.cells&east&(east>>1), g.cells&south&(south>>8)
		if flat|upright == 0 {
			break
		}
		lines := flat | flat<<1 | flat<<2 | upright | upright<<8 | upright<<16
		wave++
		g.status.Score += g.options.Points(bits.OnesCount64(lines), wave)
		gems = g.filled(collapsed(gems, lines), dice)
	}
	g.gems = gems
	g.findSwaps()
	return wave <= gem.LastRefill
}

// collapsed takes out some cells and lets the gems above them fall. Each falls as far as
// there are holes below it, by one binary digit of that number at a time: 1, 2 and then
// 4 rows. This is "compress" of Hacker's Delight, section 7-4, in all columns at once.
func collapsed(gems word, holes uint64) word {
	gems, holes = gems.only(^holes), holes>>8
	odd := oddFromBelow(holes)
	gems, holes = gems.only(^odd).plus(gems.only(odd).left(8)), holes&^odd
	odd = oddFromBelow(holes)
	gems, holes = gems.only(^odd).plus(gems.only(odd).left(16)), holes&^odd
	odd = oddFromBelow(holes)
	return gems.only(^odd).plus(gems.only(odd).left(32))
}

// oddFromBelow returns the cells that have an odd number of marks in and below them.
func oddFromBelow(marks uint64) uint64 {
	marks ^= marks >> 8
	marks ^= marks >> 16
	return marks ^ marks>>32
}

// filled drops random gems into the gaps, from the bottom row up.
func (g *Small) filled(gems word, dice *match.Rand) word {
	for gaps := bits.ReverseBytes64(g.cells &^ gems.filled()); gaps != 0; gaps &= gaps - 1 {
		gems = gems.plus(wordOf[drawKind(&g.options, dice)].only(bits.ReverseBytes64(gaps & -gaps)))
	}
	return gems
}
