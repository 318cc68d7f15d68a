package expect

import (
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/bot/internal/packed"
)

// Survival returns the exact chance, with best play, of making 1 to n more moves on a
// board without walls. It returns nil if proceed, which it asks now and then, says no.
func Survival(b match.Board, n int, proceed func() bool) []float64 {
	total := 0
	for _, tile := range b.All() {
		total += min(tile.Value, 1<<16)
	}
	if board, ok := packed.Pack(b); ok && total+4*n < 1<<16 { // so no 65536 can come of it
		return survival(&narrow{slides: packed.NewSlides()}, board, n, proceed)
	}
	space, board := widened(b)
	return survival(space, board, n, proceed)
}

func survival[B comparable](space space[B], b B, n int, proceed func() bool) []float64 {
	o := odds[B]{space: space, proceed: proceed, known: map[prospect[B]]float64{}}
	chances := make([]float64, n)
	for k := range chances {
		chances[k] = o.lasting(b, k+1)
	}
	if o.stopped {
		return nil
	}
	return chances
}

type odds[B comparable] struct {
	space   space[B]
	proceed func() bool
	stopped bool
	known   map[prospect[B]]float64
}

// A prospect is a board that a move has left, and the moves still to be made.
type prospect[B comparable] struct {
	after B
	moves int
}

// lasting returns the chance of making n moves from b.
func (o *odds[B]) lasting(b B, n int) float64 {
	var m moves[B]
	o.space.moves(b, &m)
	// A board with a gap and a tile always has a move, and each move fills one gap at most.
	for _, one := range m.list() {
		if o.space.gaps(one.after) >= n {
			return 1
		}
	}
	chance := 0.0
	for _, one := range m.list() {
		if chance = max(chance, o.afterMove(prospect[B]{one.after, n - 1})); chance == 1 {
			break
		}
	}
	return chance
}

func (o *odds[B]) afterMove(p prospect[B]) float64 {
	chance, known := o.known[p]
	if o.stopped = o.stopped || len(o.known)%64 == 0 && !o.proceed(); known || o.stopped {
		return chance
	}
	// Sums of each tile apart stay exact where all is certain, so 1 is 1 and 0 is 0.
	var with2, with4 float64
	spawns := o.space.spawns(p.after, make([]B, 0, 16))
	for i := 0; i < len(spawns); i += 2 {
		with2, with4 = with2+o.lasting(spawns[i], p.moves), with4+o.lasting(spawns[i+1], p.moves)
	}
	chance = (9*with2 + with4) / float64(5*len(spawns))
	o.known[p] = chance
	return chance
}
