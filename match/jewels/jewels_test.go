package jewels_test

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/jewels"
	"github.com/puzzles/puzzles/match/matchtest"
)

func Example() {
	game, _ := match.NewGame(jewels.Rules{}, map[string]string{"size": "5x4"})
	s, _ := game.Start(1)
	moves, _ := game.Legal(s)
	s, _ = game.Next(s, moves[0])
	fmt.Println(moves[0], "scores", s.Score)
	fmt.Println(strings.Join(match.FormatBoard(s.Board), "\n"))
	// Output:
	// swap 1,2 1,3 scores 5
	// B E D B A
	// E A D C B
	// B F E A C
	// C E E F D
}

type failer interface{ Fatalf(string, ...any) }

func must[T any](v T, err error) func(failer) T {
	return func(t failer) T {
		if err != nil {
			t.Fatalf("%v", err)
		}
		return v
	}
}

func newGame(t failer, options map[string]string) *match.Game {
	return must(match.NewGame(jewels.Rules{}, options))(t)
}

func checkSettled(t failer, b match.Board) {
	if len(b.Find(match.Tile.IsPiece)) != b.Size().Area() || len(grid.Runs(b, 3, match.Tile.Matches)) > 0 {
		t.Fatalf("the board has a gap or a line:\n%s", strings.Join(match.FormatBoard(b), "\n"))
	}
}

func TestConforms(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays many whole games")
	}
	for _, options := range []map[string]string{nil, {"size": "3", "kinds": "7", "mode": "zen"}, {"size": "8", "kinds": "4"}} {
		if err := matchtest.TestRules(jewels.Rules{}, options); err != nil {
			t.Errorf("%v: %v", options, err)
		}
	}
}

func TestBoardIsAlwaysSettled(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game := newGame(t, map[string]string{
			"size":  fmt.Sprintf("%dx%d", rapid.IntRange(3, 9).Draw(t, "w"), rapid.IntRange(3, 9).Draw(t, "h")),
			"kinds": strconv.Itoa(rapid.IntRange(4, 7).Draw(t, "kinds")),
			"mode":  "zen",
		})
		s := must(game.Start(rapid.Uint64().Draw(t, "seed")))(t)
		if s.Score != 0 {
			t.Fatalf("the opening scores %d", s.Score)
		}
		for range 10 {
			checkSettled(t, s.Board)
			legal := must(game.Legal(s))(t)
			if len(legal) == 0 {
				t.Fatalf("zen has no move left")
			}
			s = must(game.Next(s, rapid.SampledFrom(legal).Draw(t, "move")))(t)
		}
	})
}

func TestIllegalSwapChangesNothing(t *testing.T) {
	game := newGame(t, map[string]string{"size": "6"})
	s := must(game.Start(3))(t)
	legal, refused := must(game.Legal(s))(t), 0
	for m := range game.Candidates(s) {
		if after, events, err := game.Play(s, m); !slices.ContainsFunc(legal, m.Equal) {
			refused++
			if !errors.Is(err, match.ErrIllegal) || events != nil || !after.Equal(must(game.Start(3))(t)) {
				t.Errorf("%v: error %v, events %v", m, err, events)
			}
		}
	}
	if refused == 0 {
		t.Error("no swap was illegal")
	}
}

func TestEndlessCascadeIsCutShort(t *testing.T) {
	game := newGame(t, map[string]string{"kinds": "4"})
	// The first wave clears all of the largest board, and each refill is full of lines.
	board := must(match.ParseBoard(slices.Repeat([]string{strings.Repeat("A B ", 32)}, 64)...))(t)
	board.Set(grid.Pt(0, 0), match.Tile{Kind: "B"})
	board.Set(grid.Pt(1, 0), match.Tile{Kind: "A"})
	s, events, err := game.Play(match.State{Board: board, Rand: match.NewRand(10)}, match.SwapMove(grid.Pt(0, 0), grid.Pt(1, 0)))
	checkSettled(t, must(s, err)(t).Board)
	waves, lastSpawn := 0, 0
	for _, e := range events {
		switch {
		case e.Type == match.Cleared && lastSpawn > 50:
			t.Fatalf("gems dropped in after wave %d, and the cascade went on", lastSpawn)
		case e.Type == match.Cleared:
			waves++
		case e.Type == match.Spawned:
			lastSpawn = waves
		case e.Type == match.Beeped && waves >= 12 && e.Hz != 635:
			t.Fatalf("wave %d beeps at %d Hz", waves, e.Hz)
		}
	}
	if waves <= 51 {
		t.Errorf("the cascade had %d waves, so the limit went untested", waves)
	}
}

func TestKindsAreEquallyLikely(t *testing.T) {
	game, counts := newGame(t, nil), map[string]int{}
	const games = 300
	for seed := range uint64(games) {
		for _, gem := range must(game.Start(seed))(t).Board.All() {
			counts[gem.Kind]++
		}
	}
	for kind := range strings.SplitSeq("ABCDEF", "") {
		if want := games * 144 / 6; math.Abs(float64(counts[kind]-want)) > 300 {
			t.Errorf("%d of kind %s, want about %d", counts[kind], kind, want)
		}
	}
}

func TestDeadBoard(t *testing.T) {
	census := func(b match.Board) map[match.Tile]int {
		counts := map[match.Tile]int{}
		for _, gem := range b.All() {
			counts[gem]++
		}
		return counts
	}
	start := func(mode string, rows ...string) (match.Board, match.State) {
		board := must(match.ParseBoard(rows...))(t)
		return board, must(newGame(t, map[string]string{"mode": mode}).StartAt(match.State{}, board))(t)
	}
	dead := []string{"A B C D", "C D A B", "A B C D"}
	if _, s := start("classic", dead...); !s.Over {
		t.Error("classic goes on without a move")
	}
	if board, s := start("zen", dead...); s.Over || !maps.Equal(census(board), census(s.Board)) {
		t.Errorf("zen did not shuffle the same gems: %v", match.FormatBoard(s.Board))
	}
	if _, s := start("zen", "A B C", "D E F", "A B C"); s.Over {
		t.Error("zen did not deal afresh where no shuffle can help")
	}
}

func BenchmarkMove(b *testing.B) {
	game := newGame(b, map[string]string{"mode": "zen"})
	s := must(game.Start(1))(b)
	for b.Loop() {
		legal := must(game.Legal(s))(b)
		s = must(game.Next(s, legal[s.Moves%len(legal)]))(b)
	}
}
