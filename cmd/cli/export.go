//go:build !js

package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/cmd/internal/browser/page"
	"github.com/puzzles/puzzles/cmd/internal/browser/wasm"
	"github.com/puzzles/puzzles/cmd/internal/browser/web"
	"github.com/puzzles/puzzles/cmd/internal/command/check"
	"github.com/puzzles/puzzles/cmd/internal/command/progress"
	"github.com/puzzles/puzzles/match"
)

type exportFlags struct {
	output, program string
	theme           themeFlag
	seed            seedFlag
	timed           timeFlag
	daily, mute     bool
}

func (f *exportFlags) addTo(flags *pflag.FlagSet) {
	flags.StringVarP(&f.output, "output", "o", "", "write to `FILE`: a .html page, or a .zip for itch.io (default GAME.html)")
	flags.StringVar(&f.program, "player", "", "use the browser program in `FILE`, a .wasm or .wasm.gz")
	f.seed.addTo(flags)
	flags.BoolVar(&f.daily, "daily", false, "start the game of the day on which the page is opened")
	f.timed.addTo(flags)
	f.theme.addTo(flags)
	flags.BoolVar(&f.mute, "mute", false, "start with the sound off")
}

func (p *program) exportVerb() verb {
	var flags exportFlags
	return verb{
		use:   "export GAME",
		short: "Make a web page that plays a game",
		example: `  puzzles export mygame.star                  mygame.html, which works offline
  puzzles export mygame.star -o mygame.zip    for itch.io
  puzzles export jewels --size 8 --timed 60s  options become the page's`,
		flags: flags.addTo,
		run:   func(cmd *cobra.Command, c choice) error { return p.export(cmd, &flags, c) },
	}
}

func (p *program) export(cmd *cobra.Command, flags *exportFlags, c choice) error {
	output := cmp.Or(flags.output, c.entry.Name+".html")
	if !page.CanExport(output) {
		return usagef("--output must end in .html or .zip, not %q", output)
	}
	settings, err := flags.settings(c.game)
	if err != nil {
		return err
	}
	if _, err := page.Destination(output); err != nil { // before the check and the build, which may take a minute
		return err
	}
	stderr := plainText{cmd.ErrOrStderr()}
	if c.entry.Path != "" {
		if err := quickCheck(c.game, cmp.Or(flags.seed.value, 1), stderr); err != nil {
			return fmt.Errorf("%w, so nothing was exported", err)
		}
	}
	settings.Files = catalog.FilesOf(c.game.Rules()) // after the check, in which looks may have named more
	browserProgram, err := findProgram(flags.program, c.game, stderr)
	if err != nil {
		return err
	}
	if missing := browserProgram.Notices.Missing(); missing != nil {
		fmt.Fprintf(stderr, "warning: the page lacks the licences of %s\n"+
			"Export on the machine that built the browser program, where Go has their source.\n", strings.Join(missing, ", "))
	}
	size, err := page.Page{Settings: settings, Games: p.games, Program: browserProgram}.Export(output)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(plainText{cmd.OutOrStdout()}, "Wrote %s (%.1f MB).\n", output, float64(size)/1e6)
	return err
}

// checkLimit is the longest that an export keeps its author waiting for its check.
const checkLimit = 10 * time.Second

// quickCheck gives a game a short playtest. Running out of time is not a fault of the game.
func quickCheck(game *match.Game, seed uint64, stderr io.Writer) error {
	ctx, cancel := context.WithTimeout(context.Background(), checkLimit)
	defer cancel()
	bar, percent := progress.New(100, fmt.Sprintf("Checking, for %v at most", checkLimit)), 0
	plan := check.Plan{Games: 3, MaxMoves: 50, Seed: seed, AllLevels: true, Stop: ctx.Done()}
	plan.Progress = func(done, total int) {
		percent = 100 * done / total
		_ = bar.Set(percent) // the bar is only for show
	}
	var problems bytes.Buffer // held back, or the bar would be drawn through them
	err := check.Run(game, plan, io.Discard, &problems)
	_ = bar.Finish()
	fmt.Fprint(stderr, &problems)
	if errors.Is(err, check.ErrUnfinished) {
		fmt.Fprintf(stderr, "The check stopped after %v, %d%% of the way and with no fault found. For all of it, run puzzles check.\n", checkLimit, percent)
		return nil
	}
	return err
}

func (f *exportFlags) settings(game *match.Game) (s web.Settings, err error) {
	if f.timed > 0 && game.TwoSided() {
		return s, errTimedTurns(game.Info().Name)
	}
	s = web.For(game)
	s.Daily, s.Mute, s.TimedMS = f.daily, f.mute, time.Duration(f.timed).Milliseconds()
	if f.seed.set {
		s.Seed = &f.seed.value
	}
	if f.seed.set && f.daily {
		return s, errTwoSeeds
	}
	s.Theme, err = f.theme.or("")
	return s, err
}

// findProgram returns a browser program that has a game: the one in a file, if that is named.
func findProgram(file string, game *match.Game, stderr io.Writer) (*wasm.Program, error) {
	if file != "" {
		return wasm.Open(file, game.Rules())
	}
	if game.Info().Script == "" && !catalog.IsBundled(game.Rules()) {
		return nil, usagef("%s is written in Go, so its page needs a browser program of its own\n"+
			"Build this program with: GOOS=js GOARCH=wasm go build -o browser.wasm, and add --player browser.wasm", game.Info().Name)
	}
	return wasm.Default(func() {
		fmt.Fprintln(stderr, "Building the browser program. This is done once, and may take a minute.")
	})
}
