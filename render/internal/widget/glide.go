package widget

import (
	"image"
	"math"
)

// A Glide moves the boards out of a dialog's way as it comes in. It starts from
// where they last were, so they stay put from one dialog to the next.
type Glide struct {
	screenID   int
	from, last image.Rectangle
}

// Step returns where the boards are in a frame, a part of the way to their place.
func (g *Glide) Step(screenID int, to image.Rectangle, part float64) image.Rectangle {
	if screenID != g.screenID {
		g.screenID, g.from = screenID, g.last
	}
	if g.last = to; part >= 1 || g.from.Empty() {
		return to
	}
	between := func(a, b image.Point) image.Point {
		return a.Add(image.Pt(int(math.Round(float64(b.X-a.X)*part)), int(math.Round(float64(b.Y-a.Y)*part))))
	}
	g.last = image.Rectangle{between(g.from.Min, to.Min), between(g.from.Max, to.Max)}
	return g.last
}
