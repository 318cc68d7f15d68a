//go:build !js

package client

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/app/store"
	"github.com/puzzles/puzzles/cmd/internal/online/api"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
)

// An openGame is a sender on synctest's clock, with a server in memory.
type openGame struct {
	*Sender
	store.Disk
	began time.Time
	// respond answers for the record of a seed, at some time from the start.
	respond func(seed uint64, at time.Duration) http.HandlerFunc

	mu       sync.Mutex
	posts    []time.Duration
	keys     []string
	receipts []string
	listings int
}

func withOpenGame(t *testing.T, respond func(uint64, time.Duration) http.HandlerFunc, test func(*testing.T, *openGame)) {
	defer func() { httpClient.Transport = nil }()
	synctest.Test(t, func(t *testing.T) {
		g := &openGame{Disk: store.Folder(t.TempDir()), began: time.Now(), respond: respond}
		httpClient.Transport = g
		g.Sender = Start(Config{Server: "http://jam.test/spring", Outbox: store.Open(g, ignore).Outbox(), Tell: ignore})
		defer g.Close()
		test(t, g)
	})
}

func (g *openGame) List(folder string) []string {
	g.locked(func() { g.listings++ })
	return g.Disk.List(folder)
}

func (g *openGame) locked(f func()) {
	g.mu.Lock()
	defer g.mu.Unlock()
	f()
}

func (g *openGame) RoundTrip(r *http.Request) (*http.Response, error) {
	var s api.Submission
	if err := json.NewDecoder(r.Body).Decode(&s); err != nil || r.URL.Path != "/spring"+api.ScoresPath {
		return nil, fmt.Errorf("a bad request for %s", r.URL)
	}
	record, err := match.ParseRecord(s.Record)
	if err != nil {
		return nil, err
	}
	g.locked(func() { g.posts, g.keys = append(g.posts, time.Since(g.began)), append(g.keys, s.Key) })
	w := httptest.NewRecorder()
	g.respond(record.Seed, time.Since(g.began))(w, r)
	return w.Result(), r.Context().Err()
}

func (g *openGame) send(seed uint64) {
	g.Send("Zoë", match.Record{Game: "2048", Revision: "1", Terms: match.Terms{Seed: seed}}, func(r render.Receipt) {
		g.locked(func() { g.receipts = append(g.receipts, fmt.Sprint(seed, " ", inOneLine(r))) })
	})
	synctest.Wait()
}

func (g *openGame) wait(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func (g *openGame) heard(start string) bool {
	return slices.ContainsFunc(g.receipts, func(r string) bool { return strings.HasPrefix(r, start) })
}

var accept = answer(201, `{"name":"Zoë","score":64,"rank":3,"total":4}`)

func TestAScoreGoesByItselfAndThenNothingRuns(t *testing.T) {
	const outage = time.Hour
	withOpenGame(t, func(_ uint64, at time.Duration) http.HandlerFunc {
		if at < outage {
			return answer(502, "")
		}
		return accept
	}, func(t *testing.T, g *openGame) {
		g.send(1)
		g.wait(outage + longestWait*9/8)
		if len(g.receipts) != 2 || !g.heard("1 Rank 3 of 4. The score that waited has gone") {
			t.Errorf("the player heard %q", g.receipts)
		}
		if g.posts[1] > 3*time.Second || len(g.posts) > 45 {
			t.Errorf("it was posted at %v", g.posts)
		}
		if keys := slices.Compact(g.keys); len(keys) != 1 || keys[0] == "" {
			t.Errorf("the keys are %q", keys)
		}
		before := g.listings
		if g.wait(24 * time.Hour); g.listings != before {
			t.Errorf("the empty outbox was read %d times", g.listings-before)
		}
	})
}

func TestRetryAfterIsKept(t *testing.T) {
	for _, header := range []string{"300", "Sat, 01 Jan 2000 00:05:00 GMT"} {
		withOpenGame(t, func(seed uint64, at time.Duration) http.HandlerFunc {
			if seed == 2 || at > 0 {
				return accept
			}
			return func(w http.ResponseWriter, _ *http.Request) {
				w.Header().Set("Retry-After", header)
				w.WriteHeader(http.StatusServiceUnavailable)
			}
		}, func(t *testing.T, g *openGame) {
			g.send(1)
			g.send(2) // whose success hurries other scores, but not this one
			if g.wait(6 * time.Minute); len(g.posts) != 3 || g.posts[2] < 5*time.Minute || !g.heard("1 Rank 3") {
				t.Errorf("after %q, the posts were at %v and the player heard %q", header, g.posts, g.receipts)
			}
		})
	}
}

func TestStuckScoresHoldUpNoOther(t *testing.T) {
	for name, stuck := range map[string]http.HandlerFunc{
		"too large for a proxy": answer(413, "<h1>Too large</h1>"),
		"of a broken entry":     answer(422, `{"error":"unknown game","verdict":"pending"}`),
		"never answered":        func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() },
	} {
		withOpenGame(t, func(seed uint64, at time.Duration) http.HandlerFunc {
			if seed < 4 || at < time.Minute {
				return stuck
			}
			return accept
		}, func(t *testing.T, g *openGame) {
			for seed := range uint64(5) {
				g.send(seed)
			}
			if g.wait(10 * time.Minute); !g.heard("4 Rank 3") {
				t.Errorf("behind scores that are %s, the player heard %q", name, g.receipts)
			}
		})
	}
}

func TestALateVerdictIsTold(t *testing.T) {
	withOpenGame(t, func(_ uint64, at time.Duration) http.HandlerFunc {
		if at == 0 {
			return answer(404, "")
		}
		return answer(422, `{"error":"move 2 is illegal","verdict":"final"}`)
	}, func(t *testing.T, g *openGame) {
		g.send(1)
		if g.wait(time.Hour); len(g.posts) != 2 || !g.heard("1 Not accepted. jam.test/spring says: move 2 is illegal.") {
			t.Errorf("the posts were at %v and the player heard %q", g.posts, g.receipts)
		}
	})
}

func TestAnInvisibleNameIsNotLeftToWait(t *testing.T) {
	server, receipts := newFake(t, answer(502, "")), make(chan render.Receipt, 1)
	s := Start(Config{Server: server.Server, Outbox: outboxIn(t.TempDir()), Tell: ignore})
	defer s.Close()
	s.Send("\u2800", match.Record{}, func(r render.Receipt) { receipts <- r })
	if r := <-receipts; !r.Failed || !strings.HasPrefix(r.Text, "Choose another name") || s.Name() != "Player" {
		t.Errorf("the receipt is %+v, and the name %q", r, s.Name())
	}
}
