package match

import (
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/puzzles/puzzles/grid"
)

var someTiles = []Tile{{Kind: "a"}, Empty, Wall, {Kind: "a", Special: "x"}, {Special: "x"}, {Kind: "b"}, {Kind: "a", Value: 2}, Number(2), Number(0)}

func drawTurn(t *rapid.T) *Turn {
	board := grid.New[Tile](grid.Size{W: rapid.IntRange(1, 9).Draw(t, "width"), H: rapid.IntRange(1, 9).Draw(t, "height")})
	tiles := rapid.SampledFrom(someTiles[:rapid.IntRange(1, len(someTiles)).Draw(t, "kinds")])
	for p := range board.Size().Points() {
		board.Set(p, tiles.Draw(t, "tile"))
	}
	return new(Game).turn(State{Board: board})
}

func TestStraightRunsAreThoseOfTheGrid(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		turn := drawTurn(t)
		for n := range 7 {
			var want [][]grid.Point
			for _, line := range grid.Runs(turn.state.Board, n, Tile.Matches) {
				want = append(want, line.Points())
			}
			if got := turn.straightRuns(n); !reflect.DeepEqual(got, want) {
				t.Fatalf("the runs of %d are %v, not %v", n, got, want)
			}
		}
	})
}

func TestFindOnFindsWhatLookingAtEachCellDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		turn := drawTurn(t)
		for _, layer := range []string{TileLayer, FloorLayer} {
			for _, tile := range someTiles {
				want := slices.DeleteFunc(slices.Collect(turn.Size().Points()), func(p grid.Point) bool {
					return turn.Layer(layer, p) != tile && !turn.Layer(layer, p).Matches(tile)
				})
				if got := turn.FindOn(layer, tile); !slices.Equal(got, want) {
					t.Fatalf("%v is at %v, not %v", tile, got, want)
				}
			}
		}
	})
}

func TestReusedBoardsLeaveKeptPositionsAlone(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		first := drawTurn(t)
		game, kept, copies := first.game, []State{first.state}, []Board{first.state.Board.Clone()}
		for i := range 20 {
			from := rapid.IntRange(0, len(kept)-1).Draw(t, "from")
			turn, want := game.turn(kept[from]), copies[from].Clone()
			if rapid.Bool().Draw(t, "writes") {
				turn.Set(grid.Point{}, Number(100+i))
				want.Set(grid.Point{}, Number(100+i))
			}
			if rapid.Bool().Draw(t, "discards") {
				turn.discard()
			} else {
				kept, copies = append(kept, turn.finish()), append(copies, want)
			}
		}
		if !slices.EqualFunc(kept, copies, func(s State, b Board) bool { return s.Board.Equal(b) }) {
			t.Fatal("a position has changed")
		}
	})
}

func TestAWordIsReadLikeAnyOtherKind(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringMatching(`[a-z]{0,3}[@-}]?|[a-z]{39,42}`).Draw(t, "text")
		want, wantErr := parseBase(text, false)
		if got, err := ParseTile(text); got != want || (err == nil) != (wantErr == nil) {
			t.Fatalf("got %v, %v, want %v, %v", got, err, want, wantErr)
		}
	})
}
