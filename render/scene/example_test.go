package scene_test

import (
	"fmt"

	"github.com/puzzles/puzzles/render/scene"
)

// A renderer with room for three buttons still offers them all.
func ExampleFewer() {
	buttons := []scene.Button{{Label: "Undo"}, {Label: "Redo"}, {Label: "Hint"}, {Label: "Quit"}}
	for _, b := range scene.Fewer(buttons, 3) {
		fmt.Println(b.Label)
	}
	// Output:
	// Undo
	// More
	// Quit
}
