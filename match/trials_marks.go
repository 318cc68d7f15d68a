package match

import (
	"errors"
	"iter"
	"slices"
)

// marksAreNotes reports whether the game has marks beside some other way to play on the board or a button.
func (g *Game) marksAreNotes() bool {
	return g.info.Mark != "" && slices.ContainsFunc(g.info.Gestures, func(other Gesture) bool { return other != Mark && other != Choose })
}

// withoutMarks returns a game in which to search for the other moves.
func (g *Game) withoutMarks() *Game {
	other := *g
	other.info.Mark = ""
	other.info.Gestures = slices.DeleteFunc(slices.Clone(g.info.Gestures), func(gesture Gesture) bool { return gesture == Mark })
	return &other
}

// promising is [Game.Candidates] without the marks that are mere notes, on which a search
// would waste itself. It keeps a mark that ends or wins the game, or raises [Game.Evaluate].
func (g *Game) promising(s State) iter.Seq[Move] {
	if !g.marksAreNotes() {
		return g.Candidates(s)
	}
	return func(yield func(Move) bool) {
		before, _ := g.Evaluate(s) // a search meets this failure by itself
		for m := range g.Candidates(s) {
			if (m.Gesture != Mark || g.gains(s, m, before)) && !yield(m) {
				return
			}
		}
	}
}

// gains reports whether a move ends or wins the game, or leads to more than some worth.
func (g *Game) gains(s State, m Move, worth float64) bool {
	t := g.turn(s)
	defer t.discard()
	if t.play(m) != nil {
		return false
	}
	after, err := g.Evaluate(t.state)
	return t.state.Over || t.state.Won != s.Won || err == nil && after > worth
}

// stuckButForMarks is [trials.stuck] for a game whose marks are notes. Since one can always be
// made and taken back, a mark keeps the game going only if it scores, ends the game or makes way for another move.
func (ts *trials) stuckButForMarks() (bool, error) {
	const longestCycle = 3 // a flag, a question mark, and nothing again
	others := ts.game.withoutMarks()
	stuckIn := func(s State) (bool, error) {
		search := others.trials(s, ts.budget-ts.spent)
		search.probe = ts.probe
		stuck, err := search.stuck()
		if ts.spent += search.spent; ts.failure == nil {
			ts.failure = search.failure
		}
		ts.gaveUp = ts.gaveUp || search.gaveUp
		return stuck, err
	}
	if stuck, err := stuckIn(ts.state); !stuck {
		return false, err
	}
	for p := range ts.state.Board.Size().Points() {
		s := ts.state
		for range longestCycle {
			t := ts.game.turn(s)
			err := t.play(Move{Gesture: Mark, At: p})
			if ts.spent += t.cost(); errors.Is(err, ErrIllegal) {
				break
			}
			if errors.Is(err, ErrTimeout) {
				return false, err
			}
			// As in trials.stuck, a fault shows when its move is played, and a search that is too long proves nothing.
			if s = t.state; err != nil || ts.spent > searchSample || s.Over || s.Won != ts.state.Won || s.Score != ts.state.Score {
				return false, nil
			}
			if stuck, err := stuckIn(s); !stuck {
				return false, err
			}
		}
	}
	return true, nil
}
