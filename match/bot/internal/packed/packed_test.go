package packed

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/twenty48"
)

// boards have a tile at least, often equal neighbours, and one 32768 at most.
var boards = rapid.Custom(func(t *rapid.T) (b Board) {
	low := rapid.IntRange(1, MaxRank-3).Draw(t, "low")
	for i := range 16 {
		b |= Board(rapid.OneOf(rapid.Just(0), rapid.IntRange(low, low+2), rapid.IntRange(1, MaxRank-1)).Draw(t, "rank")) << (4 * i)
	}
	at := 4 * rapid.IntRange(0, 15).Draw(t, "cell")
	return b&^(15<<at) | Board(rapid.IntRange(1, MaxRank).Draw(t, "its rank"))<<at
})

func TestAgreesWithThePlainRules(t *testing.T) {
	game, _ := match.NewGame(twenty48.Rules{}, nil)
	rapid.Check(t, func(t *rapid.T) {
		b, seed := boards.Draw(t, "board"), rapid.Uint64().Draw(t, "seed")
		dice := match.NewRand(seed)
		if want, _ := game.Start(seed); !Start(&dice).Unpack().Equal(want.Board) || dice != want.Rand {
			t.Fatalf("the opening is not %q", match.FormatBoard(want.Board))
		}
		if again, ok := Pack(b.Unpack()); !ok || again != b {
			t.Fatalf("%x packs again as %x", b, again)
		}
		var moves Moves
		NewSlides().From(b, &moves)
		legal := 0
		for _, d := range grid.Dirs() {
			want, err := game.Next(match.State{Board: b.Unpack(), Rand: dice}, match.Move{Dir: d})
			if (err == nil) != (moves.After[d] != b) {
				t.Fatalf("%v on %x: %x, but the plain rules say %v", d, b, moves.After[d], err)
			}
			if same := dice; err == nil {
				if got := moves.After[d].Spawn(&same); !got.Unpack().Equal(want.Board) || moves.Points(d) != want.Score || moves.Legal(b).Nth(legal) != d {
					t.Fatalf("%v on %x: %x for %d, want %q for %d", d, b, got, moves.Points(d), match.FormatBoard(want.Board), want.Score)
				}
				legal++
			}
		}
		if moves.Legal(b).Count() != legal {
			t.Fatalf("%x has %d moves, want %d", b, moves.Legal(b).Count(), legal)
		}
	})
}

func TestSymmetries(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := Board(rapid.Uint64().Draw(t, "board"))
		for p := range Size.Points() {
			x, y := p.X, p.Y
			if rank := b.Rank(4*y + x); b.Transposed().Rank(4*x+y) != rank || b.Mirrored().Rank(4*y+3-x) != rank || b.Flipped().Rank(4*(3-y)+x) != rank {
				t.Fatalf("cell %v of %x goes astray", p, b)
			}
		}
	})
}

func TestUprightIsTheSameForEverySymmetry(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		all := boards.Draw(t, "board").Symmetries()
		for _, b := range all {
			if want := slices.Max(all[:]); b.Upright() != want {
				t.Fatalf("%x gives %x, want %x", b, b.Upright(), want)
			}
		}
	})
}

func TestCountsAndMasksAreAsCellByCell(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, rank := boards.Draw(t, "board"), rapid.IntRange(1, MaxRank).Draw(t, "rank")
		var holding, atLeast Board
		var counts Counts
		for i := range 16 {
			if b.Rank(i) == rank {
				holding |= 1 << (4 * i)
			}
			if b.Rank(i) >= rank {
				atLeast |= 1 << (4 * i)
			}
			if b.Rank(i) > 0 {
				counts += 1 << (4 * b.Rank(i))
			}
		}
		if b.Holding(rank) != holding || b.AtLeast(rank) != atLeast || b.Counts() != counts {
			t.Fatalf("%x gives %x, %x and %x, want %x, %x and %x", b, b.Holding(rank), b.AtLeast(rank), b.Counts(), holding, atLeast, counts)
		}
	})
}

func TestRefusesWhatDoesNotFit(t *testing.T) {
	for _, first := range []string{"65536 . . .", "# . . .", "3 . . .", "1 . . .", "2:x . . ."} {
		board, _ := match.ParseBoard(first, ". . . .", ". . . .", ". . . .")
		if _, ok := Pack(board); ok {
			t.Errorf("%q packs", first)
		}
	}
}
