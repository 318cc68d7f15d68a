//go:build !js

package main

import (
	"fmt"
	"image"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
)

func TestTheWheelZoomsALargeBoard(t *testing.T) {
	mines, _ := catalog.New().Find("mines")
	g := openWindow(t, must(mines.Load(nil)), "mines", map[string]string{"size": "30"}, 96)
	whole := g.layout().Boards[0]
	at := whole.Cells.Min.Add(image.Pt(100, 100))
	g.Do(g.MouseTo(at), "click 4") // a notch of the wheel, away from the player
	g.painter.Zoom(at, at, 1.25)
	want, layout := g.paint(g.Screenshot().Rect.Max)
	zoomed := layout.Boards[0]
	if zoomed.Cell < whole.Cell*12/10 {
		t.Fatalf("cells of %d became %d", whole.Cell, zoomed.Cell)
	}
	rig.Eventually(t, func() error {
		got := g.Screenshot()
		for x := zoomed.Shown.Min.X; x < zoomed.Shown.Max.X; x++ {
			if !nearColor(got.RGBAAt(x, at.Y), want.RGBAAt(x, at.Y)) {
				return fmt.Errorf("the board differs at %d,%d", x, at.Y)
			}
		}
		return nil
	})
}
