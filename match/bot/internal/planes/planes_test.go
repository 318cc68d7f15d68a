package planes

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/internal/gem"
	"github.com/puzzles/puzzles/match/jewels"
)

// games have any kinds and scoring. Their sides are often short, and often at a limit.
func games(specials bool, usualSide, maxSide int) *rapid.Generator[*match.Game] {
	return rapid.Custom(func(t *rapid.T) *match.Game {
		side := rapid.OneOf(rapid.IntRange(3, usualSide), rapid.Just(smallSide), rapid.IntRange(3, maxSide), rapid.Just(maxSide))
		game, err := match.NewGame(jewels.Rules{}, map[string]string{
			"size":     fmt.Sprintf("%dx%d", side.Draw(t, "width"), side.Draw(t, "height")),
			"kinds":    fmt.Sprint(rapid.IntRange(4, len(gem.Kinds)).Draw(t, "kinds")),
			"scoring":  rapid.SampledFrom([]string{"combo", "flat"}).Draw(t, "scoring"),
			"specials": fmt.Sprint(specials),
		})
		if err != nil {
			t.Fatal(err)
		}
		return game
	})
}

// playBoth plays on from one position by the plain rules and by these, and compares them after every move.
func playBoth(t rapid.TB, game *match.Game, want match.State, got Game, dice match.Rand) {
	options := gem.OptionsOf(game.Options())
	chooser, moves := match.NewRand(1), 1+600/(options.Size.W*options.Size.H)
	for {
		status := got.Status()
		if !got.Board().Equal(want.Board) || status.Score != want.Score || status.Moves != want.Moves || dice != want.Rand {
			t.Fatalf("after %d moves: %q at %+v, want %q scoring %d",
				want.Moves, match.FormatBoard(got.Board()), status, match.FormatBoard(want.Board), want.Score)
		}
		if loaded := New(options); !loaded.Load(want) || !reflect.DeepEqual(loaded, got) {
			t.Fatalf("%q does not load as it was played", match.FormatBoard(want.Board))
		}
		var found []match.Move
		for i := range status.Swaps {
			found = append(found, got.Swap(i).Move())
		}
		if legal, _ := game.Legal(want); !slices.EqualFunc(found, legal, match.Move.Equal) {
			t.Fatalf("on %q found %v, want %v", match.FormatBoard(want.Board), found, legal)
		}
		if want.Over || want.Moves == moves {
			return
		}
		swap := got.Swap(chooser.IntN(status.Swaps))
		if !got.Play(swap, &dice) {
			return
		}
		want, _ = game.Next(want, swap.Move())
	}
}

func TestAgreesWithThePlainRules(t *testing.T) {
	for name, games := range map[string]*rapid.Generator[*match.Game]{
		"small":    games(false, smallSide, smallSide),
		"large":    games(false, 10, gem.MaxSide),
		"specials": games(true, 10, gem.MaxSide),
	} {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			game, seed := games.Draw(t, "game"), rapid.Uint64().Draw(t, "seed")
			want, _ := game.Start(seed)
			got, dice := New(gem.OptionsOf(game.Options())), match.NewRand(seed)
			got.Deal(&dice)
			playBoth(t, game, want, got, dice)
		}))
	}
}

// Random play seldom brings specials together, so this test strews them over the opening.
func TestChainsOfSpecialsAgreeWithThePlainRules(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game, oneIn := games(true, 8, 12).Draw(t, "game"), rapid.IntRange(1, 12).Draw(t, "one in")
		want, _ := game.Start(rapid.Uint64().Draw(t, "seed"))
		for p, tile := range want.Board.All() {
			if want.Rand.IntN(oneIn) == 0 {
				want.Board.Set(p, gem.Special(want.Rand.IntN(int(gem.Hyper)+1)).On(tile))
			}
		}
		got := New(gem.OptionsOf(game.Options()))
		got.Load(want)
		playBoth(t, game, want, got, want.Rand)
	})
}

func TestRefusesWhatDoesNotFit(t *testing.T) {
	for _, specials := range []bool{false, true} {
		for first, want := range map[string]bool{
			"A B A": true, "A A A": false, "A . A": false, "A # A": false, "A 2 A": false, "A B:odd A": false, "A B:hyper A": false,
			"A B:star A": specials, "*:hyper *:hyper *:hyper": specials,
		} {
			board, err := match.ParseBoard(first, "C D C", "D C D")
			if err != nil {
				t.Fatal(err)
			}
			g := New(gem.Options{Size: board.Size(), Kinds: 4, Specials: specials})
			if got := g.Load(match.State{Board: board}); got != want {
				t.Errorf("%q loads with specials %v: %v", first, specials, got)
			}
			if g.Load(match.State{Board: board, NoRefill: true}) {
				t.Errorf("%q loads in a game without refills", first)
			}
		}
	}
}
