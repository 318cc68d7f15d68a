// Package expect looks ahead in 2048, weighing each new tile by its chance. A
// [Searcher] finds a good move, and [Survival] the exact chance of lasting.
package expect

import "github.com/puzzles/puzzles/grid"

// A space is the game of 2048 on one way of holding a board, B.
type space[B comparable] interface {
	// moves sets m to the moves from b.
	moves(b B, m *moves[B])
	// spawns appends what b can become: for each gap, b with a 2 there, and then with a 4.
	spawns(b B, list []B) []B
	gaps(b B) int
	// value returns the worth of a board that a move has left.
	value(b B) float32
	// margin returns how far a move may seem to trail one of that value, and still be searched.
	margin(lead float32) float32
	hash(b B) uint64
}

// A move is a legal move and what it leaves, before the new tile.
type move[B comparable] struct {
	after  B
	points float32
	value  float32 // with the points
	dir    grid.Dir
}

type moves[B comparable] struct {
	all [4]move[B]
	n   int
}

func (m *moves[B]) add(d grid.Dir, after B, points int) {
	m.all[m.n] = move[B]{after: after, points: float32(points), dir: d}
	m.n++
}

func (m *moves[B]) list() []move[B] { return m.all[:m.n] }
