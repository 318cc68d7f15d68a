package gesture

import (
	"math"
	"slices"

	"github.com/puzzles/puzzles/grid"
)

func vecOf(p grid.Point) grid.Vec { return grid.Vec{X: float64(p.X), Y: float64(p.Y)} }

// nearestFirst returns all the cells of a board, by their distance from one.
func nearestFirst(size grid.Size, from grid.Point) []grid.Point {
	remoteness := func(p grid.Point) int { d := p.Sub(from); return d.X*d.X + d.Y*d.Y }
	return slices.SortedStableFunc(size.Points(), func(a, b grid.Point) int { return remoteness(a) - remoteness(b) })
}

func distance(a, b grid.Vec) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }
