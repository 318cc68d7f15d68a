// Package planes is jewels on bit planes, for bots that play millions of moves. It works
// on a whole board at a time ([Small]) or on a whole row ([Large] and [Special]). Package
// jewels is the reference that its tests hold it to: from the same generator, both give the
// same game.
package planes

import (
	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/internal/gem"
)

// The shifts in this package find lines of three, so it does not compile with another length.
var _ [gem.LineLength]int = [3]int{}

// A Game is a position with its options and its legal swaps. It points to a plain
// value, a copy of which plays on by itself.
type Game interface {
	// Deal starts a new game, on a board that has a move and no line.
	Deal(dice *match.Rand)
	// Load sets the position, if the board is of the game's size, full of its gems and without a line.
	Load(s match.State) bool
	// Board returns the gems as tiles.
	Board() match.Board
	// Status returns how the game stands.
	Status() Status
	// Swap returns a legal swap, counting from 0 in the order of the plain rules.
	Swap(n int) Swap
	// Play makes a legal swap, and lets the board settle. It reports false if that took so
	// many waves that the plain rules would have come to another board.
	Play(s Swap, dice *match.Rand) bool
}

// New returns an empty board of the fastest type for the options.
func New(o gem.Options) Game {
	large := Large{options: o, columns: 1<<o.Size.W - 1}
	switch {
	case o.Specials:
		return &Special{large: large}
	case o.Size.W <= smallSide && o.Size.H <= smallSide:
		return newSmall(o)
	}
	return &large
}

// A Status is how a game stands.
type Status struct {
	Score, Moves int
	Swaps        int // how many are legal
}

// A Swap exchanges a gem with its neighbour on the right, or below.
type Swap struct {
	X, Y uint8
	Down bool
}

// Move returns the swap as the plain rules know it.
func (s Swap) Move() match.Move {
	p, d := grid.Pt(int(s.X), int(s.Y)), grid.Right
	if s.Down {
		d = grid.Down
	}
	return match.SwapMove(p, p.Step(d))
}
