package grid

import "iter"

// A Line is a straight stretch of cells. It is a view, so one algorithm over
// lines serves all four directions without copying or turning the grid.
type Line struct {
	Start Point
	Dir   Dir
	Len   int
}

// At returns the line's i-th cell.
func (l Line) At(i int) Point { return l.Start.Add(l.Dir.Delta().Mul(i)) }

// Points returns the line's cells, from its start.
func (l Line) Points() []Point {
	points := make([]Point, l.Len)
	for i := range points {
		points[i] = l.At(i)
	}
	return points
}

// Line returns the whole row or column through p, running toward d.
func (s Size) Line(p Point, d Dir) Line {
	switch d {
	case Left:
		return Line{Point{s.W - 1, p.Y}, d, s.W}
	case Right:
		return Line{Point{0, p.Y}, d, s.W}
	case Up:
		return Line{Point{p.X, s.H - 1}, d, s.H}
	default:
		return Line{Point{p.X, 0}, d, s.H}
	}
}

// Edge returns the cells of the edge that d points at, in reading order.
func (s Size) Edge(d Dir) Line {
	corner := s.Line(Point{}, d.Opposite()).Start
	if d.Horizontal() {
		return s.Line(corner, Down)
	}
	return s.Line(corner, Right)
}

// Lines yields all rows from the top, or all columns from the left, each
// running toward d.
func (s Size) Lines(d Dir) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		edge := s.Edge(d)
		for i := range edge.Len {
			if !yield(s.Line(edge.At(i), d)) {
				return
			}
		}
	}
}
