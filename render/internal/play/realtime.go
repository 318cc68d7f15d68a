package play

import (
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/scene"
)

// This file runs the clock of a real-time game.

const (
	// longestLag is how far past the next tick one step of the clock may go. On a machine
	// that falls further behind, the game slows down, so that no run of ticks is played unseen.
	longestLag = 100 * time.Millisecond
	// After longestStall with no scene, the player may not be there, and the game pauses.
	longestStall = 5 * time.Second
	// longestSceneGap is the longest that a running game goes without a scene, so that a stall can be told from a slow tick.
	longestSceneGap = time.Second
)

// RealTime reports whether the seat's game has ticks.
func (s *Seat) RealTime() bool { return s.info().Tick != 0 }

// stalled reports whether a real-time game has had no scene for long. The monotonic
// clock may stand while the machine sleeps, so the time of day counts too.
func (s *Screen) stalled() bool {
	now := s.host.Now()
	return s.player().seat.RealTime() && !s.mode.over() && max(now.Sub(s.lastTick), now.Round(0).Sub(s.lastTick.Round(0))) > longestStall
}

// storyKeepsBoard reports whether it is the rules' own text or question that has stopped a game
// with no limit and no rival. The board that it speaks of then stays in view.
func (s *Screen) storyKeepsBoard() bool {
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
	p.seat.host.WakeAfter(longestSceneGap)
	if when, ok := (ticks{}).due(p.seat); ok && !p.seat.View.Cascading() {
		p.seat.host.WakeAfter(when - p.seat.Session.Clock())
	}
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
