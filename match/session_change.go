package match

import (
	"errors"
	"slices"
)

// Under returns the same game under changed rules: the same start, and the moves
// so far for as long as they stay legal. The rest are kept for the next change,
// until another move is played.
func (s *Session) Under(rules Rules) (*Session, error) {
	game, err := s.game.withRules(rules)
	if err != nil {
		return nil, err
	}
	var next *Session
	if s.set {
		next, err = s.onto(game, s.marks[0].state)
	} else {
		next, err = NewSession(game, s.terms)
	}
	if err != nil {
		return nil, err
	}
	next.clock, next.assists = s.clock, slices.Clone(s.assists)
	next.changed = s.changed || s.state.Moves > 0 && game.info.Revision != s.game.info.Revision
	moves := slices.Concat(s.history[:s.played], s.lapsed)
	for i, move := range moves {
		t := game.turn(next.state)
		err := t.settle(t.attempt(move.Move))
		if errors.Is(t.trialErr, ErrBudget) {
			err = t.trialErr // or each move would wait for it in turn
		}
		if errors.Is(err, ErrIllegal) {
			next.lapsed = moves[i:]
			break
		}
		if err != nil {
			return nil, err
		}
		next.branch(move)
		next.arrive(t.state)
	}
	return next, nil
}

// Onto returns a session of changed rules that begins where s stands.
func (s *Session) Onto(game *Game) (*Session, error) { return s.onto(game, s.state) }

func (s *Session) onto(game *Game, position State) (*Session, error) {
	position, err := game.admit(position)
	if err != nil {
		return nil, err
	}
	next := NewSessionAt(game, position)
	next.terms, next.clock, next.assists, next.changed = s.terms, s.clock, slices.Clone(s.assists), true
	return next, nil
}
