package sim

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/puzzles/puzzles/match/bot"
)

// solveRest solves the levels that had no game.
func (r *run) solveRest(ctx context.Context) error {
	faults, slots := make([]error, len(r.Levels)), make(chan struct{}, r.Jobs)
	var solvers sync.WaitGroup
	for level := range r.Levels {
		if r.solutions[level] == nil {
			slots <- struct{}{}
			solvers.Go(func() {
				defer func() { <-slots }()
				faults[level] = r.solve(ctx, level)
			})
		}
	}
	solvers.Wait()
	return errors.Join(faults...)
}

// solve keeps what the solver makes of a level's first game, if the solver is the bot.
func (r *run) solve(ctx context.Context, level int) error {
	if r.Bot.Kind != bot.Solver {
		return nil
	}
	solution := &Solution{Verdict: interrupted}
	if r.solutions[level] = solution; ended(ctx) {
		return nil
	}
	game := r.Levels[level]
	start, err := game.Start(r.Seed + uint64(level))
	if err != nil {
		return err
	}
	switch moves, err := r.Bot.Solutions.Solve(ctx, game, start, r.Bot.Effort); {
	case err == nil:
		solution.Verdict = solved
		for _, m := range moves {
			solution.Moves = append(solution.Moves, m.String())
		}
	case errors.Is(err, bot.ErrGaveUp) && ended(ctx):
	case errors.Is(err, bot.ErrGaveUp), errors.Is(err, bot.ErrUnwinnable), errors.Is(err, bot.ErrChance), errors.Is(err, bot.ErrSecret):
		solution.Verdict = err.Error()
	default:
		return fmt.Errorf("%w\nThat was in solving %s", err, r.replay(level, r.Seed+uint64(level)))
	}
	return nil
}

func ended(ctx context.Context) bool { return ctx.Err() != nil }
