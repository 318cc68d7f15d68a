package expect

import (
	"cmp"
	"slices"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/bot/internal/ntuple"
	"github.com/puzzles/puzzles/match/bot/internal/packed"
)

// narrow is the space of packed boards, valued by a network.
type narrow struct {
	slides  *packed.Slides
	network *ntuple.Network
}

// narrowed returns a packed board that plays like b and has no tile above 16384, if there
// is one. The networks know no larger tile, so all above the highest missing one are halved.
func narrowed(b match.Board) (packed.Board, bool) {
	const highest, lowestMissing = 16384, 16
	if b.Size() != packed.Size {
		return 0, false
	}
	b = b.Clone()
	for {
		values := b.Values()
		missing := slices.MaxFunc(values, func(a, b match.Tile) int { return cmp.Compare(a.Value, b.Value) }).Value
		if missing <= highest {
			return packed.Pack(b)
		}
		for missing >= lowestMissing && slices.Contains(values, match.Number(missing)) {
			missing /= 2
		}
		if missing < lowestMissing {
			return 0, false
		}
		halved := b.Find(func(t match.Tile) bool { return t.Value > missing })
		if len(halved) == 0 { // the largest is no plain number
			return 0, false
		}
		for _, p := range halved {
			b.Set(p, match.Number(b.At(p).Value/2))
		}
	}
}

func (s *narrow) moves(b packed.Board, m *moves[packed.Board]) {
	var all packed.Moves
	s.slides.From(b, &all)
	m.n = 0
	for d := range grid.Dir(4) {
		if all.After[d] != b {
			m.add(d, all.After[d], all.Points(d))
		}
	}
}

func (*narrow) spawns(b packed.Board, list []packed.Board) []packed.Board {
	for gaps := b.Gaps(); gaps != 0; gaps &= gaps - 1 {
		two := gaps & -gaps
		list = append(list, b|two, b|two<<1)
	}
	return list
}

func (*narrow) gaps(b packed.Board) int { return b.CountGaps() }

func (s *narrow) value(b packed.Board) float32 { return max(s.network.Value(b), 0) }

// margin is in the game's points.
func (*narrow) margin(float32) float32 { return 2500 }

func (*narrow) hash(b packed.Board) uint64 { return uint64(b) * 0x9e3779b97f4a7c15 }
