package anim

import (
	"math"
	"time"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/scene"
)

// A step is one phase of a move, ready to be shown at any moment of its length.
type step struct {
	length time.Duration
	still  match.State // with only the tiles that take no part
	moving []tileMotion
	paths  map[grid.Point]path // of those that fall round obstacles, by where they end
	cues   []cue               // in order of time
	speed  float64             // how much faster than usual it plays, if that is over 1

	// These are for a real-time game.
	headStart time.Duration // how much of its length is skipped
	cascades  bool          // whether the next tick waits for it
}

// A cue is a moment of a step at which sounds and effects begin.
type cue struct {
	at     time.Duration
	events []match.Event
	before match.Board // the board that the events happened to
	after  match.State // what the stats show from this moment on
	speaks bool        // whether an earlier phase of the move has said something
	wave   int         // how many phases of the move have cleared tiles so far
	first  bool        // whether this is the move's first phase
	own    ownSounds
}

// A motion is a way for a tile to move or change.
type motion uint8

const (
	slide  motion = iota // fast off the mark, easing in to its place
	glide                // gently at both ends
	fall                 // by gravity, with a small bounce
	drift                // at an even speed
	grow                 // from nothing
	pop                  // swelling for a moment
	burst                // shaking and flashing, then gone
	refuse               // toward a neighbour, and back
)

// A tileMotion is what one tile does during a step.
type tileMotion struct {
	motion   motion
	tile     match.Tile
	from, to grid.Point
}

const (
	glideTime  = 160 * time.Millisecond
	growTime   = 140 * time.Millisecond
	shakeTime  = 170 * time.Millisecond // until a cleared tile bursts
	shrinkTime = 70 * time.Millisecond
	bounceTime = 90 * time.Millisecond
	refuseTime = 300 * time.Millisecond
	gravity    = 75 // cells a second, each second

	bounceHeight = 0.07 // cells
)

func (a tileMotion) distance() float64 {
	return math.Hypot(float64(a.to.X-a.from.X), float64(a.to.Y-a.from.Y))
}

func (a tileMotion) fallTime() time.Duration {
	return time.Duration(math.Sqrt(2*a.distance()/gravity) * float64(time.Second))
}

// length returns how long the motion needs. The tiles of a slide all take as long as the slowest.
func (a tileMotion) length() time.Duration {
	switch a.motion {
	case slide:
		return 80*time.Millisecond + time.Duration(math.Sqrt(a.distance())*float64(15*time.Millisecond))
	case glide:
		return time.Duration(math.Cbrt(a.distance()) * float64(glideTime))
	case fall:
		return a.fallTime() + bounceTime
	case burst:
		return shakeTime + shrinkTime
	case refuse:
		return refuseTime
	default:
		return growTime
	}
}

// sprite returns the tile, without its look, at a moment of a step of some length.
func (a tileMotion) sprite(at, length time.Duration) scene.Sprite {
	from, to := grid.Center(a.from), grid.Center(a.to)
	s := scene.Sprite{At: to, Scale: 1}
	switch a.motion {
	case slide:
		s.At = from.Lerp(to, EaseOut(Progress(at, length)))
	case drift:
		s.At = from.Lerp(to, Progress(at, length))
	case glide:
		t := Progress(at, length)
		s.At, s.Scale = from.Lerp(to, easeInOut(t)), 1+a.depth()*hump(t)
	case refuse:
		t := hump(Progress(at, length))
		s.At, s.Scale = from.Lerp(to, 0.75*t), 1+a.depth()*t
	case fall:
		t := Progress(at, a.fallTime())
		s.At = from.Lerp(to, t*t)
		s.At.Y -= bounceHeight * hump(Progress(at-a.fallTime(), bounceTime))
	case grow:
		s.Scale = overshoot(Progress(at, growTime))
	case pop:
		s.Scale = 1 + 0.18*hump(Progress(at, growTime))
	case burst:
		t, gone := Progress(at, shakeTime), Progress(at-shakeTime, shrinkTime)
		s.At.X += 0.06 * t * (1 - gone) * math.Sin(5*math.Pi*t+float64(a.to.X+2*a.to.Y))
		s.Flash, s.Scale = 0.9*t*t, (1+0.15*t)*(1-gone)
	}
	return s
}

// depth makes one of two crossing tiles seem to pass in front of the other.
func (a tileMotion) depth() float64 {
	if a.from.Compare(a.to) < 0 {
		return 0.12
	}
	return -0.12
}
