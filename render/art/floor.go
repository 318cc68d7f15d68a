package art

import (
	"image"
	"image/color"

	"github.com/puzzles/puzzles/match"
)

// A flooring is a look that lies flat in a cell, placed by its middle. Whatever its
// shape, it colours the cell's edge, which shows around the largest tile.
type flooring struct {
	match.Look
	cell  int
	sheer bool // whether a dark field shows through a plate, so that gems still stand out on it
}

func (f flooring) paint() *image.RGBA {
	if isThing(f.Look) && !f.Invisible() {
		img := tile{f.Look, f.cell}.body()
		f.glow(img)
		f.label(img)
		return img
	}
	img := image.NewRGBA(cellAround(f.cell))
	if f.Invisible() {
		f.mark(img)
		return img
	}
	r, hair := img.Rect.Inset(f.cell/48), max(float64(f.cell)/24, 1)
	plate := box{radius: f.cell / 10, fill: f.Color, bottom: mix(f.Color, black, 0.14)}
	edge := box{radius: plate.radius, fill: mix(f.Color, white, 0.45), bottom: mix(f.Color, white, 0.1), line: hair}
	if f.Shape != match.Block || f.Picture != nil {
		plate.fill, plate.bottom, edge.fill, edge.bottom = fade(f.Color, 0.28), color.RGBA{}, f.Color, f.Color
	} else if f.sheer {
		plate.fill, plate.bottom = fade(plate.fill, 0.62), fade(plate.bottom, 0.5)
	}
	plate.on(img, r)
	edge.on(img, r)
	f.glow(img)
	if f.Picture != nil {
		overlay(img, paintPixels(f.Picture, f.cell*3/4), image.Point{}, white)
	}
	f.mark(img)
	return img
}

func (f flooring) glow(img *image.RGBA) {
	if f.Aura != "" {
		behind, _ := lightsOf(f.Look)
		shine(img, f.cell, func(p point) color.RGBA { return fade(behind(p), 0.6) })
	}
}

// mark paints the shape, flat, and the label.
func (f flooring) mark(img *image.RGBA) {
	switch {
	case isThing(f.Look):
		overlay(img, tile{f.Look, f.cell}.body(), image.Point{}, white)
	case f.Picture == nil && f.Shape != match.Block:
		depth, _ := formOf(f.Shape)
		radius := 0.32 * float64(f.cell)
		shade(img, img.Rect.Inset(f.cell/48), func(x, y float64) color.RGBA {
			return fade(f.Color, depth(point{x / radius, y / radius})*radius+0.5)
		})
	}
	f.label(img)
}

// label writes in a corner, which most tiles leave free.
func (f flooring) label(img *image.RGBA) {
	if r := cellAround(f.cell).Inset(f.cell / 48); f.Label != "" {
		label := text{f.Label, f.cell / 4}.within(f.cell * 3 / 4)
		overlay(img, edged(label, f.Ink, f.Color), r.Min.Add(image.Pt(f.cell/12+label.width()/2, f.cell/6)), white)
	}
}
