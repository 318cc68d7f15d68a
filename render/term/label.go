package term

import (
	"image"
	"image/color"
	"strings"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/look"
)

// tile returns the colours of a sprite's face and of what is written on it.
func (p *palette) tile(s render.Sprite) (face, ink color.RGBA) {
	if rank, ok := look.RankOf(s.Look); ok {
		face, ink = p.power(rank)
	} else if face, ink = p.claim(s.Look.Color), s.Look.Ink; !p.shades() {
		ink = p.inkOn(face)
	}
	if s.Look.Label != "" {
		face, ink = p.legible(face, ink)
	}
	switch {
	case p.shades():
		return mix(face, white, s.Flash), ink
	case s.Flash > 0.5:
		return white, black
	}
	return face, ink
}

// legible returns a face and an ink that are like the given ones, and have a label's contrast as the terminal shows them.
func (p *palette) legible(face, ink color.RGBA) (color.RGBA, color.RGBA) {
	least := float64(look.LabelContrast)
	if p.stark {
		least = look.StarkContrast
	}
	if face == unpainted || p.depth == noColor || look.Contrast(p.shown(face), p.shown(ink)) >= least {
		return face, ink
	}
	// The terminal's nearest colour may fall short where the true one does not.
	for aim, was := least, face; ; aim++ {
		if face, ink = look.Legible(was, aim); look.Contrast(p.shown(face), ink) >= least {
			return face, ink
		}
	}
}

// writeLabel writes a label in the middle of a row of an area, in colours that can be read.
func (d *display) writeLabel(area image.Rectangle, y int, text string, ink pen) {
	if text == "" {
		return
	}
	if ink.paper == unpainted {
		ink.paper = d.pixel(area.Min.X+area.Max.X, 2*y)
	}
	ink.paper, ink.ink = d.palette.legible(ink.paper, ink.ink)
	d.center(area, y, text, ink)
}

// caption returns what is written on a tile with some columns for it.
func (d *display) caption(look match.Look, room int) string {
	g, isGem := gems[look.Shape]
	switch left, right := d.sidesOf(look); {
	case left != "" && look.Label == "" && room < 3:
		return left
	case left != "" && look.Label == "":
		return left + " " + right
	case g.texture != nil && look.Label == "":
		return strings.Repeat(d.glyph(g.glyph), min(max(room, 1), 3))
	case !isGem:
		return abbreviate(look.Label, room)
	case look.Label == "":
		return d.glyph(g.glyph)
	case widthOf(look.Label) < room && look.Shape != match.Disc:
		return d.glyph(g.glyph) + look.Label
	}
	return abbreviate(look.Label, room)
}
