package grid

import "slices"

// Runs returns every longest stretch of at least n cells in which each holds
// the same as the one before: first those in rows, then those in columns.
// A value that is not the same as itself, such as an empty cell, is in no run.
func Runs[T comparable](g Grid[T], n int, same func(a, b T) bool) []Line {
	var runs []Line
	for _, d := range [...]Dir{Right, Down} {
		for line := range g.size.Lines(d) {
			for start, end := 0, 0; start < line.Len; start = end {
				first := g.At(line.At(start))
				for end = start + 1; end < line.Len && same(first, g.At(line.At(end))); {
					end++
				}
				if end-start >= n && same(first, first) {
					runs = append(runs, Line{line.At(start), d, end - start})
				}
			}
		}
	}
	return runs
}

// Region returns the cells that hold the same as p and connect to it by their
// sides, in reading order. It is empty if p's value is not the same as itself.
func Region[T comparable](g Grid[T], p Point, same func(a, b T) bool) []Point {
	return flood(g, p, same, New[bool](g.size))
}

// Regions returns every [Region] of at least n cells, in the order of their
// first cells.
func Regions[T comparable](g Grid[T], n int, same func(a, b T) bool) [][]Point {
	var regions [][]Point
	seen := New[bool](g.size)
	for p := range g.size.Points() {
		if region := flood(g, p, same, seen); len(region) >= max(n, 1) {
			regions = append(regions, region)
		}
	}
	return regions
}

func flood[T comparable](g Grid[T], start Point, same func(a, b T) bool, seen Grid[bool]) []Point {
	var region []Point
	v := g.At(start)
	visit := func(p Point) {
		if g.size.Contains(p) && !seen.At(p) && same(v, g.At(p)) {
			seen.Set(p, true)
			region = append(region, p)
		}
	}
	visit(start)
	for i := 0; i < len(region); i++ { //nolint:intrange // the region grows as it is walked
		for _, d := range Dirs() {
			visit(region[i].Step(d))
		}
	}
	slices.SortFunc(region, Point.Compare)
	return region
}
