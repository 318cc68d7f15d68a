package match

// CanUndo reports whether there is a move or a restart to take back, time left to do it,
// and a game that allows it.
func (s *Session) CanUndo() bool {
	return (s.played > 0 || len(s.abandoned) > 0) && !s.TimeUp() && (s.viewing || !s.game.info.NoUndo)
}

// Undo takes back the last move, if [Session.CanUndo], and counts that as help.
// With no move left, it takes back the last [Session.Restart], which cannot be redone.
// In a real-time game it takes back the ticks since that move too.
func (s *Session) Undo() error {
	if !s.CanUndo() {
		return nil
	}
	if s.played == 0 {
		return s.undoRestart()
	}
	steps := s.played - s.playedAfterUndo()
	if err := s.seek(s.played - steps); err != nil {
		return err
	}
	s.Assist(Undone)
	for range steps {
		s.log("undo")
	}
	s.alignClock()
	return nil
}

// Upcoming returns the move that [Session.Redo] would play, if there is one.
func (s *Session) Upcoming() (TimedMove, bool) {
	if s.played == s.history.len || s.TimeUp() {
		return TimedMove{}, false
	}
	return s.history.at(s.played), true
}

// Redo plays the [Session.Upcoming] move, if there is one, and returns its events.
func (s *Session) Redo() ([]Event, error) {
	move, ok := s.Upcoming()
	if !ok {
		return nil, nil
	}
	next, events, err := s.game.Play(s.state, move.Move)
	if err != nil {
		return nil, s.moveError(s.played, err)
	}
	s.log("redo")
	s.arrive(next)
	s.alignClock()
	return events, nil
}
