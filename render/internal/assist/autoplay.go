package assist

import (
	"cmp"
	"math"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/internal/anim"
	"github.com/puzzles/puzzles/render/internal/ui"
	"github.com/puzzles/puzzles/render/internal/words"
	"github.com/puzzles/puzzles/render/service"
)

// Autoplay makes a bot's moves for the player, at a chosen speed. The zero value is off,
// at the usual speed.
type Autoplay struct {
	on      bool
	faster  int // steps through speeds from the usual one; negative for slower
	plan    Plan
	due     time.Time // of the next move
	overdue time.Time // since when a move has been due and not ready, or zero
}

// speeds are in moves a second.
var speeds = []int{1, 2, 4, 8, 16, 40, 100, 300, math.MaxInt32}

const (
	usualSpeed = 2 // an index into speeds
	// Up to the first speed a move waits for the picture, and past the second it is not animated.
	waitingSpeed, animatedSpeed = 4, 16
	// mostPerFrame is the most moves that a plan holds, and so that one frame plays.
	mostPerFrame = 64
)

func (a *Autoplay) speed() int { return speeds[usualSpeed+a.faster] }

// On reports whether the bot is playing.
func (a *Autoplay) On() bool { return a.on }

// TooFastToFollow reports whether moves come too fast to be animated.
func (a *Autoplay) TooFastToFollow() bool { return a.on && a.speed() > animatedSpeed }

// Start lets the bot play from the next call of Run.
func (a *Autoplay) Start() { a.on = true }

// Stop gives the game back to the player.
func (a *Autoplay) Stop() {
	a.plan.Cancel()
	*a = Autoplay{faster: a.faster}
}

// ChangeSpeed goes up or down some steps.
func (a *Autoplay) ChangeSpeed(steps int) {
	a.plan.Cancel() // it looks as far ahead as the old speed needed
	*a = Autoplay{on: a.on, faster: min(max(a.faster+steps, -usualSpeed), len(speeds)-1-usualSpeed)}
}

// Status returns the speed in words, unless the bot has long had no move to play.
func (a *Autoplay) Status(now time.Time) string {
	switch {
	case !a.overdue.IsZero() && now.Sub(a.overdue) > time.Second/2:
		return "Autoplay is thinking..."
	case a.speed() == math.MaxInt32:
		return "Autoplay at full speed"
	}
	return "Autoplay at " + words.Count(a.speed(), "move") + " a second"
}

// Plan returns the bot's steps, for a caller that times them itself, and whether they have just begun.
func (a *Autoplay) Plan(host ui.Host, bot service.Mover, session *match.Session) (plan *Plan, fresh bool) {
	const ahead = 16
	if fresh = !a.plan.Started(); fresh {
		a.plan = NewPlan(host, bot, session, ahead)
	}
	return &a.plan, fresh
}

// Run gives play the steps that are due and ready, and stops when that reports false.
func (a *Autoplay) Run(host ui.Host, bot service.Mover, session *match.Session, view *anim.View, play func(Step) bool) {
	if !a.on {
		return
	}
	if !a.plan.Started() {
		a.plan = NewPlan(host, bot, session, min(a.speed(), mostPerFrame))
	}
	now := host.Now()
	if a.due.Before(now.Add(-3 * ui.FrameTime)) { // time lost to a dialog or to the bot is not made up
		a.due = now
	}
	for n := 0; n < mostPerFrame && !a.due.After(now) && (a.speed() > waitingSpeed || !view.Moving()); n++ {
		step, ok := a.plan.Take()
		if !ok {
			a.overdue = cmp.Or(a.overdue, now)
			break
		}
		a.overdue, a.due = time.Time{}, a.due.Add(time.Second/time.Duration(a.speed()))
		if !play(step) {
			a.Stop()
			return
		}
	}
	host.WakeAfter(max(a.due.Sub(now), ui.FrameTime))
}
