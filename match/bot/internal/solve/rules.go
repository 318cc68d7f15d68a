package solve

import (
	"errors"
	"iter"
	"slices"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/internal/engine"
	"github.com/puzzles/puzzles/match/internal/query"
	"github.com/puzzles/puzzles/match/script"
)

// rules play a game on a [position]: from memory where they can, and else by the game's own rules.
type rules struct {
	game     *match.Game
	reads    query.Reads // of game
	position *position

	// fixed are the moves to try in every position, each with a memo. It is nil if they vary.
	fixed    []match.Move
	steps    []memo[step]
	worth    *memo[float64] // or nil
	branches int            // in all memos
}

// fixedGestures are those whose candidates depend on nothing but the board's size.
var fixedGestures = []match.Gesture{match.Swipe, match.Tap, match.Column, match.Drag, match.Button}

func newRules(game *match.Game, start match.State) *rules {
	r := &rules{position: newPosition(game, start)}
	r.game = engine.Noting(game, &r.reads)
	if _, tellsQueries := game.Rules().(*script.Rules); !tellsQueries {
		return r
	}
	r.worth = &memo[float64]{}
	if !slices.ContainsFunc(game.Info().Gestures, func(g match.Gesture) bool { return !slices.Contains(fixedGestures, g) }) {
		r.fixed = slices.Collect(game.Candidates(start))
		r.steps = make([]memo[step], len(r.fixed))
	}
	return r
}

// bytes returns about how much memory the rules hold.
func (r *rules) bytes() int { return r.position.bytes + r.branches*bytesPerBranch }

// remember returns what call gives in the position. It reports whether that came from the memo.
func remember[R any](r *rules, m *memo[R], call func() (*R, error)) (result *R, recalled bool, err error) {
	leaf := m.leaf(r.position)
	if leaf != nil && leaf.result != nil {
		return leaf.result, true, nil
	}
	if m == nil || leaf != nil || r.branches > mostBranches {
		result, err = call()
		return result, false, err
	}
	t := transcript{position: r.position}
	r.reads.Watcher = t.note
	result, err = call()
	r.reads.Watcher = nil
	if err == nil && t.tooMuch {
		r.branches += m.learn(r.position, t.questions, nil)
	} else if err == nil {
		r.branches += m.learn(r.position, t.questions, result)
	}
	return result, false, err
}

// attempt is [engine.Attempt].
func (r *rules) attempt(m match.Move) (*step, error) {
	next, err := engine.Attempt(r.game, *r.position.State(), m)
	return r.stepTo(&next, err)
}

// attemptFixed is attempt for one of the fixed moves, and reports whether the step was recalled.
func (r *rules) attemptFixed(i int) (*step, bool, error) {
	return remember(r, &r.steps[i], func() (*step, error) {
		s, err := r.attempt(r.fixed[i])
		if err == nil && r.reads.Watcher != nil {
			s.state = nil // in another position, the step leads elsewhere
		}
		return s, err
	})
}

// settle is [engine.Settle]. It returns nil if the position has a move, and so stays as it is.
func (r *rules) settle() (*step, error) {
	for i := range r.fixed {
		s, _, err := r.attemptFixed(i)
		if err != nil {
			break // what a fault means here is for the game to say
		}
		if s.kind != illegal {
			return nil, nil
		}
	}
	next, err := engine.Settle(r.game, *r.position.State())
	return r.stepTo(&next, err)
}

func (r *rules) stepTo(next *match.State, err error) (*step, error) {
	rejected := errors.Is(err, match.ErrIllegal)
	switch {
	case err != nil && !rejected:
		return nil, err
	case r.reads.Chance: // also where it made the move illegal
		return nil, ErrChance
	case rejected:
		return &step{kind: illegal}, nil
	}
	return r.position.stepTo(next), nil
}

// evaluate is [match.Game.Evaluate].
func (r *rules) evaluate() (float64, error) {
	worth, _, err := remember(r, r.worth, func() (*float64, error) {
		if r.reads.Watcher != nil { // a script without an evaluate goes by the score, and asks nothing
			r.reads.Watcher(query.Query{Kind: query.Score})
		}
		worth, err := r.game.Evaluate(*r.position.State())
		return &worth, err
	})
	return *worth, err
}

// promising is [engine.Promising].
func (r *rules) promising(s match.State) iter.Seq[match.Move] { return engine.Promising(r.game, s) }
