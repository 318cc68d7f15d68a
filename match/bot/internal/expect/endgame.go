package expect

import (
	"github.com/puzzles/puzzles/match/bot/internal/ntuple"
	"github.com/puzzles/puzzles/match/bot/internal/packed"
)

// endgame is the space of packed boards in one endgame stage. A value is the chance of getting through it.
type endgame struct {
	narrow
	network *ntuple.Endgame
	stage   ntuple.Stage
}

// moveValue is too small to outweigh a risk. It settles ties, so that a hopeless game is not given up.
const moveValue = 1e-5

func (s *endgame) moves(b packed.Board, m *moves[packed.Board]) {
	s.narrow.moves(b, m)
	points := float32(moveValue)
	if ntuple.StageOf(b) > s.stage {
		points *= 2 // so that a merge that is sure is not put off
	}
	for i := range m.list() {
		m.all[i].points = points
	}
}

func (s *endgame) value(b packed.Board) float32 { return s.network.Value(b, s.stage) }

// margin is about 0.4 in log odds, so it shrinks with the risk.
func (*endgame) margin(lead float32) float32 { return 0.001 + 0.4*lead*(1-lead) }
