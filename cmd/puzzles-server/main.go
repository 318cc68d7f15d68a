// Command puzzles-server hosts a gallery of games and their leaderboards.
package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"os/signal"
	"runtime"
	"sync"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/puzzles/puzzles/cmd/internal/browser/wasm"
	"github.com/puzzles/puzzles/cmd/internal/online/server"
	"github.com/puzzles/puzzles/cmd/internal/online/server/gallery"
	"github.com/puzzles/puzzles/cmd/internal/online/server/referee"
	"github.com/puzzles/puzzles/cmd/internal/online/server/scoredb"
	"github.com/puzzles/puzzles/cmd/internal/system/version"
)

// The exit codes.
const (
	exitFailure = 1
	exitUsage   = 2
)

func main() {
	var f flags
	started := false
	cmd := &cobra.Command{
		Use:   "puzzles-server",
		Short: "Host a gallery of games, and leaderboards that check each score by replay",
		Example: `  puzzles-server --games entries
  puzzles-server --listen :8048 --db postgres://jam@localhost/jam --games entries`,
		Version:       version.String(),
		SilenceErrors: true,
		SilenceUsage:  true,
		Args:          func(_ *cobra.Command, args []string) error { return f.check(args) },
		RunE: func(*cobra.Command, []string) error {
			started = true
			return serve(f)
		},
	}
	cobra.MousetrapHelpText = "" // a double click in Windows should serve, not explain
	cmd.SetVersionTemplate("{{.Name}} {{.Version}}\n")
	f.addTo(cmd.Flags())
	switch err := cmd.Execute(); {
	case err != nil && started:
		fmt.Fprintln(os.Stderr, "puzzles-server:", err)
		os.Exit(exitFailure)
	case err != nil:
		fmt.Fprintf(os.Stderr, "puzzles-server: %v\nSee puzzles-server --help.\n", err)
		os.Exit(exitUsage)
	}
}

func serve(f flags) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // so that a second signal ends the program at once
	log := f.logger()

	// Replays make much garbage and keep little, so the collector would run after every
	// few games. This counts as live, but is never touched and takes no real memory.
	ballast := make([]byte, 32<<20)
	defer runtime.KeepAlive(ballast)

	roster, err := referee.Load(f.games, log)
	if err != nil {
		return err
	}
	findProgram, err := f.findProgram(log)
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", f.listen)
	if err != nil {
		return fmt.Errorf("%w\nChoose another address with --listen", err)
	}
	defer listener.Close()
	if err := f.makeDataFolder(); err != nil {
		return err
	}
	db, err := scoredb.Open(ctx, f.source)
	if err != nil {
		return err
	}
	findProgram = sync.OnceValues(findProgram)
	handler := server.Retrying(ctx, roster, log, func(r referee.Roster) http.Handler {
		config := server.Config{
			Games: r.Games, Waiting: r.Waiting, DB: db, Log: log, Rate: f.rate, Proxies: f.proxies, ReplayTime: f.replayTime,
			Pages: gallery.New(gallery.Config{Games: r.Games, DB: db, Log: log, FindProgram: findProgram}),
		}
		server.Revise(ctx, config)
		return server.New(config)
	})
	log.Info("listening", "url", "http://"+listener.Addr().String(), "db", f.source.String(), "games", len(roster.Games), "version", version.String())
	return errors.Join(server.Serve(ctx, listener, handler, log), db.Close())
}

// findProgram reads the file of --player now, so that a wrong one stops the start. The
// default player may have to be built, which the function that it returns does.
func (f flags) findProgram(log *slog.Logger) (func() (*wasm.Program, error), error) {
	if f.player == "" {
		return func() (*wasm.Program, error) {
			return wasm.Default(func() { log.Info("building the browser player") })
		}, nil
	}
	p, err := wasm.Open(f.player)
	return func() (*wasm.Program, error) { return p, nil }, err
}
