package play

import (
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/assist"
	"github.com/puzzles/puzzles/render/internal/ui"
	"github.com/puzzles/puzzles/render/scene"
)

// This file runs the clock of a real-time game.

const (
	// longestLag is how far past the next tick one step of the clock may go. On a machine
	// that falls further behind, the game slows down, so that no run of ticks is played unseen.
	longestLag = 100 * time.Millisecond
	// After longestStall with no scene, the player may not be there, and the game pauses.
	longestStall = 5 * time.Second
	// pulse is the longest that a running game goes without a scene, so that a stall can be told from a slow tick.
	pulse = time.Second
)

// RealTime reports whether the seat's game has ticks.
func (s *Seat) RealTime() bool { return s.info().Tick != 0 }

// stalled reports whether a real-time game has had no scene for long. The monotonic
// clock may stand while the machine sleeps, so the time of day counts too.
func (s *Screen) stalled() bool {
	now := s.host.Now()
	return s.player().seat.RealTime() && !s.mode.over() && max(now.Sub(s.lastTick), now.Round(0).Sub(s.lastTick.Round(0))) > longestStall
}

// tellsOfBoard reports whether it is the rules' own text or question that has stopped a game
// with no limit and no rival. The board that it speaks of then stays in view.
func (s *Screen) tellsOfBoard() bool {
	return s.session().Terms().Limit == 0 && s.options.Rival == nil && s.host.Dialogs().Top().Place == scene.BesideBoards
}

// ticks is the source of the moves that time makes on a person's board.
type ticks struct{}

func (ticks) due(s *Seat) (time.Duration, bool) {
	when, ok := s.Session.NextTick()
	return when, ok && !s.tickFailed
}

func (ticks) play(s *Seat) bool {
	s.tickFailed = !s.play(match.Move{Gesture: match.Tick}, false)
	return !s.tickFailed
}

func (ticks) stop() {}

// runClock adds playing time to a real-time game, and plays the moves of a source that fall within it, each at
// its own time. The clock waits at a move while a cascade shows, and stops at one that has something to tell.
func (s *Seat) runClock(elapsed time.Duration, src source) (played bool) {
	until := s.Session.Clock() + elapsed
	if when, ok := src.due(s); ok {
		until = min(until, max(when, s.Session.Clock())+longestLag)
	}
	defer func() { s.late = 0 }()
	for {
		when, ok := src.due(s)
		if !ok || when > until {
			s.Session.Tick(until - s.Session.Clock())
			return played
		}
		s.Session.Tick(when - s.Session.Clock())
		s.late = until - s.Session.Clock()
		if s.View.Advance(s.moment()); s.over() || s.View.Cascading() || !src.play(s) {
			return played
		}
		if played = true; s.told != nil || s.justWon {
			return played
		}
	}
}

// moment returns the time of the move being played.
func (s *Seat) moment() time.Time { return s.host.Now().Add(-s.late) }

// wakeForTick asks for a scene when the next tick is due. While one is overdue, a cascade asks for frames.
func (p *person) wakeForTick(running bool) {
	if !p.seat.RealTime() || p.seat.over() {
		return
	}
	if !running {
		p.seat.tickFailed = false
		return
	}
	p.seat.host.WakeAfter(pulse)
	if when, ok := (ticks{}).due(p.seat); ok && !p.seat.View.Cascading() {
		p.seat.host.WakeAfter(when - p.seat.Session.Clock())
	}
}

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

// KeepPace is [Seat.CatchUp] for a real-time game that is watched. As in play, a tick waits
// for a cascade. It returns the playing time that was reached.
func (s *Seat) KeepPace(clock time.Duration) time.Duration {
	defer func() { s.late = 0 }()
	for {
		next, _ := s.Session.Upcoming()
		when, ok := s.Due()
		if !ok || when > clock {
			return clock
		}
		s.late = min(clock-when, longestLag)
		if s.View.Advance(s.moment()); next.Gesture == match.Tick && s.View.Cascading() || !s.source.play(s) {
			return when
		}
	}
}
