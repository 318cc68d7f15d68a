package pipe_test

import (
	"testing"

	"github.com/puzzles/puzzles/match/mods"
	"github.com/puzzles/puzzles/match/script"
)

// BenchmarkMines times the first two replies on a large board, each of which tries 800 moves.
func BenchmarkMines(b *testing.B) {
	source, _ := mods.Source("mines")
	rules, err := script.Load("mines.star", source, nil)
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		serve(b, rules, map[string]string{"size": "20"}, `{}`, `{"move":"tap 9,9"}`)
	}
}
