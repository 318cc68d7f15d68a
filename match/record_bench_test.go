package match_test

import (
	"testing"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/bot"
	"github.com/puzzles/puzzles/match/twenty48"
)

// BenchmarkRecord handles a 1,000-move game of 2048.
func BenchmarkRecord(b *testing.B) {
	game := sure(match.NewGame(twenty48.Rules{}, nil))
	s, player := sure(match.NewSession(game, match.Terms{Seed: 1})), sure(bot.New(game, bot.Options{Depth: 1}, 1))
	for range 1000 {
		s.Tick(300 * time.Millisecond)
		sure(s.Play(sure(player.Choose(b.Context(), s.State())).Move))
	}
	record, text := s.Record(), s.Record().String()
	for name, work := range map[string]func(){
		"write":  func() { _ = record.String() },
		"parse":  func() { sure(match.ParseRecord(text)) },
		"replay": func() { sure(record.Replay(game.Rules())) },
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				work()
			}
		})
	}
}
