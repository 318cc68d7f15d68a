package bot

import (
	"context"
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"github.com/puzzles/puzzles/match"
)

func TestSprintsAgreeWithThePlainRules(t *testing.T) {
	for name, lines := range map[string]*rapid.Generator[string]{
		"2048":     rapid.Map(rapid.IntRange(3, 11), func(rank int) string { return fmt.Sprint("2048 target=", 1<<rank) }),
		"jewels":   jewelLines(false),
		"specials": jewelLines(true),
	} {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			game, seed, moves := newGame(lines.Draw(t, "game")), rapid.Uint64().Draw(t, "seed"), 25
			if is2048(game) {
				moves = 120
			}
			b := must(New(game, Options{Kind: Random}, seed))
			got, ok := b.sprint(t.Context(), seed, &b.dice, moves)
			if !ok && name == "jewels" && game.Options().Int("kinds") == 4 {
				t.Skip("a cascade outlasted the refills")
			}
			b.sprint = func(context.Context, uint64, *match.Rand, int) (Result, bool) { return Result{}, false }
			if want := must(b.Play(t.Context(), seed, moves)); !ok || got != want {
				t.Fatalf("got %+v, %v, want %+v", got, ok, want)
			}
		}))
	}
}

func TestSprintsDoNotAllocate(t *testing.T) {
	for _, line := range []string{"2048", "jewels size=8 kinds=7", "jewels", "jewels size=8 specials=true"} {
		b, ctx := must(New(newGame(line), Options{Kind: Random}, 0)), t.Context()
		if n := testing.AllocsPerRun(5, func() { must(b.Play(ctx, 1, 1000)) }); n > 0 {
			t.Errorf("a game of %s allocates %g times", line, n)
		}
	}
}

func BenchmarkRandomPlay(b *testing.B) {
	for _, line := range []string{"2048", "jewels size=8 kinds=7", "jewels", "jewels size=8 specials=true"} {
		b.Run(line, func(b *testing.B) {
			player, moves := must(New(newGame(line), Options{Kind: Random}, 0)), 0
			for seed := uint64(0); b.Loop(); seed++ {
				moves += must(player.Play(b.Context(), seed, 1000)).Moves
			}
			b.ReportMetric(float64(moves)/b.Elapsed().Seconds(), "moves/s")
		})
	}
}
