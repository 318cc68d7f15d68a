//go:build !js

package cli

import (
	"cmp"
	"context"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/puzzles/puzzles/cmd/internal/app"
	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/cmd/internal/app/config"
	"github.com/puzzles/puzzles/cmd/internal/system/home"
	"github.com/puzzles/puzzles/render"
	_ "github.com/puzzles/puzzles/render/gui"  // registers "gui"
	_ "github.com/puzzles/puzzles/render/term" // registers "term"
)

// screenFlags choose where and how a game is shown.
type screenFlags struct {
	renderer  string
	theme     themeFlag
	gui, mute bool
}

func (f *screenFlags) addTo(flags *pflag.FlagSet) {
	flags.BoolVar(&f.gui, "gui", false, "use a window; short for --renderer gui")
	flags.StringVar(&f.renderer, "renderer", "", "the `NAME` of a renderer: "+strings.Join(render.Names(), " or "))
	f.theme.addTo(flags)
	flags.BoolVar(&f.mute, "mute", false, "start with the sound off")
}

// A screen is a renderer with the user's settings, and what must reach them through it.
type screen struct {
	app.App
	renderer render.Renderer
	config   *config.Config
	printed  *app.Relay // by scripts

	ctx        context.Context // ends with the screen
	controller *render.Controller
	unwatch    context.CancelFunc
}

// open reads the config, and lets the flags override it.
func (f *screenFlags) open(cmd *cobra.Command, printed *app.Relay) (*screen, error) {
	cfg, err := config.Load(home.Config())
	if err != nil {
		return nil, err
	}
	if cfg.Settings.Theme, err = f.theme.or(cfg.Settings.Theme); err != nil {
		return nil, err
	}
	if cmd.Flags().Changed("mute") {
		cfg.Settings.Muted = f.mute
	}
	name := strings.ToLower(f.renderer)
	if f.gui {
		if name = cmp.Or(name, "gui"); name != "gui" {
			return nil, usagef("--gui and --renderer %s ask for different things; keep one", f.renderer)
		}
	}
	renderer, ok := render.Lookup(cmp.Or(name, cfg.Renderer, "term"))
	if !ok {
		return nil, usagef("--renderer must be %s, not %q", strings.Join(render.Names(), " or "), f.renderer)
	}
	return &screen{renderer: renderer, config: cfg, printed: printed, unwatch: func() {}}, nil
}

// run shows a controller until the player quits or a signal comes. First is the game that it starts with, if any.
func (s *screen) run(cmd *cobra.Command, cfg render.Config, first catalog.Entry) error {
	cfg.Settings, cfg.Stuck = &s.config.Settings, func() { s.abandon(cmd) }
	s.controller = s.Start(cfg)

	var stop context.CancelFunc
	s.ctx, stop = signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	context.AfterFunc(s.ctx, s.controller.Stop)
	s.printed.SendTo(s.controller.Print)
	if cfg.Session != nil {
		s.follow(first, cfg.Session.Game().Rules())
	}
	defer func() { s.controller.Close(time.Now()) }()
	return s.renderer.Run(s.controller)
}

// abandon ends the program in the middle of a move, since Go cannot stop rules that do not
// return. A move is saved only once it is played, so the save holds all that came before.
func (s *screen) abandon(cmd *cobra.Command) {
	if device, ok := s.renderer.(interface{ Restore() }); ok {
		device.Restore()
	}
	if s.Store != nil {
		s.Store.Close()
	}
	s.repeatWarnings(cmd)
	os.Exit(0)
}

// close waits until all is saved.
func (s *screen) close(cmd *cobra.Command) {
	s.Close()
	s.repeatWarnings(cmd)
}

// repeatWarnings writes the warnings out in full, now that the screen is gone.
func (s *screen) repeatWarnings(cmd *cobra.Command) { tell(cmd, s.Warnings.Recent()...) }
