//go:build !js

package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/puzzles/puzzles/cmd/internal/command/progress"
	"github.com/puzzles/puzzles/cmd/internal/command/tune"
	"github.com/puzzles/puzzles/cmd/internal/system/plural"
	"github.com/puzzles/puzzles/match"
)

type tuneFlags struct {
	playtest                  playtestFlags
	name, win, levels, values string
	options                   map[string]string
	write                     bool
}

func tuneVerb() verb {
	var f tuneFlags
	return verb{
		use:   "tune GAME --var NAME",
		short: "Find the value of a var at which a bot wins each level as often as you want",
		example: "  puzzles tune jelly --var moves_left --win 0.6 --bot greedy\n" +
			"  puzzles tune mygame.star --var moves_left --win 0.9:0.35 --write\n" +
			"  puzzles tune mygame.star --var goal --level 4-6 --win 0.7,0.4,0.8",
		flags: f.addTo,
		run:   f.run,
	}
}

func (f *tuneFlags) addTo(flags *pflag.FlagSet) {
	flags.StringVar(&f.name, "var", "", "the `NAME` of the var to tune, a whole number in vars")
	flags.StringVar(&f.win, "win", "0.6", "the `SHARE` of games to win: one for all levels, a curve such as 0.9:0.35, or a list with one for each")
	flags.StringVar(&f.levels, "level", "", "tune only level `N`, or a range such as 11-20")
	flags.BoolVar(&f.write, "write", false, "put the values and the stars into the script")
	flags.StringVar(&f.values, "range", "", "try only the values `LOW:HIGH` (default: from 0 up)")
	flags.StringToStringVar(&f.options, "option", nil, "set a game's option that has the name of a flag here, as `NAME=VALUE`")
	flags.Lookup("option").DefValue = "" // which the help would show as []
	flags.IntVar(&f.playtest.plan.Games, "games", 3000, "play about `N` games a level; without this, a slow game gets as many as fit in 12 s of one core")
	f.playtest.addTo(flags)
}

func (f *tuneFlags) run(cmd *cobra.Command, c choice) error {
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	c.output.SendTo(func(string) {}) // thousands of games would print
	plan, err := f.planFor(ctx, cmd.Flags(), c)
	if err != nil {
		return err
	}
	var writer *tune.Writer
	if f.write {
		if c.entry.Path == "" {
			return usagef("%s is built in, so --write has no file to change\nMake a copy, and tune that: puzzles new mygame --from %[1]s", c.entry.Name)
		}
		if writer, err = tune.NewWriter(c.entry.Path, plan); err != nil {
			return err
		}
	}
	defer addBallast()()
	bar := progress.New(100, "Tuning")
	report, err := tune.Run(ctx, plan, func(share float64) { _ = bar.Set(min(int(100*share), 99)) }) // a bar that cannot be drawn is no reason to stop
	_ = bar.Finish()
	if err != nil && len(report.Levels) == 0 {
		return err
	}
	if tuned := report.Tuned(); writer != nil && len(tuned) > 0 { // before printing, which a closed pipe would end
		done, writeErr := writeTuned(writer, tuned, c.entry.Path)
		defer fmt.Fprint(plainText{cmd.ErrOrStderr()}, done)
		err = errors.Join(err, writeErr)
	}
	return errors.Join(f.print(cmd.OutOrStdout(), report), report.Err(), err)
}

func (f *tuneFlags) print(out io.Writer, report tune.Report) error {
	if f.playtest.asJSON {
		return json.NewEncoder(out).Encode(report)
	}
	return report.Print(plainText{out})
}

// writeTuned puts levels into a script, and returns a line that says so.
func writeTuned(writer *tune.Writer, levels []tune.Level, path string) (done string, err error) {
	changed, err := writer.Write(levels)
	if err != nil {
		return "", fmt.Errorf("nothing was written: %w", err)
	}
	if len(changed) > 0 {
		err = fmt.Errorf("these levels were edited meanwhile, and are left as they are: %s", strings.Trim(fmt.Sprint(changed), "[]"))
	}
	if n := len(levels) - len(changed); n > 0 {
		done = fmt.Sprintf("Wrote %s to %s.\n", plural.Count(n, "value"), path)
	}
	return done, err
}

func (f *tuneFlags) planFor(ctx context.Context, flags *pflag.FlagSet, c choice) (plan tune.Plan, err error) {
	if f.name == "" {
		return plan, usagef("name the var to tune, as in: puzzles tune %s --var moves_left --win 0.6", shellWord(cmp.Or(c.entry.Path, c.entry.Name)))
	}
	maps.Copy(c.options, f.options)
	if c.game, err = match.NewGame(c.game.Rules(), c.options); err != nil {
		return plan, usagef("--option %w", err)
	}
	games, err := f.playtest.planFor(c.game, flags)
	if err != nil {
		return plan, err
	}
	plan = tune.Plan{Var: f.name, Bot: games.Bot, Seed: games.Seed, MaxMoves: games.MaxMoves, Jobs: games.Jobs, Games: games.Games}
	if plan.Levels = games.Carrying(ctx); flags.Changed("level") {
		if plan.Levels, err = levelsIn(f.levels, c.game); err != nil {
			return plan, err
		}
	}
	if plan.Targets, err = tune.ParseTargets(f.win, len(plan.Levels)); err != nil {
		return plan, usagef("--win %w", err)
	}
	if flags.Changed("range") {
		values, ok := tune.ParseRange(f.values)
		if plan.Range = &values; !ok || values.Low == values.High {
			return plan, usagef("--range takes the lowest and the highest value to try, such as 5:40, not %q", f.values)
		}
	}
	if !flags.Changed("games") {
		plan.Budget = 12 * time.Second
	}
	if err := plan.Check(); err != nil {
		return plan, usageError{err}
	}
	return plan, nil
}

// levelsIn returns the levels that --level names.
func levelsIn(text string, game *match.Game) (levels []*match.Game, err error) {
	numbers, ok := tune.ParseRange(text)
	if !ok || numbers.Low < 1 {
		return nil, usagef("--level takes a level or a range, such as 3 or 11-20, not %q", text)
	}
	for n := numbers.Low; n <= numbers.High; n++ {
		level, err := game.AtLevel(n)
		if err != nil {
			return nil, usagef("--%w", err)
		}
		levels = append(levels, level)
	}
	return levels, nil
}
