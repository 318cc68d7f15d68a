// Command puzzles-server hosts a gallery of games and their leaderboards.
package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/pflag"

	"github.com/puzzles/puzzles/cmd/internal/player"
	"github.com/puzzles/puzzles/cmd/internal/server"
	"github.com/puzzles/puzzles/cmd/internal/server/referee"
	"github.com/puzzles/puzzles/cmd/internal/server/scoredb"
	"github.com/puzzles/puzzles/cmd/internal/version"
)

// The exit codes.
const (
	exitFailure = 1
	exitUsage   = 2
)

func main() {
	f, err := parseFlags(os.Args[1:])
	switch {
	case errors.Is(err, pflag.ErrHelp):
	case err != nil:
		fmt.Fprintf(os.Stderr, "puzzles-server: %v\nSee puzzles-server --help.\n", err)
		os.Exit(exitUsage)
	case f.version:
		fmt.Println("puzzles-server version", version.String())
	default:
		if err := serve(f); err != nil {
			fmt.Fprintln(os.Stderr, "puzzles-server:", err)
			os.Exit(exitFailure)
		}
	}
}

func serve(f flags) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // so that a second signal ends the program at once
	log := f.logger()

	games, err := referee.Load(f.games, log)
	if err != nil {
		return err
	}
	findPlayer, err := f.findPlayer(log)
	if err != nil {
		return err
	}
	_ = findPlayer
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
	config := server.Config{Games: games, DB: db, Log: log, Rate: f.rate, Proxies: f.proxies, ReplayTime: f.replayTime}
	log.Info("listening", "url", "http://"+listener.Addr().String(), "db", f.source.String(), "games", len(games), "version", version.String())
	return errors.Join(server.Serve(ctx, listener, config), db.Close())
}

// findPlayer reads the file of --player now, so that a wrong one stops the start. The
// default player may have to be built, which the function that it returns does.
func (f flags) findPlayer(log *slog.Logger) (func() (*player.Player, error), error) {
	if f.player == "" {
		return func() (*player.Player, error) {
			return player.Default(func() { log.Info("building the browser player") })
		}, nil
	}
	p, err := player.Open(f.player)
	return func() (*player.Player, error) { return p, nil }, err
}
