package anim

import (
	"slices"
	"time"

	"github.com/puzzles/puzzles/match"
)

// In a real-time game the picture may not lag, for the player steers by it. So a move is
// shown at once, and within the time to the next tick.

const (
	// headStart is the share of a player's move that its first frame already shows.
	headStart = 0.35
	// Ticks that are no further apart than this join up into one smooth motion.
	smoothTicks = 130 * time.Millisecond
	// A cascade is sped up by no more than this, or it could not be followed.
	fastestCascade = 1.6
	// cascadeCatchUp is the time left to a cascade when another move comes.
	cascadeCatchUp = 120 * time.Millisecond
	// leastCascade is the fewest tiles that a move clears for points, if it is a cascade.
	leastCascade = 3
)

// Cascading reports whether a real-time game is showing a move that takes time to see.
// The next tick should wait for it.
func (v *View) Cascading() bool {
	return slices.ContainsFunc(v.timeline.steps, func(st step) bool { return st.cascades })
}

// isCascade reports whether a move clears tiles for points, or asks for a pause.
func isCascade(events []match.Event) bool {
	cleared, scored := 0, false
	for _, e := range events {
		switch e.Type {
		case match.Paused:
			return true
		case match.Cleared:
			cleared += len(e.Cells)
		case match.Scored:
			scored = true
		}
	}
	return scored && cleared >= leastCascade
}

// playInRealTime is [View.Play] for a real-time game.
func (v *View) playInRealTime(events []match.Event, s match.State, lead Lead, now time.Time) {
	tl, interval, cascades := &v.timeline, v.game.TickInterval(s), isCascade(events)
	if !lead.Tick && lead.Travel == FallOrGlide {
		lead.Travel = Slide
	}
	steps := popSetDown(stepsOf(tl.rest, s, events, lead), v.setDown)
	if lead.Tick && len(steps) > 0 {
		steps[0].silenceStep()
	}
	first := slices.IndexFunc(steps, func(st step) bool { return st.length > 0 })
	if first < 0 { // nothing moves, so nothing need make way
		if !tl.busy() {
			tl.clock = now
		}
		tl.steps, tl.rest = append(tl.steps, steps...), s
		return
	}
	if lead.Tick {
		steps[first].shortenFalls(interval)
	}
	fitBetweenTicks(steps, interval, tl.pace, cascades)
	if v.Cascading() {
		tl.queue(steps, s, now)
		tl.hurryWithin(cascadeCatchUp)
		return
	}
	if !lead.Tick && steps[first].travels() {
		answerAtOnce(steps[first:], s)
	}
	tl.finish(now, v.startCue)
	tl.queue(steps, s, now)
}

// answerAtOnce gives a player's move, which begins with travel and ends at s, its head start.
func answerAtOnce(steps []step, s match.State) {
	st := &steps[0]
	st.headStart = time.Duration(headStart * float64(st.length))
	if st.cascades || st.longestWay() >= 2 {
		return
	}
	st.cues[0].at = 0 // the sound of a short step keeps up with its key, and so does what marks the piece's way
	for i := range steps {
		steps[i].still.Floor, steps[i].still.Layers = s.Floor, s.Layers
	}
}

// fitBetweenTicks speeds a move up so that it ends before the next tick, if one is coming.
func fitBetweenTicks(steps []step, interval time.Duration, pace float64, cascades bool) {
	var total time.Duration
	for _, st := range steps {
		total += st.length
	}
	speed := 1.0
	if interval > 0 && pace > 0 {
		speed = float64(total) / pace / float64(interval)
	}
	if cascades { // leave a moment to see what comes after it
		speed = min(speed/0.7, fastestCascade)
	}
	for i := range steps {
		steps[i].speed, steps[i].cascades = speed, cascades
	}
}

// travels reports whether all that a step does is to take tiles from cell to cell.
func (st *step) travels() bool {
	return len(st.cues) > 0 && len(st.moving) > 0 && !slices.ContainsFunc(st.moving, func(a tileMotion) bool { return a.from == a.to })
}

func (st *step) longestWay() (cells float64) {
	for _, a := range st.moving {
		cells = max(cells, a.distance())
	}
	return cells
}

// shortenFalls shows a tick that takes tiles one cell on as a quick step or, if the next follows
// soon, as part of a steady motion.
func (st *step) shortenFalls(interval time.Duration) {
	if !st.travels() || st.longestWay() >= 2 {
		return
	}
	travel, length := slide, tileMotion{motion: slide}.length()
	if interval > 0 && interval <= smoothTicks {
		travel, length = drift, interval
	}
	for i := range st.moving {
		st.moving[i].motion = travel
	}
	st.length, st.cues[0].at = length, 0
}

// silenceStep leaves out the sound that any move makes.
func (st *step) silenceStep() {
	for i := range st.cues {
		st.cues[i].first = false
	}
}

// finish jumps to the end of all steps, and calls fire for their cues.
func (tl *timeline) finish(now time.Time, fire func(cue, time.Time)) {
	for _, st := range tl.steps {
		for _, c := range st.cues {
			fire(c, now)
		}
	}
	tl.steps, tl.at = nil, 0
}

// hurryWithin makes the hurried steps end within some time. No tick need wait for them.
func (tl *timeline) hurryWithin(d time.Duration) {
	backlog := -tl.at
	for i := range tl.hurried {
		backlog += tl.steps[i].length
		tl.steps[i].cascades = false
	}
	tl.haste = max(tl.haste, float64(backlog)/float64(d))
}
