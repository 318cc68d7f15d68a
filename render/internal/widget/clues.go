package widget

import (
	"slices"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/render/scene"
)

// PointsAtClue reports whether the cursor, or what the player holds, is in the line of the i-th clue along an edge.
func PointsAtClue(b scene.Board, edge grid.Dir, i int) bool {
	return slices.ContainsFunc(b.Marks, func(m scene.Mark) bool {
		return m.Kind != scene.Hinted && (edge.Horizontal() && m.At.Y == i || !edge.Horizontal() && m.At.X == i)
	})
}

// BoxLines returns the columns and the rows of a board that have a heavier line before them.
func BoxLines(b scene.Board) (columns, rows []int) {
	every := func(step, end int) (lines []int) {
		for i := step; step > 0 && i < end; i += step {
			lines = append(lines, i)
		}
		return lines
	}
	return every(b.Boxes.W, b.Size.W), every(b.Boxes.H, b.Size.H)
}
