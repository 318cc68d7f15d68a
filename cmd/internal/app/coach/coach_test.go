package coach_test

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/cmd/internal/app/coach"
	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func open(name string) (*match.Game, match.State) {
	entry, _ := catalog.New().Find(name)
	game := must(match.NewGame(must(entry.Load(nil)), nil))
	return game, must(game.Start(1))
}

func TestHintsFollowOneSolutionToTheWin(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // in which thinking takes no time, so no deadline cuts it short
		game, s := open("crates")
		var c coach.Coach
		for left := 0; !s.Won; left-- {
			var last render.Advice
			if err := c.Hint(t.Context(), game, s, func(a render.Advice) { last = a }); err != nil {
				t.Fatal(err)
			}
			if s.Moves == 0 {
				left = last.WinsIn
			}
			if last.Guess || left == 0 || last.WinsIn != left {
				t.Fatalf("after %d moves: %+v, want a win in %d", s.Moves, last, left)
			}
			s = must(game.Next(s, last.Move))
		}
	})
}

func TestOnlyACrowded2048HasAForecast(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // in which thinking takes no time, so no deadline cuts it short
		var c coach.Coach
		jewels, _ := open("jewels")
		game, s := open("2048")
		if !c.Forecasts(game) || c.Forecasts(jewels) || c.Forecast(t.Context(), game, s) != nil {
			t.Error("want forecasts in 2048 alone, and none of its opening")
		}
		s = must(game.StartAt(s, must(match.ParseBoard("8 64 2048", "16384 8 .", "4 2048 512"))))
		if chances := c.Forecast(t.Context(), game, s); len(chances) != 8 || slices.Index(chances, 0) != 5 {
			t.Errorf("chances = %v, want an end within 5 moves", chances)
		}
	})
}

// matchScore returns what a bot of some strength scores in a match.
func matchScore(t testing.TB, name, strength string) int {
	coach.SetSeed(t, 1)
	game, s := open(name)
	o := must(coach.Opponent(game, strength))
	for clock := o.Pace; clock <= coach.MatchTime && !s.Over; clock += o.Pace {
		s = must(game.Next(s, must(o.Mover.Move(t.Context(), game, s)).Move))
	}
	return s.Score
}

func TestStrongerOpponentsScoreMore(t *testing.T) {
	easy, normal, hard := matchScore(t, "2048", "easy"), matchScore(t, "2048", ""), matchScore(t, "2048", "HARD")
	if easy >= normal || normal >= hard {
		t.Errorf("easy, normal and hard scored %d, %d and %d", easy, normal, hard)
	}
	game, _ := open("2048")
	if _, err := coach.Opponent(game, "brutal"); err == nil {
		t.Error("an unknown strength was taken")
	}
}

// BenchmarkHint times a new coach's first advice, at the opening of each game's last level.
func BenchmarkHint(b *testing.B) {
	for _, name := range catalog.New().Names() {
		b.Run(name, func(b *testing.B) {
			game, _ := open(name)
			game = must(game.AtLevel(game.Info().Levels))
			benchmarkHint(b, game, must(game.Start(1)))
		})
	}
}

// BenchmarkHintInTheEndgame includes the loading of that network in its worst time, if it runs alone.
func BenchmarkHintInTheEndgame(b *testing.B) {
	game, s := open("2048")
	for i, value := range []int{16384, 8192, 4096, 2048, 2, 256, 512, 1024, 2, 8, 32} {
		s.Board.Set(grid.Pt(i%4, i/4), match.Number(value))
	}
	benchmarkHint(b, game, s)
}

func benchmarkHint(b *testing.B, game *match.Game, s match.State) {
	worst := time.Duration(0)
	for b.Loop() {
		began := time.Now()
		ctx, cancel := context.WithCancel(b.Context())
		if err := new(coach.Coach).Hint(ctx, game, s, func(render.Advice) { cancel() }); err != nil {
			b.Fatal(err)
		}
		cancel()
		worst = max(worst, time.Since(began))
	}
	b.ReportMetric(worst.Seconds()*1000, "worst-ms")
}

// BenchmarkOpponent reports the mean score of each strength in a match.
func BenchmarkOpponent(b *testing.B) {
	for _, name := range []string{"2048", "jewels"} {
		for _, strength := range []string{"easy", "normal", "hard"} {
			b.Run(name+"/"+strength, func(b *testing.B) {
				total := 0
				for b.Loop() {
					total += matchScore(b, name, strength)
				}
				b.ReportMetric(float64(total)/float64(b.N), "points")
			})
		}
	}
}
