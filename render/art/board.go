package art

import (
	"image"
	"image/color"
	"math"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
)

// place returns the pixel that a place on a board is at, when the board is shaken.
func place(b render.Board, area BoardArea, at render.Vec) render.Vec {
	cell := float64(area.Cell)
	// An odd cell's middle is taken to be the pixel before it, as in cellAround.
	// The hair keeps tiles that move together from being rounded different ways.
	const hair = 1e-6
	half := float64(area.Cell%2)/2 - hair
	return render.Vec{
		X: float64(area.Cells.Min.X+round(b.Shake.X*cell)) + at.X*cell - half,
		Y: float64(area.Cells.Min.Y+round(b.Shake.Y*cell)) + at.Y*cell - half,
	}
}

// board draws a field and all that lies on it, from the bottom layer up.
func (f *frame) board(b render.Board, area BoardArea) {
	cell := area.Cell
	cells := area.Cells.Add(image.Pt(round(b.Shake.X*float64(cell)), round(b.Shake.Y*float64(cell))))
	ground := fieldOf(b, area, f.theme)
	if area.shown.Empty() {
		f.put(ground, cells.Min)
	} else {
		f.fieldInParts(ground, cells.Min)
	}
	for _, s := range b.Floor {
		var floor picture = flooring{s.Look, cell, b.Field == match.Chequer}
		if b.Field == match.Flat {
			floor = inlay{s.Look, cell}
		}
		f.stamp(floor, place(b, area, s.At), s.Scale, white)
	}
	f.items(b, area, b.Items...)
	ink, edge := f.markColors(b.Field)
	for _, p := range b.Path {
		f.stamp(spotlight{cell}, place(b, area, render.Center(p)), 1, ink)
	}
	for _, m := range b.Marks {
		if m.Kind != render.Cursor {
			f.stamp(spotlight{cell}, place(b, area, render.Center(m.At)), 1, ink)
		}
	}

	whole := f.clip
	inside, rimmed := cells.Intersect(whole), cells.Inset(-area.rim).Intersect(whole)
	bodies := tileBodies{pictures: f.pictures, field: b.Field, cell: cell}
	for _, s := range b.Sprites {
		// A tile that pops in a tray may swell over the rim, and so may the aura of one at rest.
		if f.clip = inside; b.Field == match.Tray || s.Scale == 1 && s.At == render.Center(s.At.Cell()) && b.Size.Contains(s.At.Cell()) {
			f.clip = rimmed
		}
		at, shown := place(b, area, s.At), ground.shows(s.At)
		f.stamp(bodies.get(s.Look), at, s.Scale, fade(white, shown))
		if s.Flash > 0 && !s.Look.Invisible() {
			_, flash := tileOn(b.Field, s.Look, cell)
			f.stamp(flash, at, s.Scale, fade(white, s.Flash*shown))
		}
	}
	f.clip = rimmed
	f.covers(b, area)
	f.items(b, area, b.Debris...)
	f.boxes(b, cells, cell)
	f.beams(b, area)
	f.clip = whole

	f.path(b, area)
	for _, m := range b.Marks {
		at := place(b, area, render.Center(m.At))
		if edge.A == 0 { // a dark mark needs a light edge, on a tile as dark as itself
			f.stamp(mark{m.Kind, cell, white}, at, 1, white)
		}
		f.stamp(mark{m.Kind, cell, edge}, at, 1, ink)
	}
	f.arrows(b, area)
}

// tileBodies remembers the pictures of a board's first few looks. Most boards have no
// more, and comparing looks is far cheaper than hashing each for the cache.
type tileBodies struct {
	pictures *cache
	field    match.Field
	cell     int

	known  int
	looks  [12]match.Look
	bodies [12]painted
}

func (t *tileBodies) get(look match.Look) picture {
	for i := range t.known {
		if t.looks[i].Color == look.Color && t.looks[i] == look {
			return t.bodies[i]
		}
	}
	body, _ := tileOn(t.field, look, t.cell)
	if t.known < len(t.looks) {
		t.looks[t.known], t.bodies[t.known] = look, painted{t.pictures.get(body)}
		t.known++
	}
	return body
}

// tileOn returns a tile as it is drawn on a field, and in white for its flash.
func tileOn(field match.Field, look match.Look, cell int) (body, flash picture) {
	size := cell
	if field == match.Tray && (look.Shape != match.Block || look.Picture != nil) {
		size = max(cell-2*gapOf(cell), 1) // to lie inside its well
	}
	body, flash = tile{look, size}, silhouette{look.Shape, look.Picture, size}
	if field == match.Flat && look.Fills() {
		body, flash = flatTile{look, cell}, whitened{flatTile{look, cell}}
	}
	return body, flash
}

// shows returns how much of a tile is seen at a place. One that crosses a wall fades out on the way.
func (f field) shows(at render.Vec) float64 {
	if !f.size.Contains(at.Cell()) || f.open(at.Cell()) {
		return 1
	}
	mid := render.Center(at.Cell())
	return smooth(4*max(math.Abs(at.X-mid.X), math.Abs(at.Y-mid.Y)) - 1)
}

// markColors returns the accent, made light enough for a dark chequer,
// and the edge that sets a light mark off from a light floor.
func (f *frame) markColors(kind match.Field) (ink, edge color.RGBA) {
	switch {
	case f.theme.Dark:
		return f.theme.Accent, fade(black, 0.7)
	case kind == match.Chequer && !isLight(f.theme.Chequer[0]):
		return mix(f.theme.Accent, white, 0.7), fade(black, 0.7)
	}
	return f.theme.Accent, color.RGBA{}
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
	edge := rgb(0x1A1030)
	if f.theme.Styled {
		edge = mix(f.theme.Page, black, 0.85)
	}
	for _, fl := range b.Floats {
		letters := text{fl.Text, max(round(fl.Size*float64(area.Cell)*1.15), f.px(14))}.within(f.view.Size.X)
		f.stamp(outlined{letters, fl.Color, edge}, place(b, area, fl.At), 1, fade(white, fl.Alpha))
	}
}
