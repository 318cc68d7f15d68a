package grid_test

import (
	"fmt"

	"github.com/puzzles/puzzles/grid"
)

// With a merge function, a slide is a move of 2048.
func Example() {
	g := grid.New[int](grid.Size{W: 4, H: 1})
	for x, n := range []int{2, 0, 2, 8} {
		g.Set(grid.Pt(x, 0), n)
	}
	sum := func(ahead, behind int) (int, bool) { return ahead + behind, ahead == behind }
	for _, s := range grid.Slide(g, grid.Left, grid.SlideRules[int]{Merge: sum}) {
		fmt.Println(s.Value, "went from", s.From, "to", s.To, "and is now", g.At(s.To))
	}
	// Output:
	// 2 went from 2,0 to 0,0 and is now 4
	// 8 went from 3,0 to 1,0 and is now 8
}

// Without one, it is gravity.
func ExampleSlide_gravity() {
	g := grid.New[string](grid.Size{W: 1, H: 3})
	g.Set(grid.Pt(0, 0), "apple")
	grid.Slide(g, grid.Down, grid.SlideRules[string]{})
	fmt.Println(g.At(grid.Pt(0, 2)))
	// Output: apple
}
