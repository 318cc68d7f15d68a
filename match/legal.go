package match

import (
	"cmp"
	"errors"
	"iter"
	"slices"

	"github.com/puzzles/puzzles/grid"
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
// of a search, the error matches [ErrBudget].
func (g *Game) RandomMove(s State, r *Rand) (Move, error) {
	if _, lists := g.rules.(Lister); lists || slices.Contains(g.info.Gestures, Path) {
		legal, err := g.Legal(s)
		if len(legal) == 0 || err != nil && !errors.Is(err, errTooManyTrials) {
			return Move{}, cmp.Or(err, ErrIllegal)
		}
		return legal[r.IntN(len(legal))], nil
	}
	spent := 0
	for untried := slices.Collect(g.plainCandidates(s)); len(untried) > 0; untried = untried[1:] {
		i := r.IntN(len(untried))
		untried[0], untried[i] = untried[i], untried[0]
		t := g.turn(s)
		switch err := t.attempt(untried[0]); {
		case err == nil:
			return untried[0], nil
		case !errors.Is(err, ErrIllegal):
			return Move{}, &TrialError{untried[0], err}
		}
		if spent += t.cost(); spent > searchBudget {
			return Move{}, errTooManyTrials
		}
	}
	return Move{}, ErrIllegal
}

// Candidates yields the moves that fit the board of s, legal or not. Where paths are
// too many, it yields a sample of them.
func (g *Game) Candidates(s State) iter.Seq[Move] {
	return func(yield func(Move) bool) {
		for m := range g.plainCandidates(s) {
			if !yield(m) {
				return
			}
		}
		if slices.Contains(g.info.Gestures, Path) {
			g.trials(s, searchBudget).eachPath(func(m Move, _ error) bool { return yield(m) }) // a failure shows when it is played
		}
	}
}

// plainCandidates are all but the paths.
func (g *Game) plainCandidates(s State) iter.Seq[Move] {
	return func(yield func(Move) bool) {
		size, more := s.Board.Size(), true
		offer := func(m Move) { more = more && (!g.fits(m, s.Board) || yield(m)) }
		for _, gesture := range g.info.Gestures {
			switch gesture {
			case Swipe:
				for _, d := range grid.Dirs() {
					offer(Move{Gesture: Swipe, Dir: d})
				}
			case Button:
				for _, name := range g.info.Buttons {
					offer(Move{Gesture: Button, Name: name})
				}
			case Swap, Tap, Column, Drag:
				for p := range size.Points() {
					if offerAt(p, gesture, size, offer); !more {
						return
					}
				}
			}
		}
	}
}

// offerAt offers the moves of a gesture that begin at p.
func offerAt(p grid.Point, gesture Gesture, size grid.Size, offer func(Move)) {
	switch gesture {
	case Swap:
		offer(SwapMove(p, p.Step(grid.Right)))
		offer(SwapMove(p, p.Step(grid.Down)))
	case Drag:
		for _, d := range grid.Dirs() {
			for n := 1; n < size.Line(p, d).Len; n++ {
				offer(Move{Gesture: Drag, At: p, Dir: d, N: n})
			}
		}
	default:
		offer(Move{Gesture: gesture, At: p})
	}
}

// fits reports whether m is a well-formed move of this game on a board.
func (g *Game) fits(m Move, board Board) bool {
	size := board.Size()
	if !slices.Contains(g.info.Gestures, m.Gesture) || m.Dir > grid.Down || !size.Contains(m.At) {
		return false
	}
	switch m.Gesture {
	case Swap:
		neighbours := m.To == m.At.Step(grid.Right) || m.To == m.At.Step(grid.Down)
		return neighbours && size.Contains(m.To) && board.At(m.At) != Wall && board.At(m.To) != Wall
	case Column:
		return m.At.Y == 0
	case Drag:
		return m.N > 0 && m.N < size.Line(m.At, m.Dir).Len
	case Path:
		return len(m.Cells) > 0 && size.Contains(m.Cells[0])
	case Button:
		return slices.Contains(g.info.Buttons, m.Name)
	}
	return true
}
