package gesture

import (
	"slices"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/scene"
)

// A Sketch draws a suggested move.
type Sketch struct {
	Cells  []grid.Point
	Arrows []scene.Arrow
	piece  int // from 1, if the Cells are those of a piece of the hand
}

// Draw adds the sketch to a board, beneath the player's own marks.
func (s Sketch) Draw(b *scene.Board) {
	b.Arrows = s.Arrows
	if s.piece > 0 {
		region := &b.Regions[s.piece-1]
		region.Marks = append(region.Marks, scene.Hinted)
	}
	for _, p := range s.Cells {
		b.Marks = slices.Insert(b.Marks, 0, scene.Mark{Kind: scene.Hinted, At: p})
	}
}

func sketchCell(m match.Move, _ grid.Size) Sketch { return Sketch{Cells: []grid.Point{m.At}} }

// sketchThrough marks some neighbouring cells, with an arrow from each to the next.
func sketchThrough(cells ...grid.Point) Sketch {
	s := Sketch{Cells: cells}
	for i := 1; i < len(cells); i++ {
		d, _ := cells[i-1].DirTo(cells[i])
		s.Arrows = append(s.Arrows, scene.Arrow{From: cells[i-1], Dir: d})
	}
	return s
}

// arrowsFrom returns the arrows of n steps in one direction.
func arrowsFrom(from grid.Point, d grid.Dir, n int) []scene.Arrow {
	arrows := make([]scene.Arrow, n)
	for i := range arrows {
		arrows[i] = scene.Arrow{From: from.Add(d.Delta().Mul(i)), Dir: d}
	}
	return arrows
}
