package anim

import (
	"cmp"
	"math"
	"time"

	"github.com/puzzles/puzzles/match"
)

// A timeline plays one board's moves in order. The rules never wait for it: a
// move that comes during an animation is queued, and hurries those before it.
type timeline struct {
	steps []step
	at    time.Duration // how far into steps[0]
	rest  match.State   // what shows when the steps run out
	clock time.Time     // the moment that at belongs to

	pace    float64 // the usual speed, or 0 to show only where moves end
	hurried int     // how many of the first steps play fast
	haste   float64 // by what factor
}

// However many moves wait, the picture catches up within this time.
const longestCatchUp = 300 * time.Millisecond

// show drops any animation and rests at s.
func (tl *timeline) show(s match.State) { *tl = timeline{rest: s, pace: tl.pace} }

// queue adds the steps of a move that ends at s. The timeline has been advanced to now.
func (tl *timeline) queue(steps []step, s match.State, now time.Time) {
	tl.hurry()
	tl.steps, tl.rest, tl.clock = append(tl.steps, steps...), s, now
}

// hurry makes the steps that wait play fast.
func (tl *timeline) hurry() {
	var backlog time.Duration
	for _, waiting := range tl.steps {
		backlog += waiting.length
	}
	tl.hurried, tl.haste = len(tl.steps), max(4, float64(backlog-tl.at)/float64(longestCatchUp))
}

// advance moves on to now, and calls fire for each cue passed, with its moment.
func (tl *timeline) advance(now time.Time, fire func(cue, time.Time)) {
	for len(tl.steps) > 0 && !now.Before(tl.clock) {
		s := &tl.steps[0]
		rate := cmp.Or(tl.pace, math.Inf(1)) * max(s.speed, 1)
		if tl.hurried > 0 {
			rate = max(rate, tl.haste)
		}
		tl.at = max(tl.at, s.headStart)
		when := func(at time.Duration) time.Time { return tl.clock.Add(time.Duration(float64(at-tl.at) / rate)) }
		for len(s.cues) > 0 && !when(s.cues[0].at).After(now) {
			fire(s.cues[0], when(s.cues[0].at))
			s.cues = s.cues[1:]
		}
		end := when(s.length)
		if end.After(now) {
			tl.at, tl.clock = tl.at+time.Duration(float64(now.Sub(tl.clock))*rate), now
			return
		}
		tl.steps, tl.at, tl.clock, tl.hurried = tl.steps[1:], 0, end, max(tl.hurried-1, 0)
	}
}

func (tl *timeline) busy() bool { return len(tl.steps) > 0 }

// frame returns the position that is on screen, and its tiles that are not at rest.
func (tl *timeline) frame() (match.State, []tileMotion) {
	if !tl.busy() {
		return tl.rest, nil
	}
	return tl.steps[0].still, tl.steps[0].moving
}
