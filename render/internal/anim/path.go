package anim

import (
	"math"
	"time"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/scene"
)

// A path is the way that a tile falls round obstacles: its cell after each beat of the fall. All
// the tiles of a step keep the same beat, so none passes through another.
type path struct {
	cells []grid.Point
	isNew bool // whether the tile is out of sight until it leaves the first cell
}

// The beats quicken as a falling tile does, until they come at this rate.
const (
	topSpeed    = 22.0 // cells a second
	speedUpTime = topSpeed / gravity
	speedUpWay  = topSpeed * speedUpTime / 2
)

func beatsAt(at time.Duration) float64 {
	if t := at.Seconds(); t < speedUpTime {
		return gravity * t * t / 2
	}
	return speedUpWay + topSpeed*(at.Seconds()-speedUpTime)
}

func (p path) fallTime() time.Duration {
	beats := float64(len(p.cells) - 1)
	seconds := math.Sqrt(2*min(beats, speedUpWay)/gravity) + max(beats-speedUpWay, 0)/topSpeed
	return time.Duration(seconds * float64(time.Second))
}

func hasPath(e match.Event) bool {
	return (e.Type == match.Moved || e.Type == match.Spawned) && len(e.Cells) > 1
}

// followPaths makes the tiles that have a path in their event take it.
func (st *step) followPaths(phase []match.Event) {
	for _, e := range phase {
		if hasPath(e) {
			if st.paths == nil {
				st.paths = map[grid.Point]path{}
			}
			p := path{e.Cells, e.Type == match.Spawned}
			st.paths[e.To], st.length = p, max(st.length, p.fallTime()+bounceTime)
		}
	}
}

// sprite returns one of the step's moving tiles, without its look.
func (st *step) sprite(a tileMotion, at time.Duration) scene.Sprite {
	if p, ok := st.paths[a.to]; ok && a.from == p.cells[0] && a.motion == fall {
		return p.sprite(at)
	}
	return a.sprite(at, st.length)
}

func (p path) sprite(at time.Duration) scene.Sprite {
	beats := min(beatsAt(at), float64(len(p.cells)-1))
	i := min(int(beats), len(p.cells)-2)
	from, to, part := p.cells[i], p.cells[i+1], beats-float64(i)
	s := scene.Sprite{At: grid.Center(from).Lerp(grid.Center(to), part), Scale: 1}
	s.At.Y -= bounceHeight * hump(Progress(at-p.fallTime(), bounceTime))
	switch {
	case p.isNew && to == p.cells[0]:
		s.Scale = 0
	case p.isNew && from == p.cells[0] && from.Y >= 0: // the board's edge hides one that comes from above it
		s.Scale = part
	}
	return s
}
