package server

import (
	"context"
	"runtime"
	"sync"
	"time"
)

// maxQueueTime is how long a record waits for its turn to be replayed.
const maxQueueTime = 10 * time.Second

// A lane holds a token for each record that has its turn.
type lane chan struct{}

// lanes keep long records from holding up short ones, and bound the memory that they take.
type lanes struct{ short, long lane }

func newLanes() lanes {
	// With more replays than cores, a few slow scripts do not hold up all the others.
	return lanes{short: make(lane, 2*runtime.GOMAXPROCS(0)), long: make(lane, 2)}
}

// enter waits for a turn. Leave may be called more than once.
func (l lane) enter(ctx context.Context) (leave func(), err error) {
	select {
	case l <- struct{}{}:
		return sync.OnceFunc(func() { <-l }), nil
	case <-time.After(maxQueueTime):
		return nil, tryLater("the server is busy")
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}
