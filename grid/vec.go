package grid

import "math"

// A Vec is a place or an offset that need not be whole. On a board it counts
// cells, so the middle of the top left cell is {0.5, 0.5}.
type Vec struct{ X, Y float64 }

// Center returns the middle of a cell.
func Center(p Point) Vec { return Vec{float64(p.X) + 0.5, float64(p.Y) + 0.5} }

// Cell returns the cell that v lies in.
func (v Vec) Cell() Point { return Pt(int(math.Floor(v.X)), int(math.Floor(v.Y))) }

// Add returns v moved by w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns the offset from w to v.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Scale returns v times k.
func (v Vec) Scale(k float64) Vec { return Vec{v.X * k, v.Y * k} }

// Lerp returns the place that is a share t of the way from v to w.
func (v Vec) Lerp(w Vec, t float64) Vec { return v.Add(w.Sub(v).Scale(t)) }

// Heading returns the direction of v's longer axis, and its length along it.
func (v Vec) Heading() (Dir, float64) {
	switch {
	case math.Abs(v.X) >= math.Abs(v.Y) && v.X < 0:
		return Left, -v.X
	case math.Abs(v.X) >= math.Abs(v.Y):
		return Right, v.X
	case v.Y < 0:
		return Up, -v.Y
	default:
		return Down, v.Y
	}
}

// Vec returns a step of one cell toward d.
func (d Dir) Vec() Vec { return Vec{float64(d.Delta().X), float64(d.Delta().Y)} }
