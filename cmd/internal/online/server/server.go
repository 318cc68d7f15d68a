// Package server is the leaderboard over HTTP; docs/server.md describes its routes.
package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/online/api"
	"github.com/puzzles/puzzles/cmd/internal/online/server/referee"
	"github.com/puzzles/puzzles/cmd/internal/online/server/scoredb"
)

// Config is what a server is made of.
type Config struct {
	Games   referee.Games
	Waiting referee.Waiting
	DB      *scoredb.DB
	Log     *slog.Logger
	Pages   http.Handler // for every path outside the API, or nil

	Rate       int           // the scores that one client may send in a minute, or 0 for any number
	Proxies    int           // how many reverse proxies a request passes through
	ReplayTime time.Duration // the longest that one record may take, or 0 for DefaultReplayTime
}

// The defaults of [Config].
const (
	DefaultRate       = 600
	DefaultReplayTime = 5 * time.Second
)

// A server is copied for each roster, so what they all share is held by reference.
type server struct {
	Config
	limiter *limiter
	lanes   lanes
}

// New returns the handler of all routes, for games that never change.
func New(c Config) http.Handler { return newServer(c).routes() }

func newServer(c Config) *server {
	c.ReplayTime = cmp.Or(c.ReplayTime, DefaultReplayTime)
	return &server{c, newLimiter(c.Rate), newLanes()}
}

func (s *server) routes() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("POST "+api.ScoresPath, s.route(s.submit))
	mux.Handle("GET "+api.ScoresPath, s.route(s.page))
	mux.Handle("GET "+api.ScoresPath+"/{id}/record", s.route(s.record))
	mux.Handle("GET "+api.TablesPath, s.route(s.tables))
	mux.Handle(api.ScoresPath, s.route(allowOnly("GET, POST")))
	mux.Handle(api.TablesPath, s.route(allowOnly("GET")))
	mux.Handle("/api/", s.route(noRoute))
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "ok") })
	if s.Pages != nil {
		mux.Handle("/", s.Pages)
	}
	return takingTwoSlashes(mux)
}

// Serve answers requests until ctx ends, and then finishes those under way.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler, log *slog.Logger) error {
	const grace = 20 * time.Second
	s := &http.Server{
		Handler:           handler,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelError),
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       time.Minute,
		WriteTimeout:      5 * time.Minute, // the browser program, over a slow line
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    32 << 10,
	}
	failed := make(chan error, 1)
	go func() { failed <- s.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	log.Info("stopping")
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), grace)
	defer cancel()
	if err := s.Shutdown(ctx); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	log.Warn("requests cut off", "after", grace)
	return s.Close()
}
