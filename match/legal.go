package match

import (
	"errors"
	"iter"
)

// Legal returns the moves that can be played in s. Where paths are too many to
// list, it returns a sample of them.
//
// Moves on which the rules fail are left out, and the first is the error, a
// [*TrialError]. One that is over budget ends the search. So does the budget of the
// search itself, with an error that matches [ErrBudget]. After an [ErrTimeout] there
// is no list.
func (g *Game) Legal(s State) (moves []Move, err error) {
	search := g.trials(s, searchBudget)
	search.each(func(m Move, failure error) bool {
		switch {
		case failure == nil:
			moves = append(moves, m)
		case errors.Is(failure, ErrTimeout):
			moves, err = nil, &TrialError{m, failure}
		case err == nil:
			err = &TrialError{m, failure}
		}
		return !errors.Is(failure, ErrBudget)
	})
	if search.gaveUp && err == nil {
		err = errTooManyTrials
	}
	if _, lists := g.rules.(Lister); err == nil && !lists && !s.Over && g.samplesRelocations(s) {
		err = errTooManyRelocations
	}
	return moves, err
}

// A TrialError is a failure of the rules when the engine tried a move to see if it is legal.
type TrialError struct {
	Move Move
	Err  error
}

func (e *TrialError) Error() string { return e.Err.Error() }

// Unwrap returns the failure.
func (e *TrialError) Unwrap() error { return e.Err }

// Allows reports whether the rules would take a move in s, and how many steps it cost to find
// out; see [Turn.Spend]. It allows a move on which they fail, whose fault shows when it is played.
func (g *Game) Allows(s State, m Move) (allowed bool, steps int) {
	t := g.turn(s)
	defer t.discard()
	t.probe = ifRejected
	err := t.attempt(m)
	return !errors.Is(err, ErrIllegal), t.cost()
}

// Candidates yields the moves that fit s, legal or not. Where paths or
// relocations are too many, it yields a sample of them.
func (g *Game) Candidates(s State) iter.Seq[Move] {
	return func(yield func(Move) bool) {
		for m := range g.plainCandidates(s) {
			if !yield(m) {
				return
			}
		}
		if g.offersPaths(s) {
			g.trials(s, searchBudget).eachPath(func(m Move, _ error) bool { return yield(m) }) // a failure shows when it is played
		}
	}
}
