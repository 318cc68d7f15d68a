package jewels

import (
	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/internal/gem"
)

var hyper = gem.Hyper.On(match.Empty)

// specialOf returns what a match leaves behind, which may be nothing.
func specialOf(m match.Match) match.Tile {
	if special := gem.LeftBy(m.Longest, m.Cross); special != gem.Plain {
		return special.On(m.Tile)
	}
	return match.Empty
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
	tile := f.t.At(p)
	_, special, _ := gem.Parse(tile)
	switch special {
	case gem.Plain:
		return nil
	case gem.Hyper:
		trigger := f.triggers[p]
		return f.t.Find(func(other match.Tile) bool { return trigger == hyper || other.Matches(trigger) })
	}
	var hit []grid.Point
	for q := range f.t.Size().Points() {
		if !special.Reaches(q.Sub(p)) {
			continue
		}
		hit = append(hit, q)
		if _, known := f.triggers[q]; !known && f.t.At(q) == hyper {
			f.triggers[q] = tile
		}
	}
	return hit
}
