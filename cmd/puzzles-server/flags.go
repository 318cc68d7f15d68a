package main

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/pflag"

	"github.com/puzzles/puzzles/cmd/internal/home"
	"github.com/puzzles/puzzles/cmd/internal/server"
	"github.com/puzzles/puzzles/cmd/internal/server/scoredb"
)

const usage = `Host a gallery of games, and leaderboards of scores that are checked by replay.

Usage:
  puzzles-server [flags]

Examples:
  puzzles-server --games entries
  puzzles-server --listen :8048 --db postgres://jam@localhost/jam --games entries

Flags:
`

type flags struct {
	listen, db, games, player string
	rate, proxies             int
	replayTime                time.Duration
	logJSON, version          bool

	source scoredb.Source // of db
}

func defaultDB() string { return filepath.Join(home.Data(), "server.db") }

func parseFlags(args []string) (flags, error) {
	var f flags
	set := pflag.NewFlagSet("puzzles-server", pflag.ContinueOnError)
	set.SortFlags = false
	set.Usage = func() { fmt.Print(usage, set.FlagUsages()) }
	set.StringVar(&f.listen, "listen", "127.0.0.1:8048", "listen on `HOST:PORT`")
	set.StringVar(&f.db, "db", defaultDB(), "keep scores in an SQLite `FILE`, or at a postgres:// URL")
	set.StringVar(&f.games, "games", "", "serve the scripts in `DIR` beside the built-in games")
	set.StringVar(&f.player, "player", "", "use the browser player in `FILE`, a .wasm or .wasm.gz")
	set.IntVar(&f.rate, "rate", server.DefaultRate, "take `N` scores a minute from one address, or any number if 0")
	set.IntVar(&f.proxies, "proxies", 0, "trust X-Forwarded-For from `N` reverse proxies in a row")
	set.DurationVar(&f.replayTime, "replay-time", server.DefaultReplayTime, "refuse a record that takes longer to replay")
	set.BoolVar(&f.logJSON, "log-json", false, "write the log as JSON lines")
	set.BoolVarP(&f.version, "version", "v", false, "print the version")
	if err := set.Parse(args); err != nil {
		return f, err
	}
	_, _, err := net.SplitHostPort(f.listen)
	switch {
	case set.NArg() > 0:
		return f, errors.New("it takes only flags; name a folder with --games, and a database with --db")
	case err != nil:
		return f, fmt.Errorf("--listen must be an address such as 127.0.0.1:8048 or :8048, not %q", f.listen)
	case f.rate < 0 || f.proxies < 0:
		return f, errors.New("--rate and --proxies must be 0 or more")
	case f.replayTime <= 0 || f.replayTime > time.Minute:
		return f, errors.New("--replay-time must be more than 0s, and at most 1m")
	}
	if f.source, err = scoredb.ParseSource(f.db); err != nil {
		return f, fmt.Errorf("--db %w", err)
	}
	return f, nil
}

func (f flags) logger() *slog.Logger {
	if f.logJSON {
		return slog.New(slog.NewJSONHandler(os.Stderr, nil))
	}
	return slog.New(slog.NewTextHandler(os.Stderr, nil))
}

// makeDataFolder makes the folder of the default database. Any other must be there.
func (f flags) makeDataFolder() error {
	if f.db != defaultDB() {
		return nil
	}
	return os.MkdirAll(home.Data(), 0o777)
}
