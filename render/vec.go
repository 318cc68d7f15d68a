package render

import (
	"math"

	"github.com/puzzles/puzzles/grid"
)

// A Vec is a place or an offset that need not be whole. On a board it counts
// cells, so the middle of the top left cell is {0.5, 0.5}.
type Vec struct{ X, Y float64 }

// Center returns the middle of a cell.
func Center(p grid.Point) Vec { return Vec{float64(p.X) + 0.5, float64(p.Y) + 0.5} }

// Cell returns the cell that v lies in.
func (v Vec) Cell() grid.Point { return grid.Pt(int(math.Floor(v.X)), int(math.Floor(v.Y))) }

func (v Vec) add(w Vec) Vec             { return Vec{v.X + w.X, v.Y + w.Y} }
func (v Vec) sub(w Vec) Vec             { return Vec{v.X - w.X, v.Y - w.Y} }
func (v Vec) scale(k float64) Vec       { return Vec{v.X * k, v.Y * k} }
func (v Vec) lerp(w Vec, t float64) Vec { return v.add(w.sub(v).scale(t)) }

// heading returns the direction of v's longer axis, and its length along it.
func (v Vec) heading() (grid.Dir, float64) {
	switch {
	case math.Abs(v.X) >= math.Abs(v.Y) && v.X < 0:
		return grid.Left, -v.X
	case math.Abs(v.X) >= math.Abs(v.Y):
		return grid.Right, v.X
	case v.Y < 0:
		return grid.Up, -v.Y
	default:
		return grid.Down, v.Y
	}
}

func unit(d grid.Dir) Vec { return Vec{float64(d.Delta().X), float64(d.Delta().Y)} }
