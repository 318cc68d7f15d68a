package client

import (
	"math/rand/v2"
	"sync"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/app/store"
	"github.com/puzzles/puzzles/render"
)

// A score that has failed waits for half as long as it has been failing, within these bounds.
const shortestWait, longestWait = 2 * time.Second, 2 * time.Minute

// A scoreID names a waiting score without holding its record.
type scoreID struct{ server, file string }

func idOf(p store.Submission) scoreID { return scoreID{p.Server, p.File()} }

// retries plans when each waiting score is tried again. Any goroutine may use it.
type retries struct {
	mu     sync.Mutex
	scores map[scoreID]*retry
	quiet  map[string]time.Time // until when each server wants no request at all
}

// A retry is the plan for one score. The zero retry is due.
type retry struct {
	since     time.Time // of its first failure
	due       time.Time
	notBefore time.Time            // as its server asked
	done      func(render.Receipt) // of the screen that sent it, or nil
}

// of returns a score's plan. The caller holds the lock.
func (rs *retries) of(id scoreID) *retry {
	if rs.scores == nil {
		rs.scores, rs.quiet = map[scoreID]*retry{}, map[string]time.Time{}
	}
	if rs.scores[id] == nil {
		rs.scores[id] = new(retry)
	}
	return rs.scores[id]
}

// note takes in how a try went.
func (rs *retries) note(p store.Submission, err error) {
	id, now := idOf(p), time.Now()
	rs.mu.Lock()
	defer rs.mu.Unlock()
	if err == nil { // the server is back, so its other scores need not wait
		for other, r := range rs.scores {
			if other.server == id.server {
				r.due = r.notBefore
			}
		}
		return
	}
	r, refused := rs.of(id), refusalIn(err)
	if r.since.IsZero() {
		r.since = now
	}
	wait := max(min(now.Sub(r.since)/2, longestWait), shortestWait, refused.wait)
	// Chance keeps a room full of players from all coming back at once.
	r.due, r.notBefore = now.Add(wait+rand.N(wait/8)), now.Add(refused.wait)
	if refused.tooMany {
		rs.quiet[id.server] = now.Add(max(refused.wait, shortestWait))
	}
}

// skip puts off a score that was not tried, by less than one that was.
func (rs *retries) skip(p store.Submission) {
	id := idOf(p)
	rs.mu.Lock()
	defer rs.mu.Unlock()
	rs.of(id).due = time.Now().Add(shortestWait)
}

// follow keeps who is to hear of a score when it has gone.
func (rs *retries) follow(p store.Submission, done func(render.Receipt)) {
	id := idOf(p)
	rs.mu.Lock()
	defer rs.mu.Unlock()
	rs.of(id).done = done
}

// end forgets a score, and returns who is to hear of it, or nil.
func (rs *retries) end(p store.Submission) func(render.Receipt) {
	id := idOf(p)
	rs.mu.Lock()
	defer rs.mu.Unlock()
	defer delete(rs.scores, id)
	return rs.of(id).done
}

func (rs *retries) isDue(p store.Submission) bool {
	return !rs.first([]scoreID{idOf(p)}).After(time.Now())
}

// first returns when the first of some scores is due.
func (rs *retries) first(ids []scoreID) (first time.Time) {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	for i, id := range ids {
		due := rs.of(id).due
		if quiet := rs.quiet[id.server]; quiet.After(due) {
			due = quiet
		}
		if i == 0 || due.Before(first) {
			first = due
		}
	}
	return first
}
