package scoredb_test

import (
	"fmt"
	"io"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"slices"
	"testing"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/online/api"
	"github.com/puzzles/puzzles/cmd/internal/online/server"
	"github.com/puzzles/puzzles/cmd/internal/online/server/referee"
)

// BenchmarkMillion reads a table of a million scores over loopback, and adds to it.
func BenchmarkMillion(b *testing.B) {
	log := slog.New(slog.DiscardHandler)
	for _, kind := range kinds {
		b.Run(kind, func(b *testing.B) {
			db := open(b, kind)
			if err := db.Fill(b.Context(), table, 1000); err != nil {
				b.Fatal(err)
			}
			host := httptest.NewServer(server.New(server.Config{Games: must(referee.OpenFolder("", nil, log)).Roster().Games, DB: db, Log: log}))
			defer host.Close()
			get := func(b *testing.B, path string) {
				response, err := host.Client().Get(host.URL + path)
				if err != nil {
					b.Fatal(err)
				}
				defer response.Body.Close()
				if body := must(io.ReadAll(response.Body)); response.StatusCode != http.StatusOK || len(body) < 150 {
					b.Fatalf("%s: %s", path, body)
				}
			}
			percentiles(b, "first page", func(b *testing.B) { get(b, api.ScoresPath+"?game=2048") })
			percentiles(b, "any page", func(b *testing.B) { get(b, fmt.Sprint(api.ScoresPath, "?game=2048&page=", 1+rand.IntN(20000))) })
			percentiles(b, "tables", func(b *testing.B) { get(b, api.TablesPath+"?game=2048") })
			added := 0
			percentiles(b, "add and rank", func(b *testing.B) {
				added++
				if _, err := db.Add(b.Context(), randomScore(added)); err != nil {
					b.Fatal(err)
				}
			})
		})
	}
}

func percentiles(b *testing.B, name string, work func(*testing.B)) {
	b.Run(name, func(b *testing.B) {
		var times []time.Duration
		for b.Loop() {
			began := time.Now()
			work(b)
			times = append(times, time.Since(began))
		}
		slices.Sort(times)
		b.ReportMetric(times[len(times)/2].Seconds()*1000, "p50-ms")
		b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
	})
}
