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
	// Endgame, unless it or its result is nil, takes over in the stages with many large tiles.
	Endgame func() *ntuple.Endgame
	Effort  int // scales how many positions are looked at for one move, and is about that number
	Depth   int // the most moves to look ahead, from 1 to MaxDepth

	narrow tree[packed.Board]
	wide   tree[ranks]
}

// largestSearched is the most cells for a look ahead. One step of that values a whole
// board for each gap, so its cost is the square of the cells.
const largestSearched = 16 * 16

// effortByLarge multiplies Effort for a packed board, by how many large tiles it has.
// Most moves are made with few, and nearly all games are lost with many.
var effortByLarge = [...]float32{0.25, 0.25, 0.25, 0.5, 0.5, 1, 2}

// Move returns the best move on b that it finds, if there is any. When proceed
// returns false, it makes do with what it knows by then.
func (s *Searcher) Move(b match.Board, proceed func() bool) (grid.Dir, bool) {
	if board, packs := narrowed(b); packs {
		stage := ntuple.StageOf(board)
		effort := float32(s.Effort) * effortByLarge[min(stage.Large(), len(effortByLarge)-1)]
		s.narrow.proceed = proceed
		if stage.Endgame() && s.Endgame != nil && s.Endgame() != nil {
			s.narrow.space = &endgame{narrow{slides: packed.NewSlides()}, s.Endgame(), stage}
			return s.narrow.choose(board, effort, s.Depth)
		}
		if s.Network != nil && s.Network() != nil {
			s.narrow.space = &narrow{packed.NewSlides(), s.Network()}
			return s.narrow.choose(ntuple.Familiar(board), effort, s.Depth)
		}
	}
	space, cells := widened(b)
	s.wide.space, s.wide.proceed = space, proceed
	// A wide board costs far more to look at, and a large one needs no look ahead.
	area, depth := b.Size().Area(), s.Depth
	if area > largestSearched {
		depth = 1
	}
	return s.wide.choose(cells, float32(s.Effort)*4/float32(max(area, 16)), depth)
}
