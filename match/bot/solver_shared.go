package bot

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/bot/internal/solve"
)

// Solutions remember what the solver has made of positions, so that bots which share
// them solve each once; see [Options]. The zero value is ready, and goroutines may share it.
type Solutions struct {
	mu    sync.Mutex
	known map[problem]*solution
}

// mostSolutions bounds [Solutions] where each game has an opening of its own.
const mostSolutions = 10_000

// A problem is all that decides the result of a search that has no deadline.
type problem struct {
	game     *match.Game
	position uint64
	effort   float64
	shortest bool
}

// A solution is the result of one search: a win, or why there is none.
type solution struct {
	lock chan struct{} // full while a goroutine reads the solution, or searches for it
	done bool
	win  []match.Move
	err  error
}

// Solve is [Solve], for a position that may have been solved before.
func (c *Solutions) Solve(ctx context.Context, game *match.Game, s match.State, effort float64) ([]match.Move, error) {
	switch {
	case game.TwoSided():
		return nil, errTwoSides
	case hasSecrets(game):
		return nil, ErrSecret
	}
	return c.once(problem{game, fingerprint(s), effort, true}, newClock(ctx), solve.New(game, s).Shortest)
}

// once returns the result of a search, and makes it only if no other goroutine has.
func (c *Solutions) once(p problem, clock *clock, search func(solve.Limits) ([]match.Move, error)) ([]match.Move, error) {
	v := c.placeFor(p)
	select {
	case v.lock <- struct{}{}:
		defer func() { <-v.lock }()
	case <-clock.ctx.Done():
		return nil, ErrGaveUp
	}
	if !v.done {
		v.win, v.err = search(solve.Limits{Tries: int(500_000 * p.effort), Proceed: clock.proceed})
		v.done = clock.proceed() && !errors.Is(v.err, match.ErrTimeout) // or else another try may give another result
	}
	return slices.Clone(v.win), v.err
}

// placeFor returns the place for a problem's solution. Nil Solutions keep none.
func (c *Solutions) placeFor(p problem) *solution {
	v := &solution{lock: make(chan struct{}, 1)}
	if c == nil {
		return v
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if kept, ok := c.known[p]; ok {
		return kept
	}
	if c.known == nil {
		c.known = map[problem]*solution{}
	}
	if len(c.known) < mostSolutions {
		c.known[p] = v
	}
	return v
}

var errTwoSides = errors.New("has two sides")
