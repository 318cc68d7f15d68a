package match

import (
	"errors"
	"fmt"
	"math/bits"
)

// A search for legal moves is bounded by counted steps, so it ends alike on every
// machine. Whether a game is over can rest on these numbers, so they never shrink.
const (
	// searchBudget is a few seconds' work.
	searchBudget = 100_000_000
	// searchSample is the work after which a search can tell what all of it would cost.
	searchSample = 4_000_000
	// stepsToCall is the cost of a call to the rules that does nothing.
	stepsToCall = 30
)

var errTooManyTrials = fmt.Errorf("%w: trying every move would take more than 100,000,000 steps, so the game cannot tell "+
	"which are legal or when none is left; reject a move before doing its work, or use a smaller board", ErrBudget)

// cost returns the steps that the turn has taken, with those of copying its boards.
func (t *Turn) cost() int {
	cost := stepsToCall + t.steps + bits.OnesCount8(t.owns.layers)*t.Size().Area()/2
	for _, copied := range [...]bool{t.owns.board, t.owns.floor} {
		if copied {
			cost += t.Size().Area() / 2
		}
	}
	return cost
}

// trials are one search for the legal moves of a position, by trying them.
type trials struct {
	game  *Game
	state State
	probe probe

	budget, spent int
	tried, total  int // moves; the total is counted only when it is needed
	gaveUp        bool
	failure       error // the first that [trials.stuck] met
}

func (g *Game) trials(s State, budget int) *trials {
	return &trials{game: g, state: s, probe: ifLegal, budget: budget}
}

// stuck reports whether the rules reject every move. A move on which they fail is
// not rejected: its fault shows when it is played, and not before. A game with too
// many moves to try is not stuck either.
//
// A move that times out tells nothing, so it is the error unless another settles the matter.
func (ts *trials) stuck() (bool, error) {
	if ts.game.marksAreNotes() {
		return ts.stuckButForMarks()
	}
	const mostTimeouts = 2
	timeouts, found := 0, false
	all := ts.each(func(_ Move, failure error) bool {
		if ts.failure == nil {
			ts.failure = failure
		}
		if found = !errors.Is(failure, ErrTimeout); !found {
			timeouts++
		}
		return !found && timeouts < mostTimeouts
	})
	if timeouts > 0 && !found {
		return false, ts.failure
	}
	return all, nil
}

// each calls yield with each move that the rules do not reject, and their failure if
// any, until it returns false. It reports whether that left none out.
func (ts *trials) each(yield func(Move, error) bool) bool {
	g, s := ts.game, ts.state
	if s.Over {
		return true
	}
	if lister, ok := g.rules.(Lister); ok && g.choices(s) == nil {
		for m := range lister.Legal(g.turn(s)) {
			if m.Gesture != Tick && (m.Gesture != Mark || g.info.Mark != "") && !yield(m, nil) {
				return false
			}
		}
		return g.TickInterval(s) == 0 || yield(Move{Gesture: Tick}, nil)
	}
	try := func(m Move, err error) bool {
		if ts.gaveUp = !ts.affordable(); ts.gaveUp {
			return false
		}
		if err == nil {
			t := g.turn(s)
			t.probe = ts.probe
			err = t.play(m)
			ts.tried, ts.spent = ts.tried+1, ts.spent+t.cost()+len(m.Cells)
			t.discard()
		}
		return errors.Is(err, ErrIllegal) || yield(m, err)
	}
	for m := range g.plainCandidates(s) {
		if !try(m, nil) {
			return false
		}
	}
	return (!g.offersPaths(s) || ts.eachPath(try)) && !g.samplesRelocations(s)
}

// affordable reports whether the whole search fits its budget, at the rate so far. So
// a search that is far too long ends soon, and not when the budget is used up.
func (ts *trials) affordable() bool {
	if ts.spent <= searchSample {
		return ts.spent <= ts.budget
	}
	if ts.total == 0 {
		for range ts.game.plainCandidates(ts.state) {
			ts.total++
		}
		if ts.game.offersPaths(ts.state) {
			ts.total += ts.state.Board.Size().Area() // at least one from each cell
		}
	}
	return int64(ts.spent)*int64(max(ts.total, ts.tried)) <= int64(ts.budget)*int64(ts.tried)
}
