package server

import (
	"context"
	"net/http"
	"sync"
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
	base  *server // whose limits all rosters share
	pages func(referee.Games) http.Handler

	mu           sync.RWMutex
	handler      http.Handler
	sends        *sync.WaitGroup // those under way in handler
	stopRevising context.CancelFunc
	earlierSends <-chan struct{} // closed when none is left in any earlier handler
}

func (f *follower) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	f.mu.RLock()
	handler := f.handler
	if r.Method == http.MethodPost {
		f.sends.Add(1)
		defer f.sends.Done()
	}
	f.mu.RUnlock()
	handler.ServeHTTP(w, r)
}

// switchTo serves a roster, and brings the database into line with it in the background.
// The channel is closed when that is done for the scores that are stored by now.
func (f *follower) switchTo(ctx context.Context, roster referee.Roster) <-chan struct{} {
	s := *f.base
	s.Games, s.Waiting, s.Pages = roster.Games, roster.Waiting, f.pages(roster.Games)

	f.mu.Lock()
	defer f.mu.Unlock()
	if f.handler != nil {
		f.stopRevising()
		f.earlierSends = ended(f.earlierSends, f.sends)
	}
	ctx, f.stopRevising = context.WithCancel(ctx)
	f.handler, f.sends = s.routes(), &sync.WaitGroup{}

	revised, earlierSends := make(chan struct{}), f.earlierSends
	go func() {
		s.keepTrying(ctx, roster)
		close(revised)
		if earlierSends != nil { // which may yet store scores under the earlier rules
			<-earlierSends
			s.keepTrying(ctx, roster)
		}
	}()
	return revised
}

// ended returns a channel that is closed after before, which may be nil, and a group.
func ended(before <-chan struct{}, group *sync.WaitGroup) <-chan struct{} {
	done := make(chan struct{})
	go func() {
		defer close(done)
		if before != nil {
			<-before
		}
		group.Wait()
	}()
	return done
}

// keepTrying stores a roster's files and revises its scores, through any outage of the database.
func (c Config) keepTrying(ctx context.Context, roster referee.Roster) {
	for pause := time.Second; ; pause = min(2*pause, 30*time.Second) {
		err := c.DB.KeepServedFiles(ctx, roster.Files)
		if err == nil {
			err = c.reviseAll(ctx)
		}
		if err == nil || ctx.Err() != nil {
			return
		}
		if pause == time.Second {
			c.Log.Error("scores under earlier rules wait for the database", "cause", err)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(pause):
		}
	}
}
