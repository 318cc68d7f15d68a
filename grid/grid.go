// Package grid is a rectangle of cells of any type, with the geometry that
// puzzle games share: lines, sliding, runs and regions. It knows no game.
//
// [Slide] is the heart of it. With a merge function it is a move of 2048, and
// without one it is the gravity of a match-three game.
package grid

import (
	"fmt"
	"iter"
	"slices"
)

// A Grid holds one T in each cell. Like a slice, a copy of a Grid shares its
// cells with the original; [Grid.Clone] makes one that does not.
type Grid[T comparable] struct {
	size  Size
	cells []T
}

// New returns a grid of zero values.
func New[T comparable](size Size) Grid[T] {
	return Grid[T]{size, make([]T, size.Area())}
}

// Size returns the grid's size.
func (g Grid[T]) Size() Size { return g.size }

// At returns what cell p holds. It panics if p is outside the grid.
func (g Grid[T]) At(p Point) T { return g.cells[g.index(p)] }

// Set puts v in cell p. It panics if p is outside the grid.
func (g Grid[T]) Set(p Point, v T) { g.cells[g.index(p)] = v }

func (g Grid[T]) index(p Point) int {
	if !g.size.Contains(p) {
		panic(outsideError{p, g.size})
	}
	return p.Y*g.size.W + p.X
}

// outsideError puts off formatting, which keeps At and Set small enough to inline.
type outsideError struct {
	p    Point
	size Size
}

func (e outsideError) Error() string {
	return fmt.Sprintf("grid: cell %v is outside a %v grid", e.p, e.size)
}

// Clone returns a copy that shares nothing with g.
func (g Grid[T]) Clone() Grid[T] { return Grid[T]{g.size, slices.Clone(g.cells)} }

// Equal reports whether g and h have the same size and the same cells.
func (g Grid[T]) Equal(h Grid[T]) bool { return g.size == h.size && slices.Equal(g.cells, h.cells) }

// All yields every cell and what it holds, in reading order.
func (g Grid[T]) All() iter.Seq2[Point, T] {
	return func(yield func(Point, T) bool) {
		for p := range g.size.Points() {
			if !yield(p, g.cells[p.Y*g.size.W+p.X]) {
				return
			}
		}
	}
}

// Values returns a copy of what the cells hold, in reading order.
func (g Grid[T]) Values() []T { return slices.Clone(g.cells) }

// RawValues is [Grid.Values] without the copy, for loops that must be quick. A change to it changes g.
func (g Grid[T]) RawValues() []T { return g.cells }

// Find returns the cells whose content satisfies want, in reading order.
func (g Grid[T]) Find(want func(T) bool) []Point {
	// Find is inlined, so a short list that the caller does not keep stays on its stack.
	return g.appendFound(make([]Point, 0, 16), want)
}

func (g Grid[T]) appendFound(found []Point, want func(T) bool) []Point {
	for i := range g.cells {
		if want(g.cells[i]) {
			found = append(found, Point{i % g.size.W, i / g.size.W})
		}
	}
	return found
}
