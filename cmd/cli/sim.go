//go:build !js

package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"golang.org/x/term"

	"github.com/puzzles/puzzles/cmd/internal/command/progress"
	"github.com/puzzles/puzzles/cmd/internal/command/sim"
	"github.com/puzzles/puzzles/match/bot"
)

type simFlags struct {
	playtestFlags
	network string
}

func simVerb() verb {
	var f simFlags
	return verb{
		use:       "sim GAME",
		short:     "Have a bot play many games, to see how hard they are",
		example:   "  puzzles sim mygame.star\n  puzzles sim 2048 --games 10\n  puzzles sim jewels --size 8 --bot random --games 10000",
		flags:     f.addTo,
		allLevels: true,
		run:       f.run,
	}
}

func (f *simFlags) addTo(flags *pflag.FlagSet) {
	flags.IntVar(&f.plan.Games, "games", 100, "play `N` games in all, the levels in turn; without this or --seed, none is begun after 30 s")
	f.playtestFlags.addTo(flags)
	flags.StringVar(&f.versus, "versus", "",
		"in a game for two, the `NAME` of the second side's bot; this and --bot also take bot:easy, bot and bot:hard (default: as --bot)")
	flags.StringVar(&f.network, "network", "", "play 2048 with the network in `FILE`, from puzzles train")
}

func (f *simFlags) run(cmd *cobra.Command, c choice) error {
	network, err := readNetwork(f.network)
	if err != nil {
		return err
	}
	if f.plan.Bot.Network = network; !f.seed.set && !cmd.Flags().Changed("games") {
		f.plan.Budget = 30 * time.Second
	}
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
