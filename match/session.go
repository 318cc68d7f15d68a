package match

import "slices"

// A Session is one game being played: where it began, its moves, and where it stands.
type Session struct {
	game  *Game
	state State
	moves []Move
	// marks are the states after every markEvery-th move. Undo replays from the
	// nearest, so a long game does not have to keep every board.
	marks []State
}

const markEvery = 64

// NewSession returns a session of game that begins at start.
func NewSession(game *Game, start State) *Session {
	return &Session{game: game, state: start, marks: []State{start}}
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
	s.state, s.moves = next, append(s.moves, m)
	if len(s.moves)%markEvery == 0 {
		s.marks = append(s.marks, next)
	}
	return events, nil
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
