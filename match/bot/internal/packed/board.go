// Package packed is 4x4 2048 in one machine word, for bots that play millions of
// moves. Package twenty48 is the reference that its tests hold it to.
package packed

import (
	"math/bits"
	"slices"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/internal/spawn"
)

// A Board holds the rank of each cell in four bits, in reading order from the lowest.
// An empty cell has rank 0, and the tile 2^n has rank n.
type Board uint64

// MaxRank is that of 32768. Two such tiles do not merge here, since their sum would not fit.
const MaxRank = 15

// LargeRank is that of 512. Tiles from there up are large: they stand for hundreds of moves before they merge.
const LargeRank = 9

// Size is the only size that packs.
var Size = grid.Size{W: 4, H: 4}

// ones has a 1 in every cell.
const ones Board = 0x1111_1111_1111_1111

// Pack returns b packed, if it is 4x4 and has only numbers up to 32768.
func Pack(b match.Board) (Board, bool) {
	if b.Size() != Size {
		return 0, false
	}
	var packed Board
	for i, tile := range b.Values() {
		if tile == match.Empty {
			continue
		}
		rank := bits.Len(uint(tile.Value)) - 1
		if rank < 1 || rank > MaxRank || tile != match.Number(1<<rank) {
			return 0, false
		}
		packed |= Board(rank) << (4 * i)
	}
	return packed, true
}

// Unpack is the reverse of [Pack].
func (b Board) Unpack() match.Board {
	board := grid.New[match.Tile](Size)
	for p := range Size.Points() {
		if rank := b.Rank(4*p.Y + p.X); rank > 0 {
			board.Set(p, match.Number(1<<rank))
		}
	}
	return board
}

// Rank returns that of the i-th cell.
func (b Board) Rank(i int) int { return int(b >> (4 * i) & 15) }

// Top returns the highest rank on the board.
func (b Board) Top() int {
	top := 0
	for ; b != 0; b >>= 4 {
		top = max(top, int(b&15))
	}
	return top
}

// Gaps returns a board with a 1 in each cell that is empty in b.
func (b Board) Gaps() Board {
	b |= b >> 2
	return ^(b | b>>1) & ones
}

// Holding returns a board with a 1 in each cell that has this rank in b.
func (b Board) Holding(rank int) Board { return (b ^ Board(rank)*ones).Gaps() }

// AtLeast returns a board with a 1 in each cell that has this rank or more in b. The rank is from 1 up.
func (b Board) AtLeast(rank int) Board {
	const lowHalves = 0x0f0f_0f0f_0f0f_0f0f
	toCarry := Board(16-rank) * 0x0101_0101_0101_0101
	return (b&lowHalves+toCarry)&^lowHalves>>4 | (b>>4&lowHalves+toCarry)&^lowHalves
}

// Counts hold how many tiles there are of each rank, in four bits each from the lowest.
type Counts uint64

// Counts counts the tiles of b. Sixteen of a rank count as one of the next.
func (b Board) Counts() Counts {
	t := &countsOfTwoCells
	return t[uint8(b)] + t[uint8(b>>8)] + t[uint8(b>>16)] + t[uint8(b>>24)] +
		t[uint8(b>>32)] + t[uint8(b>>40)] + t[uint8(b>>48)] + t[b>>56]
}

var countsOfTwoCells = func() (counts [256]Counts) {
	for cells := range counts {
		counts[cells] = 1<<(cells&15*4)&^1 + 1<<(cells>>4*4)&^1
	}
	return counts
}()

// Several returns counts that are 0 for just the ranks with at most one tile.
func (c Counts) Several() Counts { return c &^ Counts(ones) }

// CountGaps returns the number of empty cells.
func (b Board) CountGaps() int { return bits.OnesCount64(uint64(b.Gaps())) }

// Start returns the opening of a game, just as the plain rules deal it.
func Start(r *match.Rand) Board {
	rank := Board(spawn.Rank(r))
	b := rank << (4 * r.IntN(16))
	for range spawn.Opening - 1 {
		b = b.Spawn(r)
	}
	return b
}

// Spawn adds a random tile to a board that is neither full nor bare. It draws from
// r just as the plain rules do, so a seed gives the same game.
func (b Board) Spawn(r *match.Rand) Board {
	rank, gaps := Board(spawn.Rank(r)), b.Gaps()
	nth := Board(r.IntN(bits.OnesCount64(uint64(gaps))) + 1)
	// The product counts the gaps up to each cell, and just one gap's count is nth.
	return b | (gaps*ones^nth*ones).Gaps()&gaps*rank
}

// Symmetries returns the board turned and mirrored in all eight ways.
func (b Board) Symmetries() [8]Board {
	t := b.Transposed()
	bm, tm := b.Mirrored(), t.Mirrored()
	return [8]Board{b, bm, b.Flipped(), bm.Flipped(), t, tm, t.Flipped(), tm.Flipped()}
}

// Upright returns the same board for all eight symmetries: the one whose last cells are highest.
func (b Board) Upright() Board {
	all := b.Symmetries()
	return slices.Max(all[:])
}

// Transposed returns the board mirrored in its diagonal.
func (b Board) Transposed() Board {
	t := (b ^ b>>12) & 0x0000_f0f0_0000_f0f0
	b ^= t ^ t<<12
	t = (b ^ b>>24) & 0x0000_0000_ff00_ff00
	return b ^ t ^ t<<24
}

// Mirrored returns the board with left and right exchanged.
func (b Board) Mirrored() Board {
	b = b&0x00ff_00ff_00ff_00ff<<8 | b>>8&0x00ff_00ff_00ff_00ff
	return b&0x0f0f_0f0f_0f0f_0f0f<<4 | b>>4&0x0f0f_0f0f_0f0f_0f0f
}

// Flipped returns the board upside down.
func (b Board) Flipped() Board {
	b = b<<32 | b>>32
	return b&0x0000_ffff_0000_ffff<<16 | b>>16&0x0000_ffff_0000_ffff
}
