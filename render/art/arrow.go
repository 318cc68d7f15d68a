package art

import (
	"image"
	"image/color"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/render"
)

// An arrowBadge is a round badge with an arrow on it, placed by its middle.
type arrowBadge struct {
	dir       grid.Dir
	radius    int
	face, ink color.RGBA
}

func (s arrowBadge) paint() *image.RGBA {
	r, d := float64(s.radius), s.dir.Delta()
	img := image.NewRGBA(cellAround(2 * s.radius).Inset(-2))
	tip := point{0.48 * r, 0}
	shade(img, img.Rect, func(x, y float64) color.RGBA {
		p := point{x*float64(d.X) + y*float64(d.Y), x*float64(d.Y) + y*float64(d.X)} // as if it pointed right
		stroke := 0.115*r - min(
			distanceTo(point{-0.46 * r, 0}, tip, p),
			distanceTo(point{0.06 * r, 0.42 * r}, tip, p), distanceTo(point{0.06 * r, -0.42 * r}, tip, p))
		inside := r - p.length()
		return fade(mix(s.face, s.ink, max(stroke, 0.1*r-inside)+0.5), inside+0.5)
	})
	return img
}

// arrows puts each of a board's arrows on the side of its cell.
func (f *frame) arrows(b render.Board, area BoardArea) {
	face, _ := f.markColors(b.Field)
	sign := arrowBadge{radius: max(area.Cell/5, min(f.px(10), area.Cell/3), 2), face: face, ink: rgb(0x1A1030)}
	if face == f.theme.Accent {
		sign.ink = f.theme.Card
	}
	for _, a := range b.Arrows {
		at, d, reach := render.Center(a.From), a.Dir.Delta(), 0.5
		if !b.Size.Contains(a.From.Step(a.Dir)) {
			reach = 0.45 // to stay clear of what stands around the board
		}
		sign.dir = a.Dir
		f.stamp(sign, place(b, area, render.Vec{X: at.X + reach*float64(d.X), Y: at.Y + reach*float64(d.Y)}), 1, white)
	}
}
