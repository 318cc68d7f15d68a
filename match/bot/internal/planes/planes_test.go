package planes

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/jewels"
)

// playBoth plays one game by the plain rules and by these, and compares them after every move.
func playBoth(t rapid.TB, options map[string]string, seed uint64, moves int) {
	game, err := match.NewGame(jewels.Rules{}, options)
	if err != nil {
		t.Fatal(err)
	}
	want, _ := game.Start(seed)
	got, _ := New(game.Options())
	dice, chooser := match.NewRand(seed), match.NewRand(^seed)
	got.Deal(&dice)
	for {
		if !got.Board().Equal(want.Board) || got.Score != want.Score || dice != want.Rand {
			t.Fatalf("after %d moves: %q scoring %d, want %q scoring %d",
				want.Moves, match.FormatBoard(got.Board()), got.Score, match.FormatBoard(want.Board), want.Score)
		}
		if loaded, _ := New(game.Options()); !loaded.Load(want) || loaded != got {
			t.Fatalf("%q does not load as it was played", match.FormatBoard(want.Board))
		}
		var swaps Swaps
		got.FindSwaps(&swaps)
		var found []match.Move
		for i := range swaps.Count {
			found = append(found, swaps.Nth(i).Move())
		}
		if legal, _ := game.Legal(want); !slices.EqualFunc(found, legal, match.Move.Equal) {
			t.Fatalf("on %q found %v, want %v", match.FormatBoard(want.Board), found, legal)
		}
		if want.Over || want.Moves == moves {
			return
		}
		swap := swaps.Nth(chooser.IntN(swaps.Count))
		if !got.Play(swap, &dice) {
			return
		}
		want, _ = game.Next(want, swap.Move())
	}
}

func TestAgreesWithThePlainRules(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side := rapid.OneOf(rapid.IntRange(3, 10), rapid.IntRange(3, 32))
		w, h := side.Draw(t, "width"), side.Draw(t, "height")
		playBoth(t, map[string]string{
			"size":    fmt.Sprintf("%dx%d", w, h),
			"kinds":   fmt.Sprint(rapid.IntRange(4, 7).Draw(t, "kinds")),
			"scoring": rapid.SampledFrom([]string{"combo", "flat"}).Draw(t, "scoring"),
		}, rapid.Uint64().Draw(t, "seed"), 1+1000/(w*h))
	})
}
