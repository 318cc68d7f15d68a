//go:build !js

package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"os/signal"
	"runtime"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"golang.org/x/term"

	"github.com/puzzles/puzzles/cmd/internal/command/progress"
	"github.com/puzzles/puzzles/cmd/internal/command/sim"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/bot"
)

type simFlags struct {
	plan    sim.Plan
	seed    seedFlag
	network string
	versus  string
	asJSON  bool
}

func simVerb() verb {
	var f simFlags
	return verb{
		use:     "sim GAME",
		short:   "Have a bot play many games, to see how hard they are",
		example: "  puzzles sim mygame.star\n  puzzles sim 2048 --games 10\n  puzzles sim jewels --size 8 --bot random --games 10000",
		flags:   f.addTo,
		run:     f.run,
	}
}

func (f *simFlags) addTo(flags *pflag.FlagSet) {
	flags.StringVar((*string)(&f.plan.Bot.Kind), "bot", "",
		"the `NAME` of a bot: random, greedy, search, solver, or for 2048 heuristic or expectimax (default: the strongest)")
	flags.StringVar(&f.versus, "versus", "",
		"in a game for two, the `NAME` of the second side's bot; this and --bot also take bot:easy, bot and bot:hard (default: as --bot)")
	flags.IntVar(&f.plan.Games, "games", 100, "play `N` games in all, the levels in turn; without this or --seed, none is begun after 30 s")
	flags.IntVar(&f.plan.MaxMoves, "max-moves", 0, "stop a game after `N` moves (default 1000, and 100000 in 2048)")
	flags.IntVar(&f.plan.Bot.Depth, "depth", 0, fmt.Sprintf("look at most `N` moves ahead, 1 to %d (default: as the position needs)", bot.MaxDepth))
	flags.StringVar(&f.network, "network", "", "play 2048 with the network in `FILE`, from puzzles train")
	f.addShared(flags)
}

// addShared adds the flags that tune has too, with the same default and help.
func (f *simFlags) addShared(flags *pflag.FlagSet) {
	flags.Float64Var(&f.plan.Bot.Effort, "effort", 1, "think `N` times as hard as usual")
	flags.IntVar(&f.plan.Jobs, "jobs", runtime.NumCPU(), "use `N` cores")
	flags.Var(&f.seed, "seed", "the first game's seed; the others count up from it")
	flags.BoolVar(&f.asJSON, "json", false, "print JSON")
}

func (f *simFlags) run(cmd *cobra.Command, c choice) error {
	plan, err := f.planFor(c.game, cmd.Flags())
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	defer addBallast()()
	bar := progress.New(int64(plan.Games), "Playing")
	report, err := sim.Run(ctx, plan, func(games int64) { _ = bar.Set64(games) }) // a bar that cannot be drawn is no reason to stop
	_ = bar.Finish()
	switch {
	case err != nil:
		return err
	case f.asJSON:
		return json.NewEncoder(cmd.OutOrStdout()).Encode(report)
	}
	return cmp.Or(report.Print(plainText{cmd.OutOrStdout()}), report.PrintChart(cmd.OutOrStdout(), chartStyle()))
}

func chartStyle() sim.ChartStyle {
	locale := strings.ToLower(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_CTYPE"), os.Getenv("LANG")))
	return sim.ChartStyle{
		// An old console in Windows, which sets no TERM, would show the codes.
		Color: term.IsTerminal(int(os.Stdout.Fd())) && os.Getenv("NO_COLOR") == "" && cmp.Or(os.Getenv("TERM"), os.Getenv("WT_SESSION"), "dumb") != "dumb",
		ASCII: locale == "c" || locale == "posix" || strings.Contains(locale, ".") && !strings.Contains(locale, "utf"),
	}
}

func (f *simFlags) planFor(game *match.Game, flags *pflag.FlagSet) (plan sim.Plan, err error) {
	plan = f.plan
	if plan.Seed = f.seed.value; !f.seed.set {
		plan.Seed = rand.Uint64N(1e9) // short enough to type again
	}
	if !f.seed.set && !flags.Changed("games") {
		plan.Budget = 30 * time.Second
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
	if plan.Bot.Network, err = readNetwork(f.network); err != nil {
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
	if plan.MaxMoves == 0 {
		if plan.MaxMoves = 1000; game.Info().Name == "2048" {
			plan.MaxMoves = 100_000
		}
	}
	plan.Levels = []*match.Game{game}
	for n := 2; n <= game.Info().Levels && !flags.Changed("level"); n++ {
		level, _ := game.AtLevel(n) // it is in range
		plan.Levels = append(plan.Levels, level)
	}
	return plan, nil
}

func readNetwork(path string) (*bot.Network, error) {
	if path == "" {
		return nil, nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	network, err := bot.ReadNetwork(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return network, nil
}
