package main

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"github.com/puzzles/puzzles/cmd/internal/online/server"
	"github.com/puzzles/puzzles/cmd/internal/online/server/scoredb"
	"github.com/puzzles/puzzles/cmd/internal/system/home"
)

type flags struct {
	listen, db, games, program string
	rate, proxies              int
	replayTime                 time.Duration
	logJSON                    bool

	source scoredb.Source // of db
}

func (f *flags) addTo(root *cobra.Command) {
	set := root.Flags()
	set.SortFlags = false
	set.StringVar(&f.listen, "listen", "127.0.0.1:8048", "listen on `HOST:PORT`")
	root.PersistentFlags().StringVar(&f.db, "db", "", "the scores' SQLite `FILE`, or a postgres:// URL (default server.db in the data folder)")
	set.StringVar(&f.games, "games", "", "serve the scripts in and below `DIR` too, as they change")
	set.StringVar(&f.program, "player", "", "use the browser program in `FILE`, a .wasm or .wasm.gz")
	set.IntVar(&f.rate, "rate", server.DefaultRate, "take `N` scores a minute from one address, or any number if 0")
	set.IntVar(&f.proxies, "proxies", 0, "trust X-Forwarded-For from `N` reverse proxies in a row")
	set.DurationVar(&f.replayTime, "replay-time", server.DefaultReplayTime, "put off a record that takes longer to replay")
	set.BoolVar(&f.logJSON, "log-json", false, "write the log as JSON lines")
	set.BoolP("version", "v", false, "print the version")
}

// check finds what is wrong with the command line, and reads --db.
func (f *flags) check() error {
	_, _, err := net.SplitHostPort(f.listen)
	switch {
	case err != nil:
		return fmt.Errorf("--listen must be an address such as 127.0.0.1:8048 or :8048, not %q", f.listen)
	case f.rate < 0 || f.proxies < 0:
		return errors.New("--rate and --proxies must be 0 or more")
	case f.replayTime <= 0 || f.replayTime > time.Minute:
		return errors.New("--replay-time must be more than 0s, and at most 1m")
	}
	if f.source, err = scoredb.ParseSource(cmp.Or(f.db, filepath.Join(home.Data(), "server.db"))); err != nil {
		return fmt.Errorf("--db %w", err)
	}
	return nil
}

func (f flags) logger() *slog.Logger {
	if f.logJSON {
		return slog.New(slog.NewJSONHandler(os.Stderr, nil))
	}
	return slog.New(slog.NewTextHandler(os.Stderr, nil))
}

// makeDataFolder makes the folder of the default database. Any other must be there.
func (f flags) makeDataFolder() error {
	if f.db != "" {
		return nil
	}
	return os.MkdirAll(home.Data(), 0o777)
}
