package art

import (
	"image"
	"image/color"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
)

// A field is an empty board with its rim, placed by the corner of its first cell.
type field struct {
	kind      match.Field
	size      grid.Size
	cell, rim int
	theme     render.Theme
}

func (f field) paint() *image.RGBA {
	cells := image.Rect(0, 0, f.size.W*f.cell, f.size.H*f.cell)
	outer := cells.Inset(-f.rim)
	eachCell := func(paint func(r image.Rectangle, odd int)) {
		for y := range f.size.H {
			for x := range f.size.W {
				paint(rectAt(image.Pt(x, y).Mul(f.cell), f.cell, f.cell), (x+y)%2)
			}
		}
	}
	if f.kind == match.Tray {
		img := image.NewRGBA(outer)
		box{radius: f.rim + f.cell/24, fill: f.theme.Tray}.on(img, outer)
		eachCell(func(r image.Rectangle, _ int) {
			well, radius := blockIn(r)
			box{radius: radius, fill: f.theme.Well}.on(img, well)
		})
		return img
	}

	img := image.NewRGBA(outer.Inset(-3 * f.rim))
	radius, step := f.rim*3/2, max(f.rim/7, 1)
	box{radius: 2 * radius, fill: fade(black, 0.45), blur: 2 * f.rim}.on(img, outer.Add(image.Pt(0, f.rim/2)))
	// A gilt moulding: each band is lit from above, and the hollow one from below.
	box{radius: radius, fill: rgb(0xFFEDB0), bottom: rgb(0x8F6224)}.on(img, outer)
	box{radius: radius - step, fill: rgb(0xDDAE52), bottom: rgb(0xB7832F)}.on(img, outer.Inset(step))
	box{radius: radius - 3*step, fill: rgb(0x6E4617), bottom: rgb(0xF3D488)}.on(img, outer.Inset(3*step))
	box{radius: radius - 4*step, fill: mix(f.theme.Chequer[0], black, 0.55)}.on(img, outer.Inset(4*step))
	eachCell(func(r image.Rectangle, odd int) {
		square := f.theme.Chequer[odd]
		box{radius: f.cell / 14, fill: square, bottom: mix(square, black, 0.1)}.on(img, r)
	})
	return img
}

// place returns the pixel that a place on a board is at, when the board is shaken.
func place(b render.Board, area BoardArea, at render.Vec) render.Vec {
	cell := float64(area.Cell)
	// An odd cell's middle is taken to be the pixel before it, as in cellAround.
	half := float64(area.Cell%2) / 2
	return render.Vec{
		X: float64(area.Cells.Min.X+round(b.Shake.X*cell)) + at.X*cell - half,
		Y: float64(area.Cells.Min.Y+round(b.Shake.Y*cell)) + at.Y*cell - half,
	}
}

// board draws a field and all that lies on it, from the bottom layer up.
func (f *frame) board(b render.Board, area BoardArea) {
	cell := area.Cell
	cells := area.Cells.Add(image.Pt(round(b.Shake.X*float64(cell)), round(b.Shake.Y*float64(cell))))
	f.put(field{b.Field, b.Size, cell, area.rim, f.theme}, cells.Min)
	for _, p := range b.Walls {
		f.stamp(wall{f.theme.Wall, cell}, place(b, area, render.Center(p)), 1, white)
	}
	for _, m := range b.Marks {
		f.stamp(mark{m.Kind, cell}, place(b, area, render.Center(m.At)), 1, f.markColor(b.Field))
	}

	whole := f.clip
	f.clip = cells.Intersect(whole)
	if b.Field == match.Tray { // a tile that pops may swell over the rim
		f.clip = cells.Inset(-area.rim).Intersect(whole)
	}
	for _, s := range b.Sprites {
		at := place(b, area, s.At)
		f.stamp(tile{s.Look, cell}, at, s.Scale, white)
		if s.Flash > 0 {
			f.stamp(silhouette{s.Look.Shape, cell}, at, s.Scale, fade(white, s.Flash))
		}
	}
	f.clip = whole
}

// markColor returns the accent, made light enough for a chequer, which is dark in any theme.
func (f *frame) markColor(kind match.Field) color.RGBA {
	if kind == match.Chequer && !f.theme.Dark {
		return mix(f.theme.Accent, white, 0.6)
	}
	return f.theme.Accent
}

func (f *frame) sparks(b render.Board, area BoardArea) {
	const glow = 2.6 // how far a spark's rays reach, in radii
	cell := float64(area.Cell)
	fleck := spark{max(area.Cell/3, 8)}
	for _, s := range b.Sparks {
		scale := glow * s.Radius * cell / float64(fleck.reach)
		at := place(b, area, s.At)
		f.stamp(fleck, at, scale, fade(s.Color, s.Alpha))
		f.stamp(fleck, at, scale/2, fade(mix(s.Color, white, 0.85), s.Alpha)) // its hot core
	}
}

func (f *frame) floats(b render.Board, area BoardArea) {
	for _, fl := range b.Floats {
		letters := text{fl.Text, max(round(fl.Size*float64(area.Cell)*1.15), f.px(14))}.within(f.view.Size.X)
		f.stamp(outlined{letters, fl.Color, rgb(0x1A1030)}, place(b, area, fl.At), 1, fade(white, fl.Alpha))
	}
}
