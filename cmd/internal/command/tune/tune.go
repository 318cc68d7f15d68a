// Package tune finds, for each level of a script, the value of a var at which a bot wins a given share of its games.
package tune

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/command/suggest"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/bot"
	"github.com/puzzles/puzzles/match/script"
)

// A Plan says what to tune.
type Plan struct {
	Levels   []*match.Game
	Targets  []float64 // the share of games to win, for each of Levels
	Var      string
	Range    *Range      // of the values to try, or nil to choose it by each level's own value
	Bot      bot.Options // with its Kind set
	Seed     uint64
	MaxMoves int // of one game
	Jobs     int
	Games    int // about the most for one level
	// Budget, unless 0, is about the most time that the games of one level take, added up over all jobs.
	Budget time.Duration
}

// A Range is the whole numbers from Low to High, both included.
type Range struct{ Low, High int }

func (r Range) clamp(value int) int { return min(max(value, r.Low), r.High) }

// A run is a plan under way.
type run struct {
	Plan
	jobs chan struct{} // holds a token for each game being played

	mu       sync.Mutex
	done     []float64 // how far each level is, from 0 to 1
	progress func(share float64)
}

// Run tunes levels until all are done or ctx ends, and reports those that are done. With
// an error, it reports them too. Now and then it tells progress how far it is, from 0 to 1.
func Run(ctx context.Context, plan Plan, progress func(share float64)) (Report, error) {
	plan.Bot.Solutions = new(bot.Solutions)
	r := &run{Plan: plan, jobs: make(chan struct{}, plan.Jobs), done: make([]float64, len(plan.Levels)), progress: progress}
	report, began := Report{Game: plan.Levels[0].Info().Name, Var: plan.Var, Bot: plan.Bot.Kind, Seed: plan.Seed, Levels: []Level{}}, time.Now()
	working, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	results := make([]*Level, len(plan.Levels))
	tuneLevel := func(i int, known Direction) Direction {
		s := r.newSearch(i, known)
		if level, err := s.run(working); err != nil {
			fail(err)
		} else {
			results[i] = &level
		}
		r.advance(i, 1)
		return s.easier
	}
	// Levels go one by one until one shows which way is easier, which spares the others those games.
	var tuners sync.WaitGroup
	turns := make(chan struct{}, plan.Jobs)
	for i := 0; i < len(results) && working.Err() == nil; i++ {
		if report.Easier == unknown {
			report.Easier = tuneLevel(i, unknown)
			continue
		}
		turns <- struct{}{}
		tuners.Go(func() {
			tuneLevel(i, report.Easier)
			<-turns
		})
	}
	tuners.Wait()
	for _, level := range results {
		if level != nil {
			report.Levels = append(report.Levels, *level)
		}
	}
	report.Seconds, report.unscored = time.Since(began).Seconds(), plan.Levels[0].Info().Unscored
	if report.Interrupted = ctx.Err() != nil; report.Interrupted {
		return report, nil
	}
	return report, context.Cause(working)
}

func (r *run) advance(level int, share float64) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.done[level] = max(r.done[level], min(share, 1))
	sum := 0.0
	for _, done := range r.done {
		sum += done
	}
	r.progress(sum / float64(len(r.done)))
}

// Check says why the plan's var cannot be tuned, as far as that shows without playing.
func (p Plan) Check() error {
	info := p.Levels[0].Info()
	if _, ok := p.Levels[0].Rules().(*script.Rules); !ok {
		return fmt.Errorf("%s is written in Go, and only a script has vars to tune", info.Name)
	}
	if info.Unwinnable {
		return fmt.Errorf("%s never calls g.win, so it has no share of wins to tune", info.Name)
	}
	for _, game := range p.Levels {
		if _, err := startingValue(game, p.Var); err != nil {
			return err
		}
		if slices.Contains(info.Keep, p.Var) && game.Level() > 1 {
			return fmt.Errorf("%s is in keep, so each level starts with what the one before left of it\nTune it for the first alone: --level 1", p.Var)
		}
	}
	if !slices.ContainsFunc(p.Levels, func(game *match.Game) bool { return !overwrites(game, p.Var) }) {
		return fmt.Errorf("setup overwrites g.v.%s, so its starting value has no effect\nTake that out of setup, and give the value in vars={%q: 20} of game() or of each level()", p.Var, p.Var)
	}
	return nil
}

// startingValue returns what a script gives a var at the game's level.
func startingValue(game *match.Game, name string) (int, error) {
	vars := game.Rules().(*script.Rules).Vars(game.Level())
	text, ok := vars[name]
	if !ok {
		names := slices.Sorted(maps.Keys(vars))
		cure := "Its vars are: " + strings.Join(names, ", ")
		if nearest, ok := suggest.Nearest(name, names); ok {
			cure = fmt.Sprintf("Did you mean %s?", nearest)
		} else if len(names) == 0 {
			cure = fmt.Sprintf("Declare it with game(..., vars={%q: 20}), and use it as g.v.%s.", name, name)
		}
		return 0, fmt.Errorf("%s has no var %q\n%s", game.Info().Name, name, cure)
	}
	value, err := strconv.ParseInt(text, 10, 32)
	if errors.Is(err, strconv.ErrRange) {
		return 0, fmt.Errorf("%s is %.40s%s, which is too large to tune", name, text, atLevel(game))
	} else if err != nil {
		return 0, fmt.Errorf("%s is %.40s%s, which is no whole number\nOnly whole numbers are tuned. For a fraction, keep it in hundredths", name, text, atLevel(game))
	}
	return int(value), nil
}

func atLevel(game *match.Game) string {
	if game.Level() == 0 {
		return ""
	}
	return fmt.Sprint(" at level ", game.Level())
}

// overwrites reports whether setup leaves no trace of a var's starting value.
func overwrites(game *match.Game, name string) bool {
	start, _ := startingValue(game, name) // Check has seen it
	first, err := game.WithVar(name, strconv.Itoa(start)).Start(0)
	return err == nil && !slices.ContainsFunc([]int{start + 1, start / 2, 2*start + 10, 10*start + 1000}, func(value int) bool {
		other, err := game.WithVar(name, strconv.Itoa(value)).Start(0)
		return err != nil || !other.Equal(first)
	})
}
