package mods_test

import (
	"context"
	"testing"

	"github.com/puzzles/puzzles/match/bot"
)

// BenchmarkVoyageGreedy times the games that tuning plays: one of greedy on each level.
func BenchmarkVoyageGreedy(b *testing.B) {
	levels, moves := levelsOf("voyage"), 0
	for b.Loop() {
		for _, game := range levels {
			player := must(bot.New(game, bot.Options{Kind: bot.Greedy}, 1))
			for s := must(game.Start(1)); !s.Over; moves++ {
				s = must(game.Next(s, must(player.Choose(context.Background(), s)).Move))
			}
		}
	}
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(moves), "ms/move")
}
