package match

import (
	"cmp"
	"errors"
	"iter"
	"slices"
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
	if _, lists := g.rules.(Lister); err == nil && !lists && !s.Over && g.SamplesCarries(s) {
		err = errTooManyCarries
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

// RandomMove returns one of the legal moves, all equally likely, without trying the
// others. If there is none, the error is [ErrIllegal]. If it finds none within the budget
// of a search, the error matches [ErrBudget]. It picks a [Mark] only if nothing else is legal.
func (g *Game) RandomMove(s State, r *Rand) (Move, error) {
	m, _, err := g.randomTrial(s, r)
	return m, err
}

// randomTrial is [Game.RandomMove] with the turn that played the move, or nil if it came from a list.
func (g *Game) randomTrial(s State, r *Rand) (Move, *Turn, error) {
	if g.marksAreNotes() {
		if m, t, err := g.withoutMarks().randomTrial(s, r); !errors.Is(err, ErrIllegal) {
			return m, t, err
		}
	}
	if _, lists := g.rules.(Lister); lists || slices.Contains(g.info.Gestures, Path) {
		legal, err := g.Legal(s)
		if len(legal) == 0 || err != nil && !errors.Is(err, errTooManyTrials) && !errors.Is(err, errTooManyCarries) {
			return Move{}, nil, cmp.Or(err, ErrIllegal)
		}
		return legal[r.IntN(len(legal))], nil, nil
	}
	spent := 0
	for untried := slices.Collect(g.plainCandidates(s)); len(untried) > 0; untried = untried[1:] {
		i := r.IntN(len(untried))
		untried[0], untried[i] = untried[i], untried[0]
		t := g.turn(s)
		switch err := t.attempt(untried[0]); {
		case err == nil:
			return untried[0], t, nil
		case !errors.Is(err, ErrIllegal):
			return Move{}, nil, &TrialError{untried[0], err}
		}
		if spent += t.cost(); spent > searchBudget {
			return Move{}, nil, errTooManyTrials
		}
	}
	if g.SamplesCarries(s) {
		return Move{}, nil, errTooManyCarries
	}
	return Move{}, nil, ErrIllegal
}

// Allows reports whether the rules would take a move in s, and how many steps it cost to find
// out; see [Turn.Spend]. It allows a move on which they fail, whose fault shows when it is played.
func (g *Game) Allows(s State, m Move) (allowed bool, steps int) {
	t := g.turn(s)
	err := t.attempt(m)
	return !errors.Is(err, ErrIllegal), t.cost()
}

// Candidates yields the moves that fit s, legal or not. Where paths or
// carries are too many, it yields a sample of them.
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
