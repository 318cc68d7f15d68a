package cli

import (
	"context"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/puzzles/puzzles/cmd/internal/watch"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
	_ "github.com/puzzles/puzzles/render/gui" // registers "gui"
	"github.com/puzzles/puzzles/render/sound"
	_ "github.com/puzzles/puzzles/render/term" // registers "term"
)

// screenFlags choose where and how a game is shown.
type screenFlags struct {
	renderer  string
	gui, mute bool
}

func (f *screenFlags) addTo(flags *pflag.FlagSet) {
	flags.BoolVar(&f.gui, "gui", false, "play in a window; short for --renderer gui")
	flags.StringVar(&f.renderer, "renderer", "term", "the `NAME` of a renderer: "+strings.Join(render.Names(), " or "))
	flags.BoolVar(&f.mute, "mute", false, "start with the sound off")
}

// show runs a controller on the chosen renderer until the player quits or a signal comes.
func (f *screenFlags) show(cmd *cobra.Command, cfg render.Config, chosen choice) error {
	name := strings.ToLower(f.renderer)
	if f.gui {
		if cmd.Flags().Changed("renderer") && name != "gui" {
			return usagef("--gui and --renderer %s ask for different things; keep one", f.renderer)
		}
		name = "gui"
	}
	renderer, ok := render.Lookup(name)
	if !ok {
		return usagef("--renderer must be %s, not %q", strings.Join(render.Names(), " or "), f.renderer)
	}
	speaker := sound.New()
	defer speaker.Close()
	if !f.mute {
		speaker.Open()
	}
	cfg.Speaker, cfg.Muted = speaker, f.mute
	c := render.NewController(cfg)

	signalled, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	context.AfterFunc(signalled, c.Stop)
	chosen.output.sendTo(c.Print)
	if path := chosen.entry.Path; path != "" {
		load := func() (match.Rules, error) { return chosen.entry.Load(c.Print) }
		if err := watch.File(signalled, path, func() { c.Reload(load) }); err != nil {
			c.Print("Saving will not reload the game: " + err.Error())
		}
	}
	return renderer.Run(c)
}

func (p *program) playVerb() verb {
	var screen screenFlags
	var seed seedFlag
	return verb{
		use:   "puzzles GAME",
		short: "Grid puzzles in a terminal or a window",
		example: `  puzzles 2048                 play in the terminal
  puzzles jewels --gui         play in a window
  puzzles jewels --help        see a game's own options`,
		flags: func(flags *pflag.FlagSet) {
			screen.addTo(flags)
			seed.addTo(flags)
		},
		onScreen: true,
		run: func(cmd *cobra.Command, c choice) error {
			session, err := match.NewSession(c.game, seed.get())
			if err != nil {
				return err
			}
			return screen.show(cmd, render.Config{Session: session}, c)
		},
	}
}
