package bot

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/bot/internal/packed"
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

// In disorder the network has little hope for any move, and must still prefer one that goes on.
func TestTheBotDoesNotGiveUpAnEndgame(t *testing.T) {
	bot, dice, slides := must(New(newGame("2048"), Options{Effort: 0.1}, 0)), match.NewRand(1), packed.NewSlides()
	stuck := func(b packed.Board) bool {
		var moves packed.Moves
		slides.From(b, &moves)
		return moves.Legal(b) == 0
	}
	fatal := func(after packed.Board) bool {
		return after.CountGaps() == 1 && stuck(after|after.Gaps()) && stuck(after|2*after.Gaps())
	}
	for tried := 0; tried < 300; {
		var b packed.Board
		for i := range 16 {
			b |= packed.Board(1+dice.IntN(8)) << (4 * i)
		}
		for rank := range packed.Board(5) {
			at := 4 * dice.IntN(16)
			b = b&^(15<<at) | (packed.LargeRank+rank)<<at
		}
		var moves packed.Moves
		slides.From(b, &moves)
		legal := slices.DeleteFunc(slices.Clone(moves.After[:]), func(after packed.Board) bool { return after == b })
		if lost := len(legal) - len(slices.DeleteFunc(legal, fatal)); lost == 0 || lost == len(legal) {
			continue
		}
		tried++
		if d := must(bot.Choose(t.Context(), match.State{Board: b.Unpack()})).Move.Dir; fatal(moves.After[d]) {
			t.Errorf("%v loses at once on %q", d, match.FormatBoard(b.Unpack()))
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
