package match

import (
	"cmp"
	"errors"
	"slices"
	"sync"
)

// RandomMove returns one of the legal moves, all equally likely, without trying the
// others. If there is none, the error is [ErrIllegal]. If it finds none within the budget
// of a search, the error matches [ErrBudget]. It picks a [Mark] only if nothing else is legal.
func (g *Game) RandomMove(s State, r *Rand) (Move, error) {
	m, trial, err := g.randomTrial(s, r)
	if trial != nil {
		trial.discard()
	}
	return m, err
}

// randomTrial is [Game.RandomMove] with the turn that played the move, or nil if it came from a list.
func (g *Game) randomTrial(s State, r *Rand) (Move, *Turn, error) {
	if g.marksAreNotes() {
		if m, t, err := g.withoutMarks().randomTrial(s, r); !errors.Is(err, ErrIllegal) {
			return m, t, err
		}
	}
	if _, lists := g.rules.(Lister); !lists && !slices.Contains(g.info.Gestures, Path) {
		return g.tryAtRandom(s, r)
	}
	legal, err := g.Legal(s)
	if len(legal) == 0 || err != nil && !errors.Is(err, errTooManyTrials) && !errors.Is(err, errTooManyRelocations) {
		return Move{}, nil, cmp.Or(err, ErrIllegal)
	}
	return legal[r.IntN(len(legal))], nil, nil
}

// idleLists hold the candidates of [Game.tryAtRandom], which are far larger than a board.
var idleLists = sync.Pool{New: func() any { return new([]Move) }}

// tryAtRandom attempts the candidates in a random order, and returns the first that is legal.
func (g *Game) tryAtRandom(s State, r *Rand) (Move, *Turn, error) {
	list := idleLists.Get().(*[]Move)
	defer idleLists.Put(list)
	*list = slices.AppendSeq((*list)[:0], g.plainCandidates(s))
	spent := 0
	for untried := *list; len(untried) > 0; untried = untried[1:] {
		i := r.IntN(len(untried))
		untried[0], untried[i] = untried[i], untried[0]
		t := g.turn(s)
		switch err := t.attempt(untried[0]); {
		case err == nil:
			return untried[0], t, nil
		case !errors.Is(err, ErrIllegal):
			return Move{}, nil, &TrialError{untried[0], err}
		}
		spent += t.cost()
		if t.discard(); spent > searchBudget {
			return Move{}, nil, errTooManyTrials
		}
	}
	if g.samplesRelocations(s) {
		return Move{}, nil, errTooManyRelocations
	}
	return Move{}, nil, ErrIllegal
}
