package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"runtime"

	"github.com/puzzles/puzzles/cmd/internal/browser/wasm"
	"github.com/puzzles/puzzles/cmd/internal/online/server"
	"github.com/puzzles/puzzles/cmd/internal/online/server/gallery"
	"github.com/puzzles/puzzles/cmd/internal/online/server/referee"
	"github.com/puzzles/puzzles/cmd/internal/online/server/scoredb"
	"github.com/puzzles/puzzles/cmd/internal/system/version"
)

func serve(ctx context.Context, f flags) (err error) {
	log := f.logger()

	// Replays make much garbage and keep little, so the collector would run after every
	// few games. This counts as live, but is never touched and takes no real memory.
	ballast := make([]byte, 32<<20)
	defer runtime.KeepAlive(ballast)

	if _, err := os.ReadDir(f.games); f.games != "" && err != nil { // before a database is made for nothing
		return fmt.Errorf("cannot read the games folder: %w", err)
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
	defer func() { err = errors.Join(err, db.Close()) }()
	handler, games, err := newHandler(ctx, f, db, log, findProgram)
	if err != nil {
		return err
	}
	log.Info("listening", "url", "http://"+listener.Addr().String(), "db", f.source.String(), "games", games, "version", version.String())
	f.announce(listener.Addr().(*net.TCPAddr).AddrPort(), log)
	return server.Serve(ctx, listener, handler, log)
}

// newHandler returns the whole site, and how many games it begins with.
func newHandler(ctx context.Context, f flags, db *scoredb.DB, log *slog.Logger, findProgram func() (*wasm.Program, error)) (http.Handler, int, error) {
	served, err := db.ServedFiles(ctx)
	if err != nil {
		return nil, 0, fmt.Errorf("cannot use the database %v: %w", f.source, err)
	}
	folder, err := referee.OpenFolder(f.games, served, log)
	if err != nil {
		return nil, 0, err
	}
	games := len(folder.Roster().Games)
	pages := gallery.New(gallery.Config{DB: db, Log: log, FindProgram: findProgram})
	config := server.Config{DB: db, Log: log, Rate: f.rate, Proxies: f.proxies, ReplayTime: f.replayTime}
	return server.Following(ctx, config, folder, func(games referee.Games) http.Handler {
		pages = pages.With(games)
		return pages
	}), games, nil
}

// findProgram reads the file of --player now, so that a wrong one stops the start. The
// default browser program may have to be built, which the function that it returns does.
func (f flags) findProgram(log *slog.Logger) (func() (*wasm.Program, error), error) {
	if f.program == "" {
		return func() (*wasm.Program, error) {
			return wasm.Default(func() { log.Info("building the browser program") })
		}, nil
	}
	p, err := wasm.Open(f.program)
	return func() (*wasm.Program, error) { return p, nil }, err
}
