package coach_test

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/app/coach"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/script"
	"github.com/puzzles/puzzles/render"
)

// slowDealer takes 3 ms for a deal, about as mines does.
type slowDealer struct{ *script.Rules }

func (d slowDealer) Guess(t *match.Turn) error {
	time.Sleep(3 * time.Millisecond)
	return d.Rules.Guess(t)
}

func TestAHintWithSecretsComesAtOnceAndIsThenMadeSure(t *testing.T) {
	const traps = `
game("Traps", size=(5, 1), vars={"trap": None}, secret=["trap"])
def setup(g): on_guess(g)
def on_guess(g): g.v.trap = g.pick([0, 1, 3, 4])
def on_tap(g, p): g.lose() if p.x == g.v.trap else g.win()
`
	synctest.Test(t, func(t *testing.T) { // in which only the deals take time
		game := must(match.NewGame(slowDealer{must(script.Load("traps.star", traps, nil))}, nil))
		var given []render.Advice
		began := time.Now()
		err := new(coach.Coach).Hint(t.Context(), game, must(game.Start(1)), func(a render.Advice) {
			if given = append(given, a); len(given) == 1 && time.Since(began) > 150*time.Millisecond {
				t.Errorf("the first advice took %v", time.Since(began))
			}
		})
		if err != nil || len(given) != 2 || !given[0].Guess || given[1].Guess || given[0].Move.At.X != 2 || given[1].Move.At.X != 2 {
			t.Errorf("got %+v, %v; want the middle cell as a guess, and then as safe", given, err)
		}
	})
}

// BenchmarkFirstAdviceInMines follows the first advice through whole games. It reports the
// longest wait, and the shares of the advice that dug up a mine and of the games won.
func BenchmarkFirstAdviceInMines(b *testing.B) {
	var games, wins, moves float64
	var worst time.Duration
	game, _ := open("mines")
	for b.Loop() {
		games++
		s, c := must(game.Start(uint64(games))), new(coach.Coach)
		for ; !s.Over; moves++ {
			ctx, cancel := context.WithCancel(b.Context())
			began := time.Now()
			err := c.Hint(ctx, game, s, func(a render.Advice) {
				worst = max(worst, time.Since(began))
				s = must(game.Next(s, a.Move))
				cancel()
			})
			if cancel(); err != nil {
				b.Fatal(err)
			}
		}
		if s.Won {
			wins++
		}
	}
	b.ReportMetric(worst.Seconds()*1000, "worst-ms")
	b.ReportMetric(100*(games-wins)/moves, "%mines")
	b.ReportMetric(100*wins/games, "%won")
}
