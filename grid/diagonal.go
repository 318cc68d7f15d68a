package grid

// DiagonalRuns is [Runs] along the diagonals: first those that run down to the right, then those
// that run down to the left. Each run is its cells, from the top.
func DiagonalRuns[T comparable](g Grid[T], n int, same func(a, b T) bool) [][]Point {
	var runs [][]Point
	for _, step := range [...]Point{{1, 1}, {-1, 1}} {
		for start := range g.size.Points() {
			first := g.At(start)
			holds := func(i int) bool {
				p := start.Add(step.Mul(i))
				return g.size.Contains(p) && same(first, g.At(p))
			}
			if !holds(0) || holds(-1) {
				continue
			}
			length := 1
			for holds(length) {
				length++
			}
			if length >= n {
				run := make([]Point, length)
				for i := range run {
					run[i] = start.Add(step.Mul(i))
				}
				runs = append(runs, run)
			}
		}
	}
	return runs
}
