package term

import (
	"fmt"
	"image"
	"slices"

	"github.com/puzzles/puzzles/render"
)

func (d *display) drawTooSmall(need image.Point, quitKey string) {
	lines := slices.Concat(
		wrap("Terminal too small", d.size.X),
		wrap(fmt.Sprintf("Needs %dx%d, has %dx%d", need.X, need.Y, d.size.X, d.size.Y), d.size.X),
		wrap("Enlarge it, or "+d.keys(quitKey)+" to quit", d.size.X),
	)
	for i, line := range lines {
		d.center(image.Rectangle{Max: d.size}, max(d.size.Y-len(lines), 0)/2+i, line, d.onPage(d.theme.Text))
	}
}

// quitKey names a key that quits from a scene.
func quitKey(scene render.Scene) string {
	typing := scene.Dialog != nil && scene.Dialog.Field != nil
	for _, b := range scene.Buttons {
		if b.Action == render.Quit && b.Key != "" && !typing {
			return b.Key
		}
	}
	return "Ctrl-C"
}
