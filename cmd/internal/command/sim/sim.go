// Package sim has a bot play many games on all cores, and sums up how they went.
package sim

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/bot"
)

// A Plan says what to play. Game i has the seed Seed+i, and the levels take turns.
type Plan struct {
	Levels   []*match.Game
	Bot      bot.Options // with its Kind set
	Second   bot.Options // in a game for two, where Bot has the first side
	BotNames [2]string   // of those two
	Seed     uint64
	Games    int
	MaxMoves int // of one game
	Jobs     int
	// Budget, unless 0, is the time after which no game is begun, once each level has had one.
	Budget time.Duration
}

// A run is a plan under way.
type run struct {
	Plan
	began             time.Time
	claimed, finished atomic.Int64 // games

	mu      sync.Mutex
	tallies []tally // by level

	solutions []*Solution // by level; each is written by one goroutine
}

// Run plays until all games are over or ctx ends, and reports those that finished. Now
// and then it tells progress how many that is.
func Run(ctx context.Context, plan Plan, progress func(games int64)) (Report, error) {
	plan.Bot.Solutions = new(bot.Solutions) // so that a level is solved once, for all games and jobs
	plan.Levels = plan.Carrying(ctx)
	r := &run{Plan: plan, began: time.Now(), tallies: make([]tally, len(plan.Levels)), solutions: make([]*Solution, len(plan.Levels))}
	working, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	var workers sync.WaitGroup
	for range min(plan.Jobs, plan.Games) {
		workers.Go(func() {
			if err := r.work(working); err != nil {
				fail(err)
			}
		})
	}
	done := make(chan struct{})
	go func() { workers.Wait(); close(done) }()
	for tick, running := time.Tick(100*time.Millisecond), true; running; progress(r.finished.Load()) {
		select {
		case <-tick:
		case <-done:
			running = false
		}
	}
	if err := context.Cause(working); err != nil && ctx.Err() == nil {
		return Report{}, err
	}
	report := r.report()
	err := r.solveRest(ctx)
	for i, solution := range r.solutions {
		report.Levels[i].Solution = solution
	}
	report.Interrupted = ctx.Err() != nil
	return report, err
}

// work plays games until none is left.
func (r *run) work(ctx context.Context) error {
	bots, tallies := make([]*bot.Bot, len(r.Levels)), make([]tally, len(r.Levels))
	defer r.merge(tallies)
	for i, game := range r.Levels {
		var err error
		if bots[i], err = bot.New(game, r.Bot, 0); err != nil {
			return err
		}
	}
	// A game may take microseconds, so where there are very many, claim several at a time.
	batch := int64(min(r.Games/(1000*r.Jobs)+1, 256))
	for {
		end := r.claimed.Add(batch)
		first, end := end-batch, min(end, int64(r.Games))
		if first >= end || r.Budget > 0 && first >= int64(len(bots)) && time.Since(r.began) > r.Budget {
			return nil
		}
		for i := first; i < end; i++ {
			level, seed := i%int64(len(bots)), r.Seed+uint64(i)
			if i == level { // before its first game, so that an interruption leaves no level played but unsolved
				if err := r.solve(ctx, int(level)); err != nil {
					return err
				}
			}
			result, err := r.play(ctx, bots[level], int(level), seed)
			if err != nil {
				return fmt.Errorf("%w\nThat was after move %d of %s", err, result.Moves, r.replay(int(level), seed))
			}
			tallies[level].add(result, seed)
		}
		r.finished.Add(end - first)
	}
}

// replay returns the flags that start a game again.
func (r *run) replay(level int, seed uint64) string {
	if carried := r.Levels[level].Carried(); len(carried) > 0 {
		return fmt.Sprintf("--level %d --seed %d, carrying %.200s", r.Levels[level].Level(), seed, strings.TrimPrefix(fmt.Sprint(carried), "map"))
	}
	if n := r.Levels[level].Level(); n > 0 {
		return fmt.Sprintf("--level %d --seed %d", n, seed)
	}
	return fmt.Sprint("--seed ", seed)
}

func (r *run) merge(tallies []tally) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for i, t := range tallies {
		r.tallies[i].merge(t)
	}
}
