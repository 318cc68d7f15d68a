package expect

import (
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

// narrowed packs b, unless two of its tiles could merge past what a packed board holds.
func narrowed(b match.Board) (packed.Board, bool) {
	board, ok := packed.Pack(b)
	return board, ok && len(b.Find(func(t match.Tile) bool { return t.Value == 1<<packed.MaxRank })) < 2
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

func (*narrow) hash(b packed.Board) uint64 { return uint64(b) * 0x9e3779b97f4a7c15 }

// familiar returns a board that plays like b, but of a stage that the network knows far
// better. Once there is a 16384, the run of tiles above the highest missing one is halved.
func familiar(b packed.Board) packed.Board {
	const lateRank, lowestMissing = 14, 4
	var count [packed.MaxRank + 1]int
	for i := range 16 {
		count[b.Rank(i)]++
	}
	top := b.Top()
	missing := top
	for missing >= lowestMissing && count[missing] == 1 {
		missing--
	}
	if top < lateRank || missing < lowestMissing || count[missing] > 0 || count[missing-1] > 1 {
		return b
	}
	for i := range 16 {
		if b.Rank(i) > missing {
			b -= 1 << (4 * i)
		}
	}
	return familiar(b)
}
