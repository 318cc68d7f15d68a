package match

import (
	"errors"
	"fmt"
)

// NextLevel returns a session of the level after one that is won. It starts with
// what s has in the variables of [Info.Keep].
func (s *Session) NextLevel(terms Terms) (*Session, error) {
	game, err := s.nextGame()
	if err != nil {
		return nil, err
	}
	return NewSession(game, terms)
}

// nextGame is [Game.AfterWin], with the moves that prove what is carried.
func (s *Session) nextGame() (*Game, error) {
	next, err := s.game.AfterWin(s.state)
	before := s.game.carry
	if err != nil || next.carry == nil || s.set || before != nil && len(before.wins) == 0 {
		return next, err
	}
	won := win{Seed: s.terms.Seed}
	for _, move := range s.history.first(s.played).from(0) {
		won.Moves.moveList = won.Moves.append(TimedMove{Move: move.Move})
	}
	if before != nil {
		next.carry.wins = append(next.carry.wins, before.wins...)
	}
	next.carry.wins, next.carry.unproved = append(next.carry.wins, won), s.game.unproved()
	return next, nil
}

// AfterWin returns the game of the next level, which starts with what a won position has in the
// variables of [Info.Keep]. No moves prove those values, so its sessions are unranked.
// [Session.NextLevel] and [Game.AfterRecord] give ranked ones.
func (g *Game) AfterWin(won State) (*Game, error) {
	switch {
	case g.info.Levels == 0:
		return nil, fmt.Errorf("%s has no levels", g.info.Name)
	case !won.Won:
		return nil, errors.New("the next level comes after a win, and this level is not won")
	case g.level == g.info.Levels:
		return nil, fmt.Errorf("level %d is the last", g.level)
	}
	next, err := g.AtLevel(g.level + 1)
	if err != nil {
		return nil, err
	}
	return next.carrying(&carry{values: g.kept(won.Vars), unproved: true}), nil
}

// AfterRecord returns the game of the level after a record's. The record may be of an
// earlier revision, but its moves must win under the rules and options of g.
func (g *Game) AfterRecord(r Record) (*Game, error) {
	game, err := g.AtLevel(max(r.Level, 1))
	if err != nil {
		return nil, err
	}
	if game, err = game.carryingAnew(r); err != nil {
		return nil, err
	}
	s, err := r.begin(game)
	if err != nil {
		return nil, err
	}
	s.history = r.moves()
	if err := s.replay(game); err != nil {
		return nil, err
	}
	return s.nextGame()
}
