// Package ntuple values 2048 positions with an n-tuple network: each of four
// patterns of five cells indexes a table of weights, in each of the board's eight
// symmetries, and the 32 weights add up to the points still to come. A second
// network, [Endgame], takes over in the stages with many large tiles.
package ntuple

import "github.com/puzzles/puzzles/match/bot/internal/packed"

const (
	patterns  = 4
	tableSize = 1 << 20 // five cells of four bits
	lookups   = 8 * patterns
)

// A table has an entry for each filling of each pattern.
type table[T any] [patterns][tableSize]T

// indexes returns a board's index into the table of each pattern:
//
//	x x x x    . . . .    x x x .    . . . .
//	x . . .    x x x x    x x . .    x x x .
//	. . . .    x . . .    . . . .    x x . .
func indexes(b packed.Board) (i, j, k, l packed.Board) {
	return b & 0xfffff, b >> 16 & 0xfffff, b&0xfff | b>>4&0xff000, b>>16&0xfff | b>>20&0xff000
}

// total adds up the weights of b in its eight symmetries. It is spelt out, so that
// the loads do not wait for each other.
//
//go:norace
func total[Sum int32 | float32, T int16 | float32](w *table[T], b packed.Board) Sum {
	view := func(b packed.Board) Sum {
		i, j, k, l := indexes(b)
		return (Sum(w[0][i]) + Sum(w[1][j])) + (Sum(w[2][k]) + Sum(w[3][l]))
	}
	t := b.Transposed()
	bm, tm := b.Mirrored(), t.Mirrored()
	return view(b) + view(bm) + view(b.Flipped()) + view(bm.Flipped()) +
		view(t) + view(tm) + view(t.Flipped()) + view(tm.Flipped())
}

// A Network is trained weights, rounded so that they are small and quick.
type Network struct {
	step    float32 // the points that a weight of 1 stands for
	weights table[int16]
}

// Value returns the points to be expected after a move has left b, before its new tile.
func (n *Network) Value(b packed.Board) float32 {
	return float32(total[int32](&n.weights, b)) * n.step
}
