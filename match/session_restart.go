package match

import (
	"errors"
	"slices"
)

// An attempt is the moves since a session began or was last restarted.
type attempt struct {
	history moveList
	played  int // how much of history is not undone
	// sharesHistory is set while history is also a [Save]'s or a [Record]'s, and must not be written to.
	sharesHistory bool
	// marks are some of the positions along history, in order, beginning with the
	// start. Undo replays from the nearest, so a long game need not keep every board.
	marks []mark
	set   bool // whether the start is a set position and not the seed's opening
}

func attemptAt(start State, set bool) attempt { return attempt{marks: []mark{{0, start}}, set: set} }

// setStart returns the position that the attempt began at, or nil for the seed's opening.
func (a attempt) setStart() *State {
	if !a.set {
		return nil
	}
	return new(a.marks[0].state)
}

// clone returns an attempt that can change without a. A long history is copied only when a move is added to it.
func (a attempt) clone() attempt {
	a.sharesHistory, a.marks = true, slices.Clone(a.marks)
	return a
}

// CanRestart reports whether the game has left its opening, and there is time to begin again.
func (s *Session) CanRestart() bool { return (s.played > 0 || s.set && s.changed) && !s.TimeUp() }

// Restart goes back to the opening, if [Session.CanRestart]. It counts as no help, and
// the clock goes on, unless the game is in real time. The record then has only the moves since. Once those are undone,
// [Session.Undo] takes back the restart itself.
func (s *Session) Restart() {
	if !s.CanRestart() {
		return
	}
	next := attemptAt(s.marks[0].state, s.set)
	if s.set && s.changed { // it begins where a change of rules found it
		if opening, err := s.game.Start(s.terms.Seed); err == nil {
			next = attemptAt(opening, false)
		}
	}
	first := len(s.abandoned) == 0
	s.abandon(next)
	s.state = next.marks[0].state
	if w, ok := s.save.(resetter); ok && first { // the save's first line must name a later version
		w.Reset()
		s.SaveTo(s.save)
	} else {
		s.logRestart(s.abandoned[len(s.abandoned)-1], next)
	}
	s.alignClock()
}

// abandon puts the current attempt aside for the next one.
func (s *Session) abandon(next attempt) {
	s.abandoned, s.attempt, s.original = append(s.abandoned, s.attempt), next, nil
}

// reclaim drops the current attempt for the one before.
func (s *Session) reclaim() {
	last := len(s.abandoned) - 1
	s.attempt, s.abandoned, s.original = s.abandoned[last], s.abandoned[:last], nil
}

// undoRestart is no help, since it returns to a position that the player had reached alone.
func (s *Session) undoRestart() error {
	before := Session{game: s.game, attempt: s.abandoned[len(s.abandoned)-1]}
	reached, err := before.replayTo(before.played)
	if err != nil {
		return err
	}
	s.reclaim()
	s.state = reached.state
	s.log("undo")
	s.alignClock()
	return nil
}

// inheritAttempts gives s the attempts that were abandoned under other rules, as far as they stay legal.
func (s *Session) inheritAttempts(attempts []attempt) error {
	start := s.marks[0].state
	for _, a := range attempts {
		if a.set != s.set {
			continue
		}
		again := Session{game: s.game, state: start, attempt: attemptAt(start, s.set)}
		switch err := again.extendQuickly(a.history.first(a.played)); {
		case errors.Is(err, ErrTimeout):
			return err
		case again.played > 0:
			again.history = again.history.first(again.played)
			s.abandoned = append(s.abandoned, again.attempt)
		}
	}
	return nil
}
