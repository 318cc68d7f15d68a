package ntuple

import "github.com/puzzles/puzzles/match/bot/internal/packed"

// Familiar returns a board that plays like b, but from a part of the game that a [Network] knows far
// better. Once there is a 16384, the run of tiles above the highest missing one is halved.
func Familiar(b packed.Board) packed.Board {
	const lateRank, lowestMissing = 14, 4
	top := b.Top()
	if top < lateRank {
		return b
	}
	var count [packed.MaxRank + 1]int
	for i := range 16 {
		count[b.Rank(i)]++
	}
	missing := top
	for missing >= lowestMissing && count[missing] == 1 {
		missing--
	}
	if missing < lowestMissing || count[missing] > 0 {
		return b
	}
	for i := range 16 {
		if b.Rank(i) > missing {
			b -= 1 << (4 * i)
		}
	}
	return Familiar(b)
}
