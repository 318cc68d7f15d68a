package match

import (
	"errors"
	"slices"
)

// A playthrough is the moves since a session began or was last restarted.
type playthrough struct {
	history moveList
	played  int // how much of history is not undone
	// sharesHistory is set while history is also a [Save]'s or a [Record]'s, and must not be written to.
	sharesHistory bool
	// snapshots are some of the positions along history, in order, beginning with the
	// start. Undo replays from the nearest, so a long game need not keep every board.
	snapshots []snapshot
	set       bool // whether the start is a set position and not the seed's opening
}

func playthroughAt(start State, set bool) playthrough {
	return playthrough{snapshots: []snapshot{{0, start}}, set: set}
}

// setStart returns the position that the playthrough began at, or nil for the seed's opening.
func (a playthrough) setStart() *State {
	if !a.set {
		return nil
	}
	return new(a.snapshots[0].state)
}

// clone returns a playthrough that can change without a. A long history is copied only when a move is added to it.
func (a playthrough) clone() playthrough {
	a.sharesHistory, a.snapshots = true, slices.Clone(a.snapshots)
	return a
}

// CanRestart reports whether the game has left its opening, and there is time to begin again.
func (s *Session) CanRestart() bool { return (s.played > 0 || s.set && s.changed) && !s.TimeUp() }

// Restart goes back to the opening, if [Session.CanRestart]. It counts as no help, and
// the clock goes on, unless the game is in real time. The record then has only the moves
// since. Once those are undone, [Session.Undo] takes back the restart itself.
func (s *Session) Restart() {
	if !s.CanRestart() {
		return
	}
	next := playthroughAt(s.snapshots[0].state, s.set)
	if s.set && s.changed { // it begins where a change of rules found it
		if opening, err := s.game.Start(s.terms.Seed); err == nil {
			next = playthroughAt(opening, false)
		}
	}
	first := len(s.abandoned) == 0
	s.abandon(next)
	s.state = next.snapshots[0].state
	if w, ok := s.save.(resetter); ok && first { // the save's first line must name a later version
		w.Reset()
		s.SaveTo(s.save)
	} else {
		s.logRestart(s.abandoned[len(s.abandoned)-1], next)
	}
	s.alignClock()
}

// abandon puts the current playthrough aside for the next one.
func (s *Session) abandon(next playthrough) {
	s.abandoned, s.playthrough, s.original = append(s.abandoned, s.playthrough), next, nil
}

// reclaim drops the current playthrough for the one before.
func (s *Session) reclaim() {
	last := len(s.abandoned) - 1
	s.playthrough, s.abandoned, s.original = s.abandoned[last], s.abandoned[:last], nil
}

// undoRestart is no help, since it returns to a position that the player had reached alone.
func (s *Session) undoRestart() error {
	before := Session{game: s.game, playthrough: s.abandoned[len(s.abandoned)-1]}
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

// inheritPlaythroughs gives s the playthroughs that were abandoned under other rules, as far as they stay legal.
func (s *Session) inheritPlaythroughs(playthroughs []playthrough) error {
	start := s.snapshots[0].state
	for _, a := range playthroughs {
		if a.set != s.set {
			continue
		}
		again := Session{game: s.game, state: start, playthrough: playthroughAt(start, s.set)}
		switch err := again.extendQuickly(a.history.first(a.played)); {
		case errors.Is(err, ErrTimeout):
			return err
		case again.played > 0:
			again.history = again.history.first(again.played)
			s.abandoned = append(s.abandoned, again.playthrough)
		}
	}
	return nil
}
