package bot

import (
	"context"
	"errors"
	"slices"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/bot/internal/solve"
)

// The reasons why [Solve] has no solution.
var (
	ErrUnwinnable = solve.ErrUnwinnable
	ErrGaveUp     = solve.ErrGaveUp
	ErrChance     = solve.ErrChance
	ErrSecret     = errors.New("has secrets")
)

// Solve returns a shortest list of moves that wins from s. It gives up when ctx ends, when
// the rules have played effort times 500,000 moves, or before it takes 500 MB. Where it
// can recall what a script did with a move, that counts as a 64th of one.
//
// A shorter win may exist in a game of paths or marks, of which it tries only some, and
// where it gives up on proving the shortest for rules that read the number of moves.
func Solve(ctx context.Context, game *match.Game, s match.State, effort float64) ([]match.Move, error) {
	return new(Solutions).Solve(ctx, game, s, effort)
}

// isPuzzle reports whether a game is played for a win and not for points and, as far as
// its first moves show, has no chance and few enough paths to search through.
func isPuzzle(game *match.Game) bool {
	s, err := game.Start(0)
	if err != nil || hasSecrets(game) || game.Level() == 0 && !game.Info().Unscored {
		return false
	}
	const mostPaths = 100
	if slices.Contains(game.Info().Gestures, match.Path) && len(slices.Collect(game.Candidates(s))) > mostPaths {
		return false
	}
	_, err = solve.New(game, s).Shortest(solve.Limits{Tries: 64, Proceed: func() bool { return true }})
	return !errors.Is(err, ErrChance)
}

// A solver remembers its solutions, so that it follows one without solving again.
type solver struct {
	start   uint64            // the position that its game began at
	choices map[uint64]Choice // by position
	retired bool              // whether this game has shown that solving is no use
}

// begin starts a game. What the solver knows must not colour it, unless it is the same game again.
func (v *solver) begin(s match.State) {
	if start := fingerprint(s); start != v.start {
		*v = solver{start: start}
	}
}

// next returns what it can prove of s, with a move only if that wins. It tries for a
// shortest win first, and then follows the rules' own idea of a good position.
func (v *solver) next(game *match.Game, s match.State, o Options, clock *clock) (Choice, error) {
	first := fingerprint(s)
	if c, ok := v.choices[first]; ok || v.retired || s.Won {
		return c, nil
	}
	search := solve.New(game, s)
	win, err := o.Solutions.once(problem{game, first, o.Effort, true}, clock.part(0.5), search.Shortest)
	if errors.Is(err, ErrGaveUp) {
		win, err = o.Solutions.once(problem{game, first, o.Effort, false}, clock.part(0.8), search.Any)
	}
	if errors.Is(err, ErrGaveUp) || errors.Is(err, ErrChance) || errors.Is(err, ErrUnwinnable) {
		v.retired = !clock.timed()
		return Choice{Hopeless: errors.Is(err, ErrUnwinnable)}, nil
	}
	if v.choices == nil {
		v.choices = map[uint64]Choice{}
	}
	for i := 0; i < len(win) && err == nil; i++ {
		v.choices[fingerprint(s)] = Choice{Move: win[i], WinsIn: len(win) - i}
		s, err = game.Next(s, win[i])
	}
	return v.choices[first], err
}
