package ntuple

import (
	"math/bits"

	"github.com/puzzles/puzzles/match/bot/internal/packed"
)

// A view is a board with some of its detail left out, so that what is learnt on it holds for many boards.
type view uint8

const (
	upTo8      view = iota // tiles up to 8 as they are, and the others as [capped] gives them
	upTo32                 // likewise, up to 32
	upTo256                // likewise, up to 256
	from32                 // upTo256 without the tiles below 32
	from128                // likewise, below 128
	largeTiles             // the tiles from 512 up as they are, and no others
	views
)

// A pattern is some cells of a view. Each group of four digits is a row, and the first is that of the large tiles.
type pattern struct {
	view  view
	cells packed.Board
}

// The more detail a view has, the fewer cells its patterns take, or no filling would be met twice.
var patternsOfEndgame = [...]pattern{
	{upTo256, 0x0000_ffff_0000_0000},
	{upTo256, 0x0000_0000_ffff_0000},
	{upTo256, 0x0000_0000_0000_ffff},
	{upTo256, 0xf000_f000_f000_f000},
	{upTo256, 0x0f00_0f00_0f00_0f00},
	{upTo256, 0x00f0_00f0_00f0_00f0},
	{upTo256, 0x000f_000f_000f_000f},

	{upTo32, 0x0000_fff0_fff0_0000},
	{upTo32, 0x0000_0fff_0fff_0000},
	{upTo32, 0x0000_0000_fff0_fff0},
	{upTo32, 0x0000_0000_0fff_0fff},
	{upTo32, 0x0000_ff00_ff00_ff00},
	{upTo32, 0x0000_0ff0_0ff0_0ff0},
	{upTo32, 0x0000_00ff_00ff_00ff},
	{upTo32, 0x00ff_00ff_00ff_0000},

	{upTo32, 0x0000_ffff_ffff_0000},
	{upTo32, 0x0000_0000_ffff_ffff},
	{upTo32, 0x0fff_0fff_0fff_0000},
	{upTo32, 0x0000_fff0_fff0_ff00},
	{upTo32, 0x0000_0fff_0fff_00ff},

	{upTo8, 0xffff_ffff_ffff_ffff},
	{upTo8, 0xffff_ffff_ffff_0000},
	{upTo8, 0x0000_fff0_fff0_fff0},
	{upTo8, 0x0000_0fff_0fff_0fff},

	{from32, 0xffff_ffff_ffff_ffff},
	{from128, 0xffff_ffff_ffff_ffff},
	{largeTiles, 0xffff_ffff_ffff_ffff},
	{upTo256, 0xffff_ffff_0000_0000},
}

// All patterns share one table of weights, by a hash of their filling.
const (
	hashBits       = 23
	endgameWeights = 1 << hashBits
)

// features are the indexes of a board's weights, one for each pattern.
type features [len(patternsOfEndgame)]uint32

// set finds the features of b. It turns the board so that the large tiles are always in the
// same corner, which costs far less than looking at all eight symmetries.
func (f *features) set(b packed.Board) {
	b = b.Upright()
	pairs := b.Counts().Several()
	detailed := capped(b, packed.LargeRank, pairs)
	seen := [views]packed.Board{
		upTo8: capped(b, 4, pairs), upTo32: capped(b, 6, pairs), upTo256: detailed,
		from32: only(detailed, 5), from128: only(detailed, 7), largeTiles: only(b, packed.LargeRank),
	}
	for i, p := range &patternsOfEndgame {
		const odd = 0x9e3779b97f4a7c15
		high, low := bits.Mul64(uint64(seen[p.view]&p.cells)^uint64(i+1)*odd, odd)
		f[i] = uint32((high ^ low) >> (64 - hashBits))
	}
}

// only returns b without the tiles below a rank.
func only(b packed.Board, rank int) packed.Board { return b & (b.AtLeast(rank) * 15) }

// capped returns b with only three kinds of tile from a rank up, written as rank, rank+1 and rank+2.
// The first is the next to merge: the lowest that has a twin, or else that rank itself. The second
// is twice as large, and so merges after it. The third is all others, which only stand in the way.
func capped(b packed.Board, rank int, pairs packed.Counts) packed.Board {
	next := rank
	if above := pairs >> (4 * rank); above != 0 {
		next = min(rank+bits.TrailingZeros64(uint64(above))/4, packed.MaxRank-1)
	}
	high := b.AtLeast(rank)
	return b&^(high*15) + high*packed.Board(rank+2) - 2*b.Holding(next) - b.Holding(next+1)
}
