package check_test

import (
	"errors"
	"io"
	"slices"
	"sync"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/command/check"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/script"
)

// printingGame returns a game that never ends, and calls onMove in each move that is tried.
func printingGame(t *testing.T, onMove func()) *match.Game {
	const source = "game(\"Taps\", size=2)\n\ndef on_tap(g, p):\n    print(p)\n    g.score += 1\n"
	rules, err := script.Load("taps.star", source, func(string) { onMove() })
	if err != nil {
		t.Fatal(err)
	}
	game, err := match.NewGame(rules, nil)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func TestAStopEndsACheckInTheMiddleOfAMove(t *testing.T) {
	stop := make(chan struct{})
	game := printingGame(t, sync.OnceFunc(func() {
		close(stop)
		<-t.Context().Done()
	}))
	if err := check.Run(game, check.Plan{Games: 3, MaxMoves: 50, Stop: stop}, io.Discard, io.Discard); !errors.Is(err, check.ErrUnfinished) {
		t.Errorf("got %v, want %v", err, check.ErrUnfinished)
	}
}

func TestProgressCountsTheMovesOfAllGames(t *testing.T) {
	var got [][2]int
	plan := check.Plan{Games: 2, MaxMoves: 2, Progress: func(done, total int) { got = append(got, [2]int{done, total}) }}
	err := check.Run(printingGame(t, func() {}), plan, io.Discard, io.Discard)
	if want := [][2]int{{0, 4}, {1, 4}, {2, 4}, {2, 4}, {3, 4}, {4, 4}}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v (%v), want %v", got, err, want)
	}
}
