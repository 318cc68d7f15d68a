package match

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"
)

// Replay returns a session at the record's end, having checked every move.
func (r Record) Replay(rules Rules) (*Session, error) {
	return r.ReplayContext(context.Background(), rules)
}

// ReplayContext is [Record.Replay], but gives up with the error of ctx when that ends.
func (r Record) ReplayContext(ctx context.Context, rules Rules) (*Session, error) {
	r.Moves, r.packed = nil, r.moves() // packed once, for all that follows
	if err := r.checkTimes(); err != nil {
		return nil, err
	}
	if err := r.checkCarry(ctx, rules); err != nil {
		return nil, cmp.Or(ctx.Err(), err)
	}
	s, err := r.open(rules)
	if err != nil {
		return nil, err
	}
	game := *s.game
	game.halted = ctx.Err
	// A halt in the search for a legal move shows in no other error.
	err = s.replay(&game)
	if err = cmp.Or(ctx.Err(), s.timingError(r), err); err != nil {
		return nil, err
	}
	s.clock = r.Clock
	return s, nil
}

// checkCarry replays the earlier levels of a ranked record, before any rule sees the values that it states.
func (r Record) checkCarry(ctx context.Context, rules Rules) error {
	if r.carry == nil || r.Changed {
		return nil
	}
	stated, err := r.NewGame(rules)
	if err != nil {
		return err
	}
	game := *stated
	game.halted = ctx.Err
	return game.prove(r.carry)
}

func (r Record) checkTimes() error {
	var last time.Duration
	for i, move := range r.moves().from(0) {
		switch {
		case i > 0 && move.When < last:
			return fmt.Errorf("move %d is timed before the one that it follows", i+1)
		case r.Limit > 0 && move.When >= r.Limit:
			return errors.New("the record has a move after the time was up")
		}
		last = move.When
	}
	return nil
}

// replay goes through all of history, as [Game.Next] would. But the search for a
// legal move, which follows each move and often costs more, is put off: when the
// next move of history is legal, there is one.
func (s *Session) replay(game *Game) error {
	if s.history.len == 0 {
		return nil
	}
	last, next := game.turn(s.state), new(Turn)
	if err := last.attempt(s.history.at(0).Move); err != nil {
		return s.moveError(0, err)
	}
	follow := func(m Move) error {
		*next = Turn{game: game, state: last.state}
		return next.attempt(m)
	}
	for i, move := range s.history.from(1) {
		err := follow(move.Move)
		if errors.Is(err, ErrIllegal) { // a rescue may have come between
			if err := last.settle(nil); err != nil {
				return err
			}
			err = follow(move.Move)
		}
		if err != nil {
			return s.moveError(i, err)
		}
		s.arrive(last.state)
		last, next = next, last
	}
	if err := last.settle(nil); err != nil {
		return err
	}
	s.arrive(last.state)
	return nil
}
