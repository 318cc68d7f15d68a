package server

import (
	"context"
	"log/slog"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/online/server/referee"
)

// Retrying returns the handler that build makes of a roster. Until ctx ends, it tries the
// waiting scripts again, ever less often, and builds a new handler when one stops waiting.
func Retrying(ctx context.Context, roster referee.Roster, log *slog.Logger, build func(referee.Roster) http.Handler) http.Handler {
	const firstPause, longestPause = time.Second, 5 * time.Minute
	var current atomic.Pointer[http.Handler]
	current.Store(new(build(roster)))
	go func() {
		for pause := firstPause; len(roster.Waiting) > 0; pause = min(2*pause, longestPause) {
			select {
			case <-ctx.Done():
				return
			case <-time.After(pause):
			}
			if next := roster.Retry(log); len(next.Waiting) < len(roster.Waiting) {
				roster = next
				current.Store(new(build(roster)))
				log.Info("games changed", "games", len(roster.Games))
			}
		}
	}()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { (*current.Load()).ServeHTTP(w, r) })
}
