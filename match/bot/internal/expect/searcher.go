package expect

import (
	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/bot/internal/ntuple"
	"github.com/puzzles/puzzles/match/bot/internal/packed"
)

// A Searcher chooses moves, for one goroutine.
type Searcher struct {
	// Network, unless it or its result is nil, values the boards that pack. Rules of thumb value all others.
	Network func() *ntuple.Network
	Effort  int // about the most positions to look at for one move
	Depth   int // the most moves to look ahead, from 1 to MaxDepth

	narrow tree[packed.Board]
	wide   tree[ranks]
}

// networkMargin is the points by which a move may seem to trail, and still be searched.
const networkMargin = 2500

// largestSearched is the most cells for a look ahead. One step of that values a whole
// board for each gap, so its cost is the square of the cells.
const largestSearched = 16 * 16

// Move returns the best move on b that it finds, if there is any. When proceed
// returns false, it makes do with what it knows by then.
func (s *Searcher) Move(b match.Board, proceed func() bool) (grid.Dir, bool) {
	if board, ok := narrowed(b); ok && s.networked() {
		s.narrow.proceed, s.narrow.margin = proceed, networkMargin
		return s.narrow.choose(familiar(board), float32(s.Effort), s.Depth)
	}
	space, board := widened(b)
	s.wide.space, s.wide.proceed, s.wide.margin = space, proceed, space.alive/8
	// A wide board costs far more to look at, and a large one needs no look ahead.
	area, depth := b.Size().Area(), s.Depth
	if area > largestSearched {
		depth = 1
	}
	return s.wide.choose(board, float32(s.Effort)*4/float32(max(area, 16)), depth)
}

func (s *Searcher) networked() bool {
	if s.narrow.space == nil && s.Network != nil && s.Network() != nil {
		s.narrow.space = &narrow{packed.NewSlides(), s.Network()}
	}
	return s.narrow.space != nil
}
