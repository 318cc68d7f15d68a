package match

import (
	"errors"
	"slices"
)

// Under returns the same game under changed rules: the same start, and the moves so
// far for as long as they stay legal. If they lead to the same board, score and outcome
// as before, the game stays ranked. If not, it is unranked and has a [Session.Original].
func (s *Session) Under(rules Rules) (*Session, error) {
	o := s.lastPlayed()
	played := *s.game
	played.level = o.record.Level
	game, err := played.withRules(rules)
	if err != nil {
		return nil, err
	}
	if s.standsIn() {
		return s.Adapt(game)
	}
	return s.replayUnder(game, o, (*Session).extend)
}

// Adapt returns a session of changed rules in which the player's position stays as it
// is. If the moves so far lead there, it is as [Session.Under] gives it. If not, it begins
// at that position and is unranked.
func (s *Session) Adapt(game *Game) (*Session, error) {
	o := s.lastPlayed()
	next, err := s.replayUnder(game, o, (*Session).extendQuickly)
	switch {
	case errors.Is(err, ErrTimeout), err != nil && !o.end.Begun():
		return nil, err
	case err == nil && (next.original == nil || !s.standsIn() && sameResult(next.state, s.state)):
		return next, nil
	}
	return s.onto(game, o.end)
}

// Onto returns a session of changed rules that begins where s stands.
func (s *Session) Onto(game *Game) (*Session, error) { return s.onto(game, s.state) }

func (s *Session) onto(game *Game, position State) (*Session, error) {
	game, err := game.carryingAnew(s.lastPlayed().record)
	if err != nil {
		return nil, err
	}
	if position, err = game.admit(position); err != nil {
		return nil, err
	}
	next := NewSessionAt(game, position)
	next.terms, next.clock, next.assists = s.terms, s.clock, slices.Clone(s.assists)
	next.changed, next.original = true, s.lastPlayed()
	return next, nil
}

// standsIn reports whether s begins at a position in place of its original's moves.
func (s *Session) standsIn() bool {
	if s.original == nil || !s.set {
		return false
	}
	start := s.original.record.Start
	return start == nil || start.Moves != s.snapshots[0].state.Moves
}

// sameResult leaves out the variables and the other layers, where a script may keep what it only shows.
func sameResult(a, b State) bool {
	return a.Score == b.Score && a.Moves == b.Moves && a.Won == b.Won && a.Over == b.Over && a.Board.Equal(b.Board) &&
		a.Player() == b.Player() && a.Vars[winnerVar] == b.Vars[winnerVar]
}

// replayUnder returns a session of game with as many of o's moves as that allows.
func (s *Session) replayUnder(game *Game, o *original, play func(*Session, moveList) error) (*Session, error) {
	game, err := game.carryingAnew(o.record)
	if err != nil {
		return nil, err
	}
	next, err := o.record.begin(game)
	if err != nil {
		return nil, err
	}
	if err := play(next, o.record.packed.first(o.played)); err != nil && !errors.Is(err, ErrIllegal) {
		return nil, err
	}
	played, altered := next.played, o.end.Begun() && (!sameResult(next.state, o.end) || next.mistimed != nil && !o.record.Changed)
	if played == o.played {
		// A fault in a move that was undone only ends what there is to redo.
		if err := next.extend(o.record.packed); errors.Is(err, ErrTimeout) {
			return nil, err
		}
	}
	if s.played != min(s.history.len, o.played) { // the player has used undo or redo since the last change
		played = min(s.played, next.played)
	}
	if played < next.played {
		if err := next.seek(played); err != nil {
			return nil, err
		}
	}
	if err := next.inheritPlaythroughs(s.abandoned); err != nil {
		return nil, err
	}
	if altered || next.changed && !o.record.Changed { // or the carried values have lost their proof
		next.changed, next.original = true, o
	}
	next.terms, next.clock, next.assists = s.terms, s.clock, slices.Clone(s.assists)
	next.keepTickAhead()
	return next, nil
}

// extendQuickly is extend for a session with no moves yet. Like a replay, it tries no
// move but those given, for as long as they are legal.
func (s *Session) extendQuickly(moves moveList) error {
	s.history = moves.clone()
	if err := s.replay(s.game); !errors.Is(err, ErrIllegal) {
		return err
	}
	s.history = s.history.first(s.played)
	return s.extend(moves)
}

// extend plays those of moves that come after the ones played, until one fails or the search for a legal move runs away.
func (s *Session) extend(moves moveList) error {
	for _, move := range moves.from(s.played) {
		t := s.game.turn(s.state)
		t.wantsTrialErr = true
		err := t.settle(t.attempt(move.Move))
		if errors.Is(t.trialErr, ErrBudget) {
			err = t.trialErr // or each move would wait for it in turn
		}
		if err != nil {
			return err
		}
		s.branch(move)
		s.arrive(t.state)
	}
	return nil
}
