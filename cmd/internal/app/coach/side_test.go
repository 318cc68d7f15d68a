//go:build unix

package coach_test

import (
	"flag"
	"fmt"
	"syscall"
	"testing"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/app/coach"
	"github.com/puzzles/puzzles/match/bot"
)

var firstSeed = flag.Uint64("seed", 1, "of the first game in BenchmarkHardAgainstGreedy")

// processorTime is what the program has used so far, which a busy machine does not add to.
func processorTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only on a bad argument
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// hardAgainstGreedy plays one game of flip, which opens with four random moves so that each is
// different. It returns whether the hard bot won, and the processor time of each of its moves.
func hardAgainstGreedy(t testing.TB, side int, seed uint64) (won bool, times []time.Duration) {
	game, s := open("flip")
	random, greedy := must(bot.New(game, bot.Options{Kind: bot.Random}, seed)), must(bot.New(game, bot.Options{Kind: bot.Greedy}, seed))
	hard := must(bot.New(game, must(coach.SideOf(game, "bot:hard")).Options, seed))
	for !s.Over {
		mover, began := greedy, processorTime()
		if s.Moves < 4 {
			mover = random
		} else if s.Player() == side {
			mover = hard
		}
		move := must(mover.Choose(t.Context(), s)).Move
		if mover == hard {
			times = append(times, processorTime()-began)
		}
		s = must(game.Next(s, move))
	}
	winner, ok := s.Winner()
	return ok && winner == side, times
}

func TestTheHardBotBeatsGreedyFromEitherSide(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays whole games")
	}
	for side := range 2 {
		if won, _ := hardAgainstGreedy(t, side, 1); !won {
			t.Errorf("it did not win as player %d", side)
		}
	}
}

// BenchmarkHardInPlay reports the wait for a move by the wall clock, as a player has it, with the hard bot on both sides.
func BenchmarkHardInPlay(b *testing.B) {
	var worst time.Duration
	for b.Loop() {
		game, s := open("flip")
		hard := must(coach.SideOf(game, "bot:hard"))
		for !s.Over {
			began := time.Now()
			move := must(hard.Move(b.Context(), game, s)).Move
			worst = max(worst, time.Since(began))
			s = must(game.Next(s, move))
		}
	}
	b.ReportMetric(worst.Seconds()*1000, "worst-ms")
}

// BenchmarkHardAgainstGreedy reports the hard bot's share of wins, and its processor time for a move.
func BenchmarkHardAgainstGreedy(b *testing.B) {
	for side := range 2 {
		b.Run(fmt.Sprint("player", side), func(b *testing.B) {
			var games, wins, moves uint64
			var total, worst time.Duration
			for b.Loop() {
				games++
				won, times := hardAgainstGreedy(b, side, *firstSeed+games-1)
				if won {
					wins++
				}
				for _, d := range times {
					moves, total, worst = moves+1, total+d, max(worst, d)
				}
			}
			b.ReportMetric(100*float64(wins)/float64(games), "%won")
			b.ReportMetric(total.Seconds()*1000/float64(moves), "mean-ms")
			b.ReportMetric(worst.Seconds()*1000, "worst-ms")
		})
	}
}
