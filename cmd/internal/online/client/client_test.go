//go:build !js

package client

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/app/store"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
)

func TestParseServer(t *testing.T) {
	for text, want := range map[string]Server{
		"HTTP://Jam.Example/": "http://jam.example", " jam.example/Board/ ": "https://jam.example/Board",
		"localhost:8048": "http://localhost:8048", "[::1]:8048": "http://[::1]:8048", "127.0.0.1": "http://127.0.0.1",
		"": "", "ftp://jam.example": "", "http://": "", "http://jam.example/?game=1": "", "jam example": "", "me:secret@jam.example": "",
	} {
		if got, err := ParseServer(text); got != want || (err != nil) != (want == "") {
			t.Errorf("%q gives %q, %v; want %q", text, got, err, want)
		}
	}
}

// A fake is a leaderboard that takes every score, unless a test has it answer otherwise.
type fake struct {
	Server
	instead atomic.Pointer[http.HandlerFunc]
	taken   atomic.Int32
}

func newFake(t *testing.T, instead http.HandlerFunc) *fake {
	f := new(fake)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		if instead := f.instead.Load(); instead != nil {
			(*instead)(w, r)
			return
		}
		f.taken.Add(1)
		answer(201, `{"name":"Zoë","score":64,"rank":3}`)(w, r)
	}))
	t.Cleanup(server.Close)
	if f.Server = Server(server.URL); instead != nil {
		f.instead.Store(&instead)
	}
	return f
}

func answer(status int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Location", "/elsewhere")
		w.WriteHeader(status)
		fmt.Fprint(w, body)
	}
}

// withSilentServers runs a test on synctest's clock, while each server takes a request and never answers.
func withSilentServers(t *testing.T, test func(*testing.T)) {
	httpClient.Transport = &http.Transport{DialContext: func(context.Context, string, string) (net.Conn, error) {
		ours, theirs := net.Pipe()
		go io.Copy(io.Discard, theirs) //nolint:errcheck // it ends when the client hangs up
		return ours, nil
	}}
	defer func() { httpClient.Transport = nil }()
	synctest.Test(t, test)
}

func outboxIn(dir string) store.Outbox { return store.Open(store.Folder(dir), ignore).Outbox() }

func ignore(string) {}

func send(server Server, dir string, seed uint64) render.Receipt {
	s, receipts := &Sender{cfg: Config{Server: server, Outbox: outboxIn(dir)}, ctx: context.Background()}, make(chan render.Receipt, 1)
	defer s.busy.Wait()
	s.Send("Zoë", match.Record{Game: "2048", Terms: match.Terms{Seed: seed}}, func(r render.Receipt) { receipts <- r })
	return <-receipts
}

func TestOnlyAFinalVerdictDropsAScore(t *testing.T) {
	endless := func(w http.ResponseWriter, _ *http.Request) {
		for err := error(nil); err == nil; {
			_, err = w.Write(make([]byte, 1<<16))
		}
	}
	for want, c := range map[string]struct {
		handler http.HandlerFunc
		waits   bool
	}{
		"Rank 3":                  {answer(201, `{"name":"Zoë","score":64,"rank":3}`), false},
		"says: move 2 is illegal": {answer(422, `{"error":"move 2 is illegal"}`), false},
		"says: it is cut off":     {answer(422, `{"error":"it is cut off","verdict":"final"}`), false},
		"an unknown text":         {answer(422, `{"error":"an unknown text","verdict":"pending"}`), true},
		"a changed script":        {answer(422, `{"error":"the record is of a changed script"}`), true},
		"The table is closed":     {answer(503, `{"error":"closed","verdict":"closed"}`), true},
		"status 413":              {answer(413, "<h1>Too large</h1>"), true},
		"status 404":              {answer(404, "<h1>Not found</h1>"), true},
		"status 403":              {answer(403, ""), true},
		"no such route":           {answer(404, `{"error":"no such route"}`), true},
		"the database is away":    {answer(503, `{"error":"the database is away"}`), true},
		"slow down":               {answer(429, `{"error":"slow down"}`), true},
		"status 502":              {answer(502, ""), true},
		"not a leaderboard's":     {answer(200, "<h1>Log in</h1>"), true},
		"reply is not":            {answer(200, "{}"), true},
		"redirects to":            {answer(302, ""), true},
		"over the limit of 1 MiB": {endless, true},
	} {
		server, dir := newFake(t, c.handler), t.TempDir()
		if r := send(server.Server, dir, 1); !strings.Contains(r.Title+r.Text, want) || c.waits && r.Failed {
			t.Errorf("the receipt is %+v, want %q", r, want)
		}
		server.instead.Store(nil)
		Flush(t.Context(), outboxIn(dir), ignore)
		Flush(t.Context(), outboxIn(dir), ignore)
		if got := server.taken.Load(); got != map[bool]int32{true: 1}[c.waits] {
			t.Errorf("after %q, the score went %d times more", want, got)
		}
	}
}

func TestAScoreOutlastsASilentServer(t *testing.T) {
	server, dir := newFake(t, nil), t.TempDir()
	withSilentServers(t, func(t *testing.T) {
		if r := send(server.Server, dir, 1); r.Title != "Kept for later" || !strings.Contains(r.Text, "no answer in time") {
			t.Errorf("the receipt is %+v", r)
		}
	})
	Flush(t.Context(), outboxIn(dir), ignore)
	Flush(t.Context(), outboxIn(dir), ignore)
	if got := server.taken.Load(); got != 1 {
		t.Errorf("the score went %d times more", got)
	}
}

func TestEachScoreGoesOnceToItsOwnServer(t *testing.T) {
	first, second, dir := newFake(t, answer(503, "")), newFake(t, answer(503, "")), t.TempDir()
	for seed := range uint64(12) {
		send(first.Server, dir, seed/2) // each twice
	}
	send(second.Server, dir, 1)
	first.instead.Store(nil)
	var instances sync.WaitGroup
	for range 4 {
		instances.Go(func() { Flush(t.Context(), outboxIn(dir), ignore) })
	}
	instances.Wait()
	if waiting := Flush(t.Context(), outboxIn(dir), ignore); first.taken.Load() != 6 || waiting != 1 {
		t.Errorf("%d scores went and %d wait, want 6 and 1", first.taken.Load(), waiting)
	}
}

func TestQuittingWaitsForNoServerAndLosesNothing(t *testing.T) {
	server, dir, told := newFake(t, nil), t.TempDir(), ""
	withSilentServers(t, func(t *testing.T) {
		s, began := Start(Config{Server: server.Server, Outbox: outboxIn(dir), Tell: func(message string) { told = message }}), time.Now()
		s.Send("Zoë", match.Record{Game: "2048"}, func(r render.Receipt) { t.Errorf("a receipt came: %+v", r) })
		synctest.Wait()
		if s.Close(); time.Since(began) > 0 {
			t.Errorf("quitting took %v", time.Since(began))
		}
	})
	notices := make(chan string, 1)
	s := Start(Config{Outbox: outboxIn(dir), Tell: func(message string) { notices <- message }})
	defer s.Close()
	<-notices
	if server.taken.Load() != 1 || s.Name() != "Zoë" || !strings.HasPrefix(told, "Kept for later") {
		t.Errorf("%d scores went, the name is %q, and the player was told %q", server.taken.Load(), s.Name(), told)
	}
}

func TestAScoreGoesFromADiskThatTakesNothing(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	write(t, file, "")
	if r := send(newFake(t, nil).Server, file, 1); !strings.HasPrefix(r.Title, "Rank 3") {
		t.Errorf("with the server up: %+v", r)
	}
	if r := send(newFake(t, answer(503, "")).Server, file, 1); r.Title != "Not sent" || !r.Failed {
		t.Errorf("with the server down: %+v", r)
	}
}

func TestOutboxOfVersion1(t *testing.T) {
	var got []store.Submission
	var warnings []string
	dir := t.TempDir()
	sample := `{"version":1,"server":"https://jam.example","name":"Zoë","record":"puzzles record 1\n"}`
	write(t, filepath.Join(dir, "outbox", "a.json"), "\uFEFF"+sample+"\r\n")
	write(t, filepath.Join(dir, "outbox", "cut.json"), sample[:30])
	write(t, filepath.Join(dir, "outbox", "newer.json"), strings.Replace(sample, ":1,", ":2,", 1))
	outbox := store.Open(store.Folder(dir), func(w string) { warnings = append(warnings, w) }).Outbox()
	outbox.Flush(func(p store.Submission) bool {
		got = append(got, p)
		return true
	})
	left, _ := filepath.Glob(filepath.Join(dir, "outbox", "*.json"))
	want := store.Submission{Version: 1, Server: "https://jam.example", Name: "Zoë", Record: "puzzles record 1\n"}
	if len(got) != 1 || got[0] != want || len(left) != 2 || len(warnings) != 2 {
		t.Errorf("sent %v, left %q and warned %q", got, left, warnings)
	}
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func TestAScoreThatIsPutOffHoldsUpNoOther(t *testing.T) {
	later := answer(503, `{"error":"too slow; try again later"}`)
	server, dir := newFake(t, later), t.TempDir()
	for seed := range uint64(3) {
		send(server.Server, dir, seed)
	}
	server.instead.Store(new(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		server.instead.Store(nil)
		later(w, r)
	})))
	if waiting := Flush(t.Context(), outboxIn(dir), ignore); waiting != 1 || server.taken.Load() != 2 {
		t.Errorf("%d scores went and %d wait, want 2 and 1", server.taken.Load(), waiting)
	}
}
