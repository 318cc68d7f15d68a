package ntuple

import (
	"math/bits"

	"github.com/puzzles/puzzles/match/bot/internal/packed"
)

// The endgame begins with 16384, 8192, 4096 and 2048 on the board, and is won when they
// merge into 32768. Its values are not the game's points, but are of a like size.
const (
	endgameSum = 16384 + 8192 + 4096 + 2048
	goalSum    = 32768
	winValue   = 100_000
	// moveValue rewards lasting, so that there is something to learn before the first win.
	moveValue = 50
	// delayValue is for a move once the tiles add up to 32768, so that the merge is not put off.
	delayValue = -2
)

// InEndgame reports whether an [Endgame] is the network for b.
func InEndgame(b packed.Board) bool {
	sum := 0
	for i := range 16 {
		sum += 1 << b.Rank(i) &^ (2048 - 1) // the tiles from 2048 up
	}
	return sum >= endgameSum && !won(b)
}

func won(b packed.Board) bool { return b.Holding(packed.MaxRank) != 0 }

// EndgameReward returns what a move from b adds to the value of what it leaves.
func EndgameReward(b packed.Board) int {
	switch {
	case won(b):
		return 0
	case b.Sum() >= goalSum:
		return delayValue
	}
	return moveValue
}

// The weights of an endgame network are four hashed tables for patterns of seven cells,
// two whole ones for patterns of four, and one for the sum of the tiles.
const (
	hashBits       = 20
	exactStart     = 4 << hashBits
	sumStart       = exactStart + 2<<16
	sumWeights     = 256
	endgameWeights = sumStart + sumWeights
)

// features are the indexes of a board's weights: six in each symmetry, and one for its sum.
type features [8*6 + 1]uint32

// set finds the features of b. The large patterns see it simplified, and the small ones, which
// learn the order of the large tiles, as it is:
//
//	x x x x    . . . .    x x x .    . x x .    x x x x    x x . .
//	x x x .    x x x x    x x x .    . x x .    . . . .    x x . .
//	. . . .    x x x .    x . . .    x x x .    . . . .    . . . .
func (f *features) set(b packed.Board) {
	simple, exact := simplified(b).Symmetries(), b.Symmetries()
	for n := range 8 {
		s, e := simple[n], exact[n]
		f[6*n], f[6*n+1] = hashed(s&0x0fff_ffff), 1<<hashBits+hashed(s&0x0fff_ffff_0000)
		f[6*n+2], f[6*n+3] = 2<<hashBits+hashed(s&0x000f_0fff_0fff), 3<<hashBits+hashed(s&0x0fff_0ff0_0ff0)
		f[6*n+4], f[6*n+5] = exactStart+uint32(e&0xffff), exactStart+1<<16+uint32(e&0xff|e>>8&0xff00)
	}
	f[len(f)-1] = sumStart + uint32(min(max(b.Sum()-endgameSum, 0)/16, sumWeights-1))
}

func hashed(cells packed.Board) uint32 {
	return uint32((cells ^ cells>>29) * 0x9e3779b97f4a7c15 >> (64 - hashBits))
}

// simplified returns b with only three kinds of tile from 512 up: 512 for the next to merge,
// 1024 for the one after it, and 2048 for all that only stand in the way. So what is learnt
// beside one large tile holds beside any.
func simplified(b packed.Board) packed.Board {
	const next, inTheWay = 9, 11
	large := b.Large()
	var seen, paired uint
	for rest := large; rest != 0; rest &= rest - 1 {
		rank := uint(1) << (b >> bits.TrailingZeros64(uint64(rest)) & 15)
		seen, paired = seen|rank, paired|seen&rank
	}
	first := next
	if paired != 0 {
		first = min(bits.TrailingZeros(paired), packed.MaxRank-1)
	}
	return b&^(large*15) + large*inTheWay - 2*b.Holding(first) - b.Holding(first+1)
}

// weigh adds up the weights of f, in four sums that do not wait for each other.
//
//go:norace
func weigh[Sum int32 | float32, T int16 | float32](w *[endgameWeights]T, f *features) Sum {
	var a, b, c, d Sum
	for i := 0; i < len(f)-1; i += 4 {
		a, b, c, d = a+Sum(w[f[i]]), b+Sum(w[f[i+1]]), c+Sum(w[f[i+2]]), d+Sum(w[f[i+3]])
	}
	return a + b + c + d + Sum(w[f[len(f)-1]])
}

// An Endgame is a network for the last stretch before 32768, which a [Network] never learns.
type Endgame struct {
	step    float32 // the value that a weight of 1 stands for
	weights [endgameWeights]int16
}

// Value returns the worth of a board that a move has left, which is mostly its chance of a win.
func (e *Endgame) Value(b packed.Board) float32 {
	if won(b) {
		return winValue
	}
	var f features
	f.set(b)
	value := float32(weigh[int32](&e.weights, &f)) * e.step
	if value > 0.999*winValue && b.Sum() >= goalSum {
		return 0.999 * winValue // no guess may beat the win itself
	}
	return value
}
