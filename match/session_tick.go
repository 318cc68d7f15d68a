package match

import (
	"fmt"
	"time"
)

// NextTick returns the playing time at which the next [Tick] is due, if one is coming. The clock
// waits there until the tick is played, and playing it sooner moves the clock there. So a tick
// always has its exact time.
//
// The wait begins with the game, and again with each tick, each answer to a question, and each move
// that calls [Turn.SetTickInterval]. Undo and restart put the clock back with the position.
func (s *Session) NextTick() (when time.Duration, ok bool) {
	when, ok = s.tickDue()
	when = max(when, s.clock.Truncate(time.Millisecond)) // a change of rules may have left it behind
	if !ok || s.terms.Limit > 0 && when >= s.terms.Limit {
		return 0, false
	}
	return when, true
}

// tickDue returns the time of the next tick by the rules and the moves that stand.
func (s *Session) tickDue() (when time.Duration, ok bool) {
	interval := s.game.TickInterval(s.state)
	if interval == 0 {
		return 0, false
	}
	return s.timeAfter(s.played-s.state.movesWaited()) + interval, true
}

// timeAfter returns the playing time after a number of history's moves.
func (a *playthrough) timeAfter(played int) time.Duration {
	if played <= 0 {
		return 0
	}
	return a.history.at(played - 1).When
}

// untilTick returns as much of d as can pass before the next tick has to be played.
func (s *Session) untilTick(d time.Duration) time.Duration {
	if when, ok := s.NextTick(); ok && !s.viewing {
		return min(d, max(when-s.clock, 0))
	}
	return d
}

// playTick is [Session.Play] for a tick.
func (s *Session) playTick() ([]Event, error) {
	when, ok := s.NextTick()
	if !ok {
		return nil, ErrIllegal
	}
	move := TimedMove{Move{Gesture: Tick}, when}
	next, events, err := s.game.Play(s.state, move.Move)
	if err != nil {
		return nil, err
	}
	s.viewing, s.clock = false, max(s.clock, when)
	s.branch(move)
	s.logMove(s.history)
	s.arrive(next)
	s.saveTicksInTime()
	return events, nil
}

// playedAfterUndo returns how many of history's moves stand after an undo. It takes back the ticks since
// the player's last move together with that move, as they would only come again.
func (s *Session) playedAfterUndo() int {
	played := s.played - 1
	for played > 0 && !s.viewing && s.history.at(played).Gesture == Tick {
		played--
	}
	return played
}

// alignClock sets the clock of a real-time game to the time of its position, after a step back or forth.
func (s *Session) alignClock() {
	if s.game.realTime() && !s.viewing {
		s.clock = s.timeAfter(s.played)
		s.log("time %s", formatSeconds(s.clock))
	}
}

// checkTiming notes the first move of history that is out of step with the ticks. It is called before each.
func (s *Session) checkTiming() {
	due, ok := s.tickDue()
	switch move := s.history.at(s.played); {
	case !ok || s.mistimed != nil:
	case move.When > due:
		s.mistimed = fmt.Errorf("the record leaves out the tick that was due at %s s, before move %d", formatSeconds(due), s.played+1)
	case move.When < due && move.Gesture == Tick:
		s.mistimed = fmt.Errorf("move %d is a tick at %s s, but none was due until %s s", s.played+1, formatSeconds(move.When), formatSeconds(due))
	}
}

// timingError says why a record, whose moves s has replayed, does not keep to the ticks of its rules.
// One whose rules changed on the way need not, and is unranked.
func (s *Session) timingError(r Record) error {
	if r.Changed {
		return nil
	}
	if due, ok := s.tickDue(); ok && s.mistimed == nil && s.played == r.Len() && r.Clock > due {
		return fmt.Errorf("the record leaves out the tick that was due at %s s, before its end at %s s", formatSeconds(due), formatSeconds(r.Clock))
	}
	return s.mistimed
}

// keepTickAhead puts the clock back to the next tick, if the game is ranked. New rules may
// have that tick sooner, and a save may be cut off after an undo.
func (s *Session) keepTickAhead() {
	if due, ok := s.tickDue(); ok && !s.changed {
		s.clock = min(s.clock, due)
	}
}
