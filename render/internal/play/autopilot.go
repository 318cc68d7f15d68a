package play

import (
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/assist"
	"github.com/puzzles/puzzles/render/internal/ui"
)

// A pacedPlan gives the steps of a bot their times in a real-time game.
type pacedPlan struct {
	plan     *assist.Plan
	pace     time.Duration // the least time between moves, unless a tick comes first
	lastMove time.Duration // the playing time of the last step that was no tick
}

// due returns the playing time of the next step. Until that is chosen, the clock may run up to the next tick.
func (p *pacedPlan) due(s *Seat) (time.Duration, bool) {
	tick, ticking := s.Session.NextTick()
	step, ready := p.plan.Peek()
	if ready && step.Move.Gesture == match.Tick || !ready && ticking {
		return tick, ticking
	}
	when := max(p.lastMove+p.pace, s.Session.Clock())
	if ticking {
		when = min(when, tick)
	}
	limit := s.Session.Terms().Limit
	return when, !s.over() && (limit == 0 || when < limit)
}

// take returns the step that is due, if it is ready, and brings the session's clock to its time.
func (p *pacedPlan) take(s *Seat) (assist.Step, bool) {
	if _, ready := p.plan.Peek(); !ready {
		return assist.Step{}, false
	}
	when, _ := p.due(s)
	step, _ := p.plan.Take()
	if s.Session.Tick(when - s.Session.Clock()); step.Move.Gesture != match.Tick {
		p.lastMove = when
	}
	return step, true
}

// autopilot is the source of a real-time game's moves and ticks during autoplay.
type autopilot struct {
	pacedPlan
	coaching *coaching
}

func (a *autopilot) play(s *Seat) bool {
	step, ready := a.take(s)
	if ready && !a.coaching.playStep(step) {
		a.stop()
		return false
	}
	return ready
}

func (a *autopilot) stop() { a.coaching.autoplay.Stop() }

// runAutopilot adds playing time to a real-time game in autoplay.
func (c *coaching) runAutopilot(elapsed time.Duration) {
	seat := c.player.seat
	if plan, fresh := c.autoplay.Plan(c.host, c.coach, seat.Session); fresh {
		c.autopilot = autopilot{pacedPlan{plan, seat.Session.Game().HumanPace(), seat.Session.Clock()}, c}
	}
	if seat.runClock(elapsed, &c.autopilot); c.player.ranOut() {
		c.autoplayed()
	}
	c.host.WakeAfter(ui.FrameTime)
}

// declines reports whether a command asks for help that a real-time game leaves out, and says so.
// A hint would be gone with the next tick.
func (c *coaching) declines(cmd ui.Command) bool {
	switch {
	case !c.player.seat.RealTime():
		return false
	case cmd == input.Hint:
		c.host.Notify(ui.Feedback, "No hints in a real-time game")
	case cmd == input.Faster, cmd == input.Slower:
		c.host.Notify(ui.Feedback, "Autoplay keeps the game's own pace")
	default:
		return false
	}
	return true
}
