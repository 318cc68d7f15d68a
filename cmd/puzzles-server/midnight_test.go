package main

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/browser/wasm"
	"github.com/puzzles/puzzles/cmd/internal/online/api"
	"github.com/puzzles/puzzles/cmd/internal/online/server/scoredb"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/twenty48"
)

// TestAcrossMidnight runs the program's own handler and commands on the clock of synctest, which begins on 1 January 2000.
func TestAcrossMidnight(t *testing.T) {
	file := filepath.Join(t.TempDir(), "db")
	synctest.Test(t, func(t *testing.T) {
		time.Sleep(24*time.Hour - time.Minute)
		db := must(scoredb.Open(t.Context(), must(scoredb.ParseSource(file))))
		defer db.Close()
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		handler, _, err := newHandler(ctx, flags{}, db, slog.New(slog.DiscardHandler), func() (*wasm.Program, error) { return nil, errors.New("none") })
		if err != nil {
			t.Fatal(err)
		}
		ask := func(method, path, body string) answer {
			w := httptest.NewRecorder()
			handler.ServeHTTP(w, httptest.NewRequest(method, path, strings.NewReader(body)))
			return answer{w.Code, w.Header(), w.Body.String()}
		}
		daily := func(moves int) match.Record {
			terms := match.DailyTerms(time.Now())
			terms.Began = time.Now()
			return play(twenty48.Rules{}, nil, terms, moves).Record()
		}
		send := func(name string, record match.Record) api.Placing {
			return decode[api.Placing](t, ask(http.MethodPost, api.ScoresPath, string(submission(name, record))), http.StatusCreated)
		}
		want := func(day string, names ...string) {
			t.Helper()
			for _, path := range []string{api.ScoresPath + "?game=2048&daily=", "/games/2048?daily="} {
				a := ask(http.MethodGet, path+day, "")
				for _, name := range []string{"Evening", "Overnight", "Morning"} {
					if got := strings.Contains(a.body, name); a.status != http.StatusOK || got != strings.Contains(strings.Join(names, " "), name) {
						t.Errorf("at %v, %s%s is %d and has %s: %v", time.Now().UTC(), path, day, a.status, name, got)
					}
				}
				if a.header.Get("Cache-Control") != "no-cache" {
					t.Errorf("a browser may keep %s%s into the next day", path, day)
				}
			}
		}

		send("Evening", daily(20))
		time.Sleep(time.Minute - time.Second)
		overnight := daily(30)
		want("today", "Evening")

		time.Sleep(time.Second)
		want("today")
		if got := send("Overnight", overnight); got.Table.Daily != "2000-01-01" || got.Rank != 1 || got.Total != 2 {
			t.Errorf("the game of yesterday is placed %+v", got)
		}
		send("Morning", daily(20))
		want("today", "Morning")
		want("2000-01-02", "Morning")
		want("2000-01-01", "Evening", "Overnight")

		var out strings.Builder
		run(t.Context(), []string{"export", "--db", file}, &out, &out)
		if got := strings.Join(exported(t, out.String(), "daily", "name", "sent_utc"), "\n"); got != `2000-01-01|Overnight|2000-01-02 00:00:00
2000-01-01|Evening|2000-01-01 23:59:00
2000-01-02|Morning|2000-01-02 00:00:00` {
			t.Errorf("it exports\n%s", got)
		}
	})
}
