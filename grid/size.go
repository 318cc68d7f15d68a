package grid

import (
	"iter"
	"strconv"
)

// A Size is a number of columns and of rows. Its methods are all the geometry
// that does not depend on what the cells hold.
type Size struct{ W, H int }

// Area returns the number of cells.
func (s Size) Area() int { return s.W * s.H }

// Contains reports whether p is one of the cells.
func (s Size) Contains(p Point) bool { return uint(p.X) < uint(s.W) && uint(p.Y) < uint(s.H) }

// Points yields every cell in reading order.
func (s Size) Points() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for y := range s.H {
			for x := range s.W {
				if !yield(Point{x, y}) {
					return
				}
			}
		}
	}
}

// Near returns the cells that share a side with p, or with diagonal set also a
// corner, in reading order.
func (s Size) Near(p Point, diagonal bool) []Point {
	near := make([]Point, 0, 8)
	for offset := range (Size{3, 3}).Points() {
		q := p.Add(offset).Sub(Point{1, 1})
		if q != p && s.Contains(q) && (diagonal || q.X == p.X || q.Y == p.Y) {
			near = append(near, q)
		}
	}
	return near
}

// String returns s as "16x9".
func (s Size) String() string { return strconv.Itoa(s.W) + "x" + strconv.Itoa(s.H) }
