package term_test

import (
	"fmt"

	"github.com/puzzles/puzzles/render"
	_ "github.com/puzzles/puzzles/render/term"
)

// The package is imported for its renderer, whose Run plays a [render.Controller].
func Example() {
	_, ok := render.Lookup("term")
	fmt.Println(ok)
	// Output: true
}
