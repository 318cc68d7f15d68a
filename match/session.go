package match

import (
	"errors"
	"slices"
)

// A Session is one game being played: where it began, its moves, and where it stands.
type Session struct {
	game   *Game
	state  State
	seed   uint64
	moves  []Move
	lapsed []Move // later moves that changed rules do not allow
	// marks are the states after every markEvery-th move. Undo replays from the
	// nearest, so a long game does not have to keep every board.
	marks []State
}

const markEvery = 64

// NewSession returns a session of game that begins at the opening of a seed.
func NewSession(game *Game, seed uint64) (*Session, error) {
	start, err := game.Start(seed)
	if err != nil {
		return nil, err
	}
	s := NewSessionAt(game, start)
	s.seed = seed
	return s, nil
}

// NewSessionAt returns a session of game that begins at a set position.
func NewSessionAt(game *Game, start State) *Session {
	return &Session{game: game, state: start, marks: []State{start}}
}

// Under returns the same game under changed rules: the same seed, and the moves
// so far for as long as they stay legal. The rest are kept for the next change,
// until another move is played.
func (s *Session) Under(rules Rules) (*Session, error) {
	game, err := s.game.WithRules(rules)
	if err != nil {
		return nil, err
	}
	changed, err := NewSession(game, s.seed)
	if err != nil {
		return nil, err
	}
	moves := slices.Concat(s.moves, s.lapsed)
	for i, m := range moves {
		next, err := game.Next(changed.state, m)
		if errors.Is(err, ErrIllegal) {
			changed.lapsed = moves[i:]
			break
		}
		if err != nil {
			return nil, err
		}
		changed.advance(m, next)
	}
	return changed, nil
}

// Game returns the game being played.
func (s *Session) Game() *Game { return s.game }

// State returns the current position.
func (s *Session) State() State { return s.state }

// Play makes a move and returns its events. After an error nothing has changed.
func (s *Session) Play(m Move) ([]Event, error) {
	next, events, err := s.game.Play(s.state, m)
	if err != nil {
		return nil, err
	}
	s.advance(m, next)
	return events, nil
}

func (s *Session) advance(m Move, next State) {
	s.state, s.moves, s.lapsed = next, append(s.moves, m), nil
	if len(s.moves)%markEvery == 0 {
		s.marks = append(s.marks, next)
	}
}

// Undo takes back the last move, and reports whether there was one.
func (s *Session) Undo() (bool, error) {
	if len(s.moves) == 0 {
		return false, nil
	}
	keep := len(s.moves) - 1
	mark := keep / markEvery
	state := s.marks[mark]
	for _, m := range s.moves[mark*markEvery : keep] {
		var err error
		if state, err = s.game.Next(state, m); err != nil {
			return false, err
		}
	}
	// Clipping makes the next move copy, which leaves copies of the session intact.
	s.state, s.moves, s.marks = state, slices.Clip(s.moves[:keep]), slices.Clip(s.marks[:mark+1])
	return true, nil
}
