// Package spawn says which tiles appear in 2048, for its rule set and for the bots' fast paths.
package spawn

import "github.com/puzzles/puzzles/match"

// Opening is the number of tiles with which a game begins.
const Opening = 2

const fourOneIn = 10

// The chances of the tile that appears.
const (
	ChanceOf4 = 1.0 / fourOneIn
	ChanceOf2 = 1 - ChanceOf4
)

// Rank draws the next tile, as a power of two: 1 for a 2, or 2 for a 4.
func Rank(r *match.Rand) int {
	if r.IntN(fourOneIn) == 0 {
		return 2
	}
	return 1
}
