package mods_test

import (
	"slices"
	"testing"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/mods"
	"github.com/puzzles/puzzles/match/script"
)

// BenchmarkMove times a move with its events and the check for no move left,
// over random games of every level. A move's time is the least of its runs, so
// that the worst is the costliest position and not a pause of the machine.
func BenchmarkMove(b *testing.B) {
	type sample struct {
		game  *match.Game
		state match.State
		move  match.Move
	}
	for _, name := range mods.Names() {
		b.Run(name, func(b *testing.B) {
			var samples []sample
			longest := 1000
			if name == "mosaic" { // a random game of it never ends, and each move is picked from thousands
				longest = 10
			}
			levels := levelsOf(name)
			for _, game := range levels {
				for seed := range uint64(min(10, max(200/len(levels), 1))) {
					states, moves := randomGame(game, seed, longest)
					for i, m := range moves {
						samples = append(samples, sample{game, states[i], m})
					}
				}
			}
			least := slices.Repeat([]time.Duration{time.Hour}, len(samples))
			for b.Loop() {
				for i, s := range samples {
					start := time.Now()
					if _, _, err := s.game.Play(s.state, s.move); err != nil {
						b.Fatal(err)
					}
					least[i] = min(least[i], time.Since(start))
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*len(samples)), "mean-ms")
			b.ReportMetric(slices.Max(least).Seconds()*1000, "worst-ms")
		})
	}
}

// BenchmarkLoad times what the picker waits for before its first frame.
func BenchmarkLoad(b *testing.B) {
	for _, name := range mods.Names() {
		source, _ := mods.Source(name)
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				must(match.NewGame(must(script.Load(name+".star", source, nil)), nil))
			}
		})
	}
}
