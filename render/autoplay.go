package render

import (
	"cmp"
	"math"
	"time"

	"github.com/puzzles/puzzles/match"
)

// A pilot plays the coach's moves for the player. The zero pilot is off, at the usual speed.
type pilot struct {
	on      bool
	gear    int  // from the usual speed
	plan    plan // not begun until it is wanted
	due     time.Time
	sounded time.Time
	starved time.Time // since when a move has been due and not ready, or zero
}

// autoSpeeds are in moves a second.
var autoSpeeds = []int{1, 2, 4, 8, 16, 40, 100, 300, math.MaxInt32}

const (
	usualGear = 2
	// Up to the first speed a move waits for the picture, and past the second it is not animated.
	patientSpeed, animatedSpeed = 4, 16
	// blurBeat parts the sounds of moves that are too fast for one each.
	blurBeat = 120 * time.Millisecond
)

func (p *pilot) speed() int { return autoSpeeds[usualGear+p.gear] }

// blurs reports whether moves come too fast to be followed.
func (p *pilot) blurs() bool { return p.on && p.speed() > animatedSpeed }

func (p *pilot) String() string {
	if p.speed() == math.MaxInt32 {
		return "Autoplay at full speed"
	}
	return "Autoplay at " + count(p.speed(), "move") + " a second"
}

// status is the pilot's speed, unless it has long had no move to play.
func (p *pilot) status(now time.Time) string {
	if !p.starved.IsZero() && now.Sub(p.starved) > time.Second/2 {
		return "Autoplay is thinking..."
	}
	return p.String()
}

func (p *pilot) stop() {
	p.plan.drop()
	*p = pilot{gear: p.gear}
}

func (p *pilot) shift(by int) {
	p.plan.drop() // it looks as far ahead as its speed needed
	*p = pilot{on: p.on, gear: min(max(p.gear+by, -usualGear), len(autoSpeeds)-1-usualGear)}
}

// autoplay plays the moves that are due and ready.
func (t *table) autoplay(now time.Time) {
	p := &t.pilot
	if p.on && t.over() {
		p.stop()
	}
	if !p.on || t.c.card != nil || !t.c.mayThink() {
		return
	}
	if !p.plan.begun() {
		p.plan = t.c.newPlan(t.coach(), t.player().session, min(p.speed(), farAhead))
	}
	if p.due.Before(now.Add(-3 * frameTime)) { // time lost to a dialog or to thought is not made up
		p.due = now
	}
	for n := 0; n < farAhead && p.on && !p.due.After(now) && (p.speed() > patientSpeed || !t.busy()); n++ {
		step, ok := p.plan.take()
		if !ok {
			p.starved = cmp.Or(p.starved, now)
			break
		}
		p.starved, p.due = time.Time{}, p.due.Add(time.Second/time.Duration(p.speed()))
		if !t.autoMove(step, now) || t.over() {
			p.stop()
		}
	}
	if p.on {
		t.c.wakeAfter(max(p.due.Sub(now), frameTime))
	}
}

// autoMove plays one step, and reports whether it could.
func (t *table) autoMove(step planned, now time.Time) bool {
	player := t.player()
	if step.err != nil {
		t.c.fail(step.err)
		return false
	}
	player.session.Assist(match.Autoplayed)
	if step.Hopeless {
		t.c.notify(hopelessText, now)
		return false
	}
	if !player.play(step.Move, false, now) {
		return false
	}
	if s := player.session.State(); t.pilot.blurs() && !s.Over {
		player.view.show(s)
		if now.Sub(t.pilot.sounded) >= blurBeat {
			t.pilot.sounded = now
			t.c.sound(stepTune())
		}
	}
	t.moved(player, now)
	return true
}
