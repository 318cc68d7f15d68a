package jewels

import (
	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

// The specials that keep their gem's kind.
const (
	flame = "flame"
	star  = "star"
	nova  = "nova"
)

// hyper is of no kind, so it never lines up.
var hyper = match.Tile{Special: "hyper"}

// specialOf returns what a match leaves behind, which may be nothing.
func specialOf(m match.Match) match.Tile {
	gem := m.Tile
	switch {
	case m.Longest >= 6:
		gem.Special = nova
	case m.Longest == 5:
		return hyper
	case m.Cross:
		gem.Special = star
	case m.Longest == 4:
		gem.Special = flame
	default:
		return match.Empty
	}
	return gem
}

// A fuse sets off the specials of one wave.
type fuse struct {
	t *match.Turn
	// triggers holds, for each hyper, what it was swapped with or first hit by.
	triggers map[grid.Point]match.Tile
}

// newFuse returns the fuse of a wave, and the hypers among the cells just swapped.
func newFuse(t *match.Turn, swapped []grid.Point) (fuse, []grid.Point) {
	f := fuse{t, map[grid.Point]match.Tile{}}
	var lit []grid.Point
	for i, p := range swapped {
		if t.At(p) == hyper {
			f.triggers[p], lit = t.At(swapped[1-i]), append(lit, p)
		}
	}
	return f, lit
}

// blast returns the cells that the gem at p takes with it.
func (f fuse) blast(p grid.Point) []grid.Point {
	gem := f.t.At(p)
	if gem.Special == "" {
		return nil
	}
	if gem == hyper {
		trigger := f.triggers[p]
		return f.t.Find(func(other match.Tile) bool { return trigger == hyper || other.Matches(trigger) })
	}
	var hit []grid.Point
	for q := range f.t.Size().Points() {
		if !reaches(gem.Special, q.Sub(p)) {
			continue
		}
		hit = append(hit, q)
		if _, known := f.triggers[q]; !known && f.t.At(q) == hyper {
			f.triggers[q] = gem
		}
	}
	return hit
}

// reaches reports whether a special's blast covers the cell at an offset from it.
func reaches(special string, offset grid.Point) bool {
	dx, dy := max(offset.X, -offset.X), max(offset.Y, -offset.Y)
	switch special {
	case flame:
		return max(dx, dy) <= 1
	case star:
		return min(dx, dy) == 0
	default:
		return min(dx, dy) <= 1
	}
}
