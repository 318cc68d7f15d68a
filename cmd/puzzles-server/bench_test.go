package main

import (
	"net/http"
	"testing"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/bot"
	"github.com/puzzles/puzzles/match/twenty48"
)

// BenchmarkSubmit posts different 1,000-move games of 2048 from 32 clients at once.
// The processor time is the whole life of the server, without PostgreSQL's own.
func BenchmarkSubmit(b *testing.B) {
	game := must(match.NewGame(twenty48.Rules{}, nil))
	player := must(bot.New(game, bot.Options{Depth: 1}, 1))
	var bodies [][]byte
	seed := uint64(0)
	prepare := func(b *testing.B) {
		for ; len(bodies) < b.N; seed++ {
			record, s := must(match.NewSession(game, match.Terms{Seed: seed})).Record(), must(game.Start(seed))
			for s.Moves < 1000 && !s.Over {
				move := must(player.Choose(b.Context(), s)).Move
				s = must(game.Next(s, move))
				record.Moves = append(record.Moves, match.TimedMove{Move: move, When: time.Duration(s.Moves) * 317 * time.Millisecond})
			}
			if s.Moves == 1000 {
				bodies = append(bodies, submission("bot", record))
			}
		}
	}
	for kind, prepareDatabase := range databases {
		b.Run(kind, func(b *testing.B) {
			prepare(b)
			s := start(b, prepareDatabase(b)(b), "--rate", "0")
			b.ResetTimer()
			inParallel(b.N, func(i int) {
				if a := s.post(bodies[i]); a.status != http.StatusCreated {
					b.Errorf("got %d %s", a.status, a.body)
				}
			})
			b.StopTimer()
			s.kill()
			used := s.cmd.ProcessState.UserTime() + s.cmd.ProcessState.SystemTime()
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "games/s")
			b.ReportMetric(used.Seconds()*1000/float64(b.N), "cpu-ms/game")
		})
	}
}
