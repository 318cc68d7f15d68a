package match

import (
	"maps"
	"testing"

	"pgregory.net/rapid"

	"github.com/puzzles/puzzles/grid"
)

func TestDiagonalRunsCoverEveryThreeInALineOnce(t *testing.T) {
	type stretch struct{ middle, step grid.Point }
	rapid.Check(t, func(t *rapid.T) {
		g := grid.New[Tile](grid.Size{W: rapid.IntRange(1, 6).Draw(t, "w"), H: rapid.IntRange(1, 6).Draw(t, "h")})
		for p := range g.Size().Points() {
			g.Set(p, Tile{Value: rapid.IntRange(0, 2).Draw(t, "cell")})
		}
		got, want := map[stretch]int{}, map[stretch]int{}
		for p := range g.Size().Points() {
			for _, step := range []grid.Point{grid.Pt(1, 1), grid.Pt(-1, 1)} {
				a, b := p.Sub(step), p.Add(step)
				if g.Size().Contains(a) && g.Size().Contains(b) && Tile.Matches(g.At(a), g.At(p)) && Tile.Matches(g.At(p), g.At(b)) {
					want[stretch{p, step}]++
				}
			}
		}
		for _, run := range diagonalRuns(g, 3, Tile.Matches) {
			for _, p := range run[1 : len(run)-1] {
				got[stretch{p, run[1].Sub(run[0])}]++
			}
		}
		if !maps.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}
