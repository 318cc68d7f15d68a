package main

import (
	"fmt"
	"net/http"
	"os"
	"regexp"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/online/api"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/twenty48"
)

// BenchmarkLargestRecords posts forty games of 4 MiB at once, each until it is taken, and short ones
// meanwhile. Then it downloads them all at once. The server's peak memory is read from Linux's /proc.
func BenchmarkLargestRecords(b *testing.B) {
	const senders = 40
	game := play(twenty48.Rules{}, map[string]string{"size": "10"}, match.Terms{Seed: 1}, 290_000).Record()
	size := len(game.String())
	for ; size > api.MaxRecordSize; size = len(game.String()) {
		game.Moves = game.Moves[:len(game.Moves)-1000]
	}
	if size < api.MaxRecordSize*99/100 {
		b.Fatalf("the record has only %d bytes", size)
	}
	var bodies [][]byte
	for i := range senders {
		game.Limit = 23*time.Hour + time.Duration(i)*time.Second // a table each, so that none is a copy
		bodies = append(bodies, submission("long", game))
	}
	for kind, prepareDatabase := range databases {
		b.Run(kind, func(b *testing.B) {
			s := start(b, prepareDatabase(b)(b), "--rate", "0", "--replay-time", "1m")
			var long sync.WaitGroup
			var taken atomic.Int64
			ids := make([]int64, senders)
			for i, body := range bodies {
				long.Go(func() {
					defer taken.Add(1)
					a := s.post(body)
					for a.status == http.StatusServiceUnavailable {
						a = s.post(body)
					}
					ids[i] = decode[api.Placing](b, a, http.StatusCreated).ID
				})
			}
			var slowest time.Duration
			for seed := 0; taken.Load() < senders; seed++ {
				began := time.Now()
				s.add(b, "short", short(seed))
				slowest = max(slowest, time.Since(began))
				time.Sleep(100 * time.Millisecond)
			}
			long.Wait()
			b.ReportMetric(s.peakMB(b), "sent-MB")
			b.ReportMetric(slowest.Seconds()*1000, "slowest-short-ms")
			for _, id := range ids {
				long.Go(func() {
					if a := s.get(api.RecordPath(id)); len(a.body) < size {
						b.Errorf("got %d %.100s", a.status, a.body)
					}
				})
			}
			long.Wait()
			b.ReportMetric(s.peakMB(b), "downloaded-MB")
		})
	}
}

func (s *instance) peakMB(b *testing.B) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.cmd.Process.Pid))
	if err != nil {
		b.Skip(err)
	}
	kiB := regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]
	return float64(must(strconv.Atoi(string(kiB)))) * 1024 / 1e6
}
