package art

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/puzzles/puzzles/render"
)

// placing draws the cells where a tile may go, the ghost of a piece, and what is being dragged.
func (f *frame) placing(b render.Board, area BoardArea) {
	p, cell := b.Placing, area.Cell
	ink, edge := f.markColors(b.Field)
	for _, at := range p.Targets {
		f.stamp(target{cell}, place(b, area, render.Center(at)), 1, ink)
	}
	for _, s := range p.Ghost {
		body, _ := tileOn(b.Field, s.Look, cell)
		at := place(b, area, s.At)
		switch {
		case len(p.Barred) == 0:
			f.stamp(body, at, 1, fade(white, 0.55))
			f.stamp(mark{render.Selected, cell, edge}, at, 1, ink)
		case !slices.Contains(p.Barred, s.At.Cell()):
			f.stamp(body, at, 1, fade(white, 0.3))
		}
	}
	for _, s := range p.Held {
		if !s.Look.Invisible() {
			_, outline := tileOn(b.Field, s.Look, cell)
			f.stamp(outline, place(b, area, s.At.Add(render.Vec{X: 0.05, Y: 0.1})), s.Scale, fade(black, 0.3))
		}
	}
	for _, s := range p.Held {
		body, _ := tileOn(b.Field, s.Look, cell)
		f.stamp(body, place(b, area, s.At), s.Scale, white)
	}
	for _, at := range p.Barred {
		f.stamp(crossOut{cell}, place(b, area, render.Center(at)), 1, white)
	}
}

// A target is a white dot on a faint plate, placed by the middle of its cell. The plate's edge shows around a tile.
type target struct{ cell int }

func (t target) paint() *image.RGBA {
	img, cell := image.NewRGBA(cellAround(t.cell)), float64(t.cell)
	r, radius := blockIn(img.Rect)
	box{radius: 2 * radius, fill: fade(white, 0.16)}.on(img, r)
	box{radius: 2 * radius, fill: fade(white, 0.5), line: max(cell/40, 1)}.on(img, r)
	shade(img, r, func(x, y float64) color.RGBA {
		depth := cell/11 - math.Hypot(x, y)
		return mix(fade(black, 0.5*clamp(depth+2)), white, depth+0.5)
	})
	return img
}

// A crossOut is a red cross with a white edge, which shows on any tile. It is placed by the middle of its cell.
type crossOut struct{ cell int }

func (c crossOut) paint() *image.RGBA {
	img, cell := image.NewRGBA(cellAround(c.cell)), float64(c.cell)
	shade(img, img.Rect, func(x, y float64) color.RGBA {
		depth := cell/18 - distanceTo(point{}, point{cell / 5, cell / 5}, point{math.Abs(x), math.Abs(y)})
		return mix(fade(white, depth+0.5+max(cell/28, 1)), rgb(0xD7263D), depth+0.5)
	})
	return img
}
