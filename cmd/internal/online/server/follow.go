package server

import (
	"context"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/online/server/referee"
)

// Following returns the handler of all routes for the games of a folder, as they change until ctx ends.
// It sets the config's Games and Waiting, and its Pages by calling pages.
//
// It waits a few seconds at most for the scores under earlier rules, and does the rest in the background.
func Following(ctx context.Context, c Config, folder *referee.Folder, pages func(referee.Games) http.Handler) http.Handler {
	const longestWait = 3 * time.Second
	f := &follower{base: newServer(c), pages: pages}
	select {
	case <-f.switchTo(ctx, folder.Roster()):
	case <-time.After(longestWait):
		c.Log.Info("scores under earlier rules are still being replayed")
	}
	go folder.Watch(ctx, func(roster referee.Roster) {
		f.switchTo(ctx, roster)
		c.Log.Info("games changed", "games", len(roster.Games))
	})
	return f
}

// A follower hands each request to the handler of the latest roster.
type follower struct {
	base    *server // whose limits all rosters share
	pages   func(referee.Games) http.Handler
	handler atomic.Pointer[http.Handler]

	notes        notes
	stopRevising context.CancelFunc // or nil
}

func (f *follower) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	(*f.handler.Load()).ServeHTTP(w, r)
}

// switchTo serves a roster, and keeps the database in line with it in the background.
// The channel is closed when that is done for the scores that are stored by now.
func (f *follower) switchTo(ctx context.Context, roster referee.Roster) <-chan struct{} {
	s := *f.base
	s.Games, s.Waiting, s.Pages = roster.Games, roster.Waiting, f.pages(roster.Games)
	if f.stopRevising != nil {
		f.stopRevising()
	}
	ctx, f.stopRevising = context.WithCancel(ctx)
	note := func() error {
		if err := s.DB.KeepServedFiles(ctx, roster.Files); err != nil {
			return err
		}
		return f.notes.update(ctx, s.Config)
	}
	noted := note() == nil // first, so that a renamed game is never served without its tables
	f.handler.Store(new(s.routes()))

	revised := make(chan struct{})
	done := sync.OnceFunc(func() { close(revised) })
	go s.keepRevising(ctx, func() (undecided int, err error) {
		defer done()
		if !noted {
			if err := note(); err != nil {
				return 0, err
			}
			noted = true
		}
		return s.reviseAll(ctx)
	})
	return revised
}

// keepRevising calls revise until ctx ends, since a send under way, or an instance that has not seen
// a change yet, may still store scores under earlier rules.
func (c Config) keepRevising(ctx context.Context, revise func() (undecided int, err error)) {
	const usualPause, longestPause = 2 * time.Second, time.Hour
	for pause, failing := usualPause, false; ; {
		undecided, err := revise()
		if err != nil && !failing && ctx.Err() == nil {
			c.Log.Error("scores under earlier rules wait for the database", "cause", err)
		}
		if failing = err != nil; undecided > 0 {
			pause = min(4*pause, longestPause)
		} else {
			pause = usualPause
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(pause):
		}
	}
}
