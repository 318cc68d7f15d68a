package match

import "github.com/puzzles/puzzles/grid"

// diagonalRuns is [grid.Runs] along the diagonals: first those that run down to the right, then those
// that run down to the left. Each run is its cells, from the top.
func diagonalRuns(g Board, n int, same func(a, b Tile) bool) [][]grid.Point {
	var runs [][]grid.Point
	for _, step := range [...]grid.Point{grid.Pt(1, 1), grid.Pt(-1, 1)} {
		for start := range g.Size().Points() {
			first := g.At(start)
			holds := func(i int) bool {
				p := start.Add(step.Mul(i))
				return g.Size().Contains(p) && same(first, g.At(p))
			}
			if !holds(0) || holds(-1) {
				continue
			}
			length := 1
			for holds(length) {
				length++
			}
			if length >= n {
				run := make([]grid.Point, length)
				for i := range run {
					run[i] = start.Add(step.Mul(i))
				}
				runs = append(runs, run)
			}
		}
	}
	return runs
}
