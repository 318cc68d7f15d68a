package ntuple

import (
	"math/bits"

	"github.com/puzzles/puzzles/match/bot/internal/packed"
)

// A Stage is the part of a game until the next 512 is made and has merged as far as it can. It is
// numbered by the sum of the large tiles at its start, in 512s, so each of its bits is one of those tiles.
type Stage int

// lastStage ends with 32768.
const lastStage Stage = 63

// StageOf returns the stage that b is in.
func StageOf(b packed.Board) Stage {
	large := b.Counts() >> (4 * packed.LargeRank)
	var stage Stage
	for bit := range packed.MaxRank - packed.LargeRank + 1 {
		stage += Stage(large >> (4 * bit) & 15 << bit)
	}
	if large.Several() != 0 {
		stage-- // the newest 512 is counted already, but its merges are not over
	}
	return stage
}

// Large returns how many large tiles there are at the start of s.
func (s Stage) Large() int { return bits.OnesCount(uint(s)) }

// Endgame reports whether an [Endgame] is the network for s: where there is little room, and
// where two of 16384 wait to merge, which a [Network] has never seen.
func (s Stage) Endgame() bool { return s.Large() >= 4 || s > lastStage }

// worth returns the value of ending a stage with b. It is 1 if the large tiles stand in order,
// from a corner along an edge and back along the next row, and less for each that does not.
// Such a tile makes the next stages harder, and the more so the less room there is.
func worth(b packed.Board) float32 {
	const strayCost = 0.03
	inOrder := [...]int{15, 14, 13, 12, 8, 9, 10}
	b = b.Upright()
	tiles, strays := 0, 0
	for rank := packed.MaxRank; rank >= packed.LargeRank; rank-- {
		if b.Holding(rank) == 0 {
			continue
		}
		if b.Rank(inOrder[tiles]) != rank {
			strays++
		}
		tiles++
	}
	return 1 / (1 + strayCost*float32(strays*tiles))
}
