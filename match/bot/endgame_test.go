package bot

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"github.com/puzzles/puzzles/match"
)

var benchEffort = flag.Float64("effort", 1, "the bot's effort in BenchmarkEndgame")

// BenchmarkEndgame reports how often the default bot makes 32768 when only a second 512 is missing,
// which is where most games are lost.
func BenchmarkEndgame(b *testing.B) {
	game, made, seed := newGame("2048"), 0, uint64(0)
	bot := must(New(game, Options{Effort: *benchEffort}, 0))
	for b.Loop() {
		if seed++; mergesLargeTiles(b, bot, 16384, "2 4 512 1024", seed) {
			made++
		}
	}
	b.ReportMetric(100*float64(made)/float64(b.N), "%-made")
}

// The first network alone gets through none of these.
func TestTheEndgameNetworkMergesTheLargeTiles(t *testing.T) {
	bot := must(New(newGame("2048"), Options{Effort: 0.005}, 0))
	for _, top := range []int{16384, 32768} {
		made := 0
		for seed := range uint64(8) {
			if mergesLargeTiles(t, bot, top, "2 256 512 1024", seed) {
				made++
			}
		}
		if made < 3 {
			t.Errorf("beside %d, they merged in %d of 8 games", top, made)
		}
	}
}

// mergesLargeTiles plays from a top row of top, 8192, 4096 and 2048, and reports whether it got past the next 16384.
func mergesLargeTiles(t testing.TB, bot *Bot, top int, secondRow string, seed uint64) bool {
	s := position(bot.game, fmt.Sprintf("%d 8192 4096 2048", top), secondRow, "2 . . .", ". . . .")
	s.Rand = match.NewRand(seed)
	for !s.Over && slices.Contains(s.Board.Values(), match.Number(8192)) {
		s = must(bot.game.Next(s, must(bot.Choose(t.Context(), s)).Move))
	}
	return !s.Over
}
