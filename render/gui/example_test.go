package gui_test

import (
	"fmt"

	"github.com/puzzles/puzzles/render"
	_ "github.com/puzzles/puzzles/render/gui"
)

// Importing the package is enough. No window opens before the renderer's Run.
func Example() {
	_, ok := render.Lookup("gui")
	fmt.Println(ok)
	// Output: true
}
