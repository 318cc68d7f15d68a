package grid_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/puzzles/puzzles/grid"
)

const wall = -1

func isWall(n int) bool { return n == wall }

func sum(ahead, behind int) (int, bool) { return ahead + behind, ahead == behind }

func samePiece(a, b int) bool { return a == b && a > 0 }

func drawGrid(t *rapid.T) grid.Grid[int] {
	g := grid.New[int](grid.Size{W: rapid.IntRange(1, 7).Draw(t, "w"), H: rapid.IntRange(1, 7).Draw(t, "h")})
	for p := range g.Size().Points() {
		g.Set(p, rapid.SampledFrom([]int{0, 0, 0, 2, 2, 2, 4, 4, 8, wall}).Draw(t, "cell"))
	}
	return g
}

func drawDir(t *rapid.T) grid.Dir { return grid.Dirs()[rapid.IntRange(0, 3).Draw(t, "dir")] }

func TestSlideLeft(t *testing.T) {
	for _, c := range []struct {
		row, want []int
		steps     int
	}{
		{row: []int{2, 2, 2, 2}, want: []int{4, 4, 0, 0}},
		{row: []int{4, 4, 8, 0}, want: []int{8, 8, 0, 0}},
		{row: []int{2, 2, 2, 0}, want: []int{4, 2, 0, 0}},
		{row: []int{0, 2, wall, 0, 2}, want: []int{2, 0, wall, 2, 0}},
		{row: []int{0, 0, 2, 2}, want: []int{0, 2, 2, 0}, steps: 1},
		{row: []int{2, 2, 2, 2}, want: []int{4, 2, 2, 0}, steps: 1},
	} {
		g := grid.New[int](grid.Size{W: len(c.row), H: 1})
		for x, n := range c.row {
			g.Set(grid.Pt(x, 0), n)
		}
		grid.Slide(g, grid.Left, grid.SlideRules[int]{Fixed: isWall, Merge: sum, Steps: c.steps})
		var got []int
		for _, n := range g.All() {
			got = append(got, n)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%v with %d steps = %v, want %v", c.row, c.steps, got, c.want)
		}
	}
}

func TestSlideConservesTilesAndReportsEveryJourney(t *testing.T) {
	total := func(g grid.Grid[int]) (n int) {
		for _, v := range g.All() {
			n += v
		}
		return n
	}
	rapid.Check(t, func(t *rapid.T) {
		before, d, steps := drawGrid(t), drawDir(t), rapid.IntRange(0, 2).Draw(t, "steps")
		after, retold := before.Clone(), before.Clone()
		for _, s := range grid.Slide(after, d, grid.SlideRules[int]{Fixed: isWall, Merge: sum, Steps: steps}) {
			if retold.At(s.From) != s.Value || (retold.At(s.To) != 0) != s.Merged {
				t.Fatalf("%+v does not fit the grid", s)
			}
			retold.Set(s.To, retold.At(s.To)+s.Value)
			retold.Set(s.From, 0)
		}
		if total(after) != total(before) || !slices.Equal(after.Find(isWall), before.Find(isWall)) {
			t.Fatalf("tiles or walls changed: %v became %v", before, after)
		}
		if !retold.Equal(after) {
			t.Fatalf("the shifts give %v, but the grid is %v", retold, after)
		}
	})
}

func TestGravityIsSingleStepsUntilStill(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		fast, d := drawGrid(t), drawDir(t)
		slow := fast.Clone()
		grid.Slide(fast, d, grid.SlideRules[int]{Fixed: isWall})
		for moved := true; moved; {
			moved = false
			for p, v := range slow.All() {
				if q := p.Step(d); v > 0 && slow.Size().Contains(q) && slow.At(q) == 0 {
					slow.Set(q, v)
					slow.Set(p, 0)
					moved = true
				}
			}
		}
		if !fast.Equal(slow) {
			t.Fatalf("got %v, want %v", fast, slow)
		}
	})
}

func TestRunsCoverExactlyTheCellsInATriple(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := drawGrid(t)
		got, want := grid.New[bool](g.Size()), grid.New[bool](g.Size())
		for _, run := range grid.Runs(g, 3, samePiece) {
			for _, p := range run.Points() {
				got.Set(p, true)
			}
		}
		for p, v := range g.All() {
			for _, d := range grid.Dirs() {
				q, r := p.Step(d), p.Step(d).Step(d)
				if g.Size().Contains(r) && samePiece(v, g.At(q)) && samePiece(v, g.At(r)) {
					want.Set(p, true)
					want.Set(q, true)
				}
			}
		}
		if !got.Equal(want) {
			t.Fatalf("in %v: got %v, want %v", g, got, want)
		}
	})
}

func TestRegionsPartitionThePieces(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := drawGrid(t)
		var all []grid.Point
		for _, region := range grid.Regions(g, 1, samePiece) {
			for _, p := range region {
				if !slices.Equal(grid.Region(g, p, samePiece), region) {
					t.Fatalf("%v has another region than %v", p, region)
				}
				for _, q := range g.Size().Near(p, false) {
					if samePiece(g.At(p), g.At(q)) != slices.Contains(region, q) {
						t.Fatalf("%v is wrong about %v", region, q)
					}
				}
			}
			all = append(all, region...)
		}
		slices.SortFunc(all, grid.Point.Compare)
		if want := g.Find(func(n int) bool { return n > 0 }); !slices.Equal(all, want) {
			t.Fatalf("the regions hold %v, want %v", all, want)
		}
	})
}

func TestGeometry(t *testing.T) {
	size := grid.Size{W: 3, H: 2}
	for _, c := range []struct {
		got  []grid.Point
		want string
	}{
		{size.Edge(grid.Right).Points(), "[2,0 2,1]"},
		{size.Edge(grid.Down).Points(), "[0,1 1,1 2,1]"},
		{size.Edge(grid.Up).Points(), "[0,0 1,0 2,0]"},
		{size.Line(grid.Pt(1, 1), grid.Left).Points(), "[2,1 1,1 0,1]"},
		{size.Near(grid.Pt(0, 0), false), "[1,0 0,1]"},
		{size.Near(grid.Pt(0, 0), true), "[1,0 0,1 1,1]"},
	} {
		if got := fmt.Sprint(c.got); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}

func TestAtDoesNotWrapToTheNextRow(t *testing.T) {
	defer func() {
		if got := fmt.Sprint(recover()); got != "grid: cell 2,0 is outside a 2x2 grid" {
			t.Errorf("panic = %s", got)
		}
	}()
	grid.New[int](grid.Size{W: 2, H: 2}).At(grid.Pt(2, 0))
}
