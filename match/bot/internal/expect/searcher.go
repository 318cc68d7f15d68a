package expect

import (
	"math/bits"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/bot/internal/ntuple"
	"github.com/puzzles/puzzles/match/bot/internal/packed"
)

// A Searcher chooses moves, for one goroutine.
type Searcher struct {
	// Network, unless it or its result is nil, values the boards that pack. Rules of thumb value all others.
	Network func() *ntuple.Network
	// Endgame, unless it or its result is nil, takes over for the last stretch before 32768.
	Endgame func() *ntuple.Endgame
	Effort  int // about the most positions to look at for one move, on a board with few large tiles
	Depth   int // the most moves to look ahead, from 1 to MaxDepth

	narrow  tree[packed.Board]
	endgame tree[packed.Board]
	wide    tree[ranks]
}

// networkMargin is the points by which a move may seem to trail, and still be searched.
const networkMargin = 2500

// largestSearched is the most cells for a look ahead. One step of that values a whole
// board for each gap, so its cost is the square of the cells.
const largestSearched = 16 * 16

// Move returns the best move on b that it finds, if there is any. When proceed
// returns false, it makes do with what it knows by then.
func (s *Searcher) Move(b match.Board, proceed func() bool) (grid.Dir, bool) {
	board, packs := narrowed(b)
	if packs && ntuple.InEndgame(board) && s.knowsEndgame() {
		return s.chooseNarrow(&s.endgame, board, proceed)
	}
	if packs && s.networked() {
		return s.chooseNarrow(&s.narrow, ntuple.Familiar(board), proceed)
	}
	space, cells := widened(b)
	s.wide.space, s.wide.proceed, s.wide.margin = space, proceed, space.alive/8
	// A wide board costs far more to look at, and a large one needs no look ahead.
	area, depth := b.Size().Area(), s.Depth
	if area > largestSearched {
		depth = 1
	}
	return s.wide.choose(cells, float32(s.Effort)*4/float32(max(area, 16)), depth)
}

// chooseNarrow searches harder and passes over fewer moves on a board with many tiles from 512 up.
// Such boards are few, the networks are least sure there, and nearly all games are lost on them.
func (s *Searcher) chooseNarrow(t *tree[packed.Board], b packed.Board, proceed func() bool) (grid.Dir, bool) {
	effort := float32(s.Effort)
	t.proceed, t.margin = proceed, networkMargin
	switch large := bits.OnesCount64(uint64(b.Large())); {
	case large >= 5:
		effort, t.margin = 10*effort, 4*t.margin
	case large == 4:
		effort, t.margin = 2*effort, 2*t.margin
	}
	return t.choose(b, effort, s.Depth)
}

func (s *Searcher) knowsEndgame() bool {
	if s.endgame.space == nil && s.Endgame != nil && s.Endgame() != nil {
		s.endgame.space = &endgame{narrow{slides: packed.NewSlides()}, s.Endgame()}
	}
	return s.endgame.space != nil
}

func (s *Searcher) networked() bool {
	if s.narrow.space == nil && s.Network != nil && s.Network() != nil {
		s.narrow.space = &narrow{packed.NewSlides(), s.Network()}
	}
	return s.narrow.space != nil
}
