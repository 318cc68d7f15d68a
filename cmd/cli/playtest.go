//go:build !js

package cli

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"runtime"

	"github.com/spf13/pflag"

	"github.com/puzzles/puzzles/cmd/internal/command/sim"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/bot"
)

// playtestFlags are those of the commands in which a bot plays many games: sim and tune.
type playtestFlags struct {
	plan   sim.Plan
	seed   seedFlag
	versus string // only sim has this flag
	asJSON bool
}

func (f *playtestFlags) addTo(flags *pflag.FlagSet) {
	flags.StringVar((*string)(&f.plan.Bot.Kind), "bot", "",
		"the `NAME` of a bot: random, greedy, search, solver, or for 2048 heuristic or expectimax (default: the strongest)")
	flags.IntVar(&f.plan.MaxMoves, "max-moves", 0, fmt.Sprintf("stop a game after `N` moves (default %d, or more in a long game such as 2048)", usualMaxMoves))
	flags.IntVar(&f.plan.Bot.Depth, "depth", 0, fmt.Sprintf("look at most `N` moves ahead, 1 to %d (default: as the position needs)", bot.MaxDepth))
	flags.Float64Var(&f.plan.Bot.Effort, "effort", 1, "think `N` times as hard as usual")
	flags.IntVar(&f.plan.Jobs, "jobs", runtime.NumCPU(), "use `N` cores")
	flags.Var(&f.seed, "seed", "the first game's seed; the others count up from it")
	flags.BoolVar(&f.asJSON, "json", false, "print JSON")
}

const usualMaxMoves = 1000

func (f *playtestFlags) planFor(game *match.Game, flags *pflag.FlagSet) (plan sim.Plan, err error) {
	plan = f.plan
	if plan.Seed = f.seed.value; !f.seed.set {
		plan.Seed = rand.Uint64N(1e9) // short enough to type again
	}
	for name, value := range map[string]float64{
		"games": float64(plan.Games), "max-moves": float64(plan.MaxMoves), "depth": float64(plan.Bot.Depth), "effort": plan.Bot.Effort,
	} {
		if flags.Changed(name) && value <= 0 {
			return plan, usagef("--%s must be above 0, not %g", name, value)
		}
	}
	if err := checkJobs(plan.Jobs); err != nil {
		return plan, err
	}
	if err := f.seatBots(game, &plan); err != nil {
		return plan, err
	}
	b, err := bot.New(game, plan.Bot, 0)
	if err != nil {
		return plan, usagef("--%w", err)
	}
	plan.Bot.Kind = b.Kind()
	plan.MaxMoves = cmp.Or(plan.MaxMoves, game.Info().PlaytestMoves, usualMaxMoves)
	plan.Levels = []*match.Game{game}
	for n := 2; n <= game.Info().Levels && !flags.Changed("level"); n++ {
		level, _ := game.AtLevel(n) // it is in range
		plan.Levels = append(plan.Levels, level)
	}
	return plan, nil
}
