package anim

import (
	"iter"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

// Rest returns the position that the animation ends in, and a number that changes with it.
func (v *View) Rest() (s match.State, version int) { return v.timeline.rest, v.version }

// Allows reports whether the rules allow a move in the position at rest.
func (v *View) Allows(m match.Move) bool {
	allowed, _ := v.game.Allows(v.timeline.rest, m)
	return allowed
}

// Try yields cells, and whether the rules allow a move for each in the position at rest.
// It stops early where that would keep the player waiting.
func (v *View) Try(cells []grid.Point, move func(grid.Point) match.Move) iter.Seq2[grid.Point, bool] {
	return func(yield func(grid.Point, bool) bool) {
		const budget = 4_000_000
		for i, spent := 0, 0; i < len(cells) && spent < budget; i++ {
			allowed, steps := v.game.Allows(v.timeline.rest, move(cells[i]))
			if spent += steps; !yield(cells[i], allowed) {
				return
			}
		}
	}
}
