package twenty48_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/matchtest"
	"github.com/puzzles/puzzles/match/twenty48"
)

func Example() {
	game, _ := match.NewGame(twenty48.Rules{}, map[string]string{"size": "3"})
	s, _ := game.Start(1)
	for _, d := range []grid.Dir{grid.Left, grid.Down, grid.Right, grid.Down} {
		s, _ = game.Next(s, match.Move{Gesture: match.Swipe, Dir: d})
	}
	fmt.Println(strings.Join(match.FormatBoard(s.Board), "\n"))
	// Output:
	// . . .
	// . . 2
	// 2 4 4
}

func TestConforms(t *testing.T) {
	for _, size := range []string{"2", "4", "5x3", "16"} {
		if err := matchtest.TestRules(twenty48.Rules{}, map[string]string{"size": size, "target": "16"}); err != nil {
			t.Errorf("size %s: %v", size, err)
		}
	}
}

func TestNewTilesAreFair(t *testing.T) {
	game, _ := match.NewGame(twenty48.Rules{}, nil)
	const games = 20000
	fours, places := 0, map[grid.Point]int{}
	for seed := range uint64(games) {
		s, _ := game.Start(seed)
		for _, p := range s.Board.Find(match.Tile.IsPiece) {
			places[p]++
			fours += s.Board.At(p).Value / 4
		}
	}
	if share := float64(fours) / (2 * games); math.Abs(share-0.1) > 0.006 {
		t.Errorf("%.3f of new tiles are fours, want 0.1", share)
	}
	for p := range (grid.Size{W: 4, H: 4}).Points() {
		if want := 2 * games / 16; math.Abs(float64(places[p]-want)) > 200 {
			t.Errorf("%d tiles appeared at %v, want about %d", places[p], p, want)
		}
	}
}
