package term

import (
	"image/color"
	"slices"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/render"
)

var (
	ghostGlyph  = glyph{"▒", "%"}
	targetGlyph = glyph{"•", "o"}
	barredColor = color.RGBA{0xD7, 0x26, 0x3D, 0xFF}
)

// drawPlacing draws the cells where a tile may go, the ghost of a piece, and what is being dragged.
func (d *display) drawPlacing(b render.Board, g geometry) {
	p := b.Placing
	if len(p.Targets)+len(p.Ghost)+len(p.Held) == 0 {
		return
	}
	s := d.newBoardCanvas(b, g)
	for _, at := range p.Targets {
		s.target(at)
	}
	for _, part := range d.opaque(p.Ghost) {
		if !slices.Contains(p.Barred, part.At.Cell()) {
			s.ghost(part, len(p.Barred) == 0)
		}
	}
	for _, at := range p.Barred {
		r, ink := charactersOf(g.cell(at)), d.plate(white, barredColor).bold()
		if g.pixels {
			d.fill(g.cell(at), barredColor)
			r.Min.Y, r.Max.Y = labelRow(g.cell(at)), labelRow(g.cell(at))+1
		}
		d.hatch(r, glyph{" ", " "}, ink)
		d.center(r, middleRow(r), "X", ink)
	}
	if len(p.Ghost) == 0 { // or it would hide the ghost, a fraction of a cell away
		for _, held := range d.opaque(p.Held) {
			held.Scale = min(held.Scale, 1)
			s.painter().sprite(held)
		}
	}
}

// target puts a dot in an empty cell, and one on each side of a tile.
func (s boardCanvas) target(at grid.Point) {
	r, ink := charactersOf(s.geometry.cell(at)), pen{ink: s.markColor(render.Selected)}.bold()
	if s.palette.depth == noColor { // where a dot would be taken for an empty cell's
		ink = s.plate(s.gapColor(), ink.ink).bold()
	}
	row := middleRow(r)
	if s.geometry.pixels {
		row = labelRow(s.geometry.cell(at))
	}
	switch {
	case !s.factsAt(at).covered:
		s.center(r, row, s.glyph(targetGlyph), ink)
	case s.geometry.narrow:
		narrowPainter{textPainter{s}}.pathCell(at)
	case r.Dx() > 3:
		s.write(r.Min.X, row, s.glyph(targetGlyph), ink)
		s.write(r.Max.X-1, row, s.glyph(targetGlyph), ink)
	default:
		s.write(r.Max.X, row, s.glyph(targetGlyph), ink)
	}
}

// ghost hatches a cell in a tile's colour: densely if the piece fits, and thinly if not.
func (s boardCanvas) ghost(part render.Sprite, fits bool) {
	cell, pattern := s.geometry.cell(part.At.Cell()), ghostGlyph
	face, _ := s.palette.tile(part)
	if !fits {
		pattern = plateGlyph
	}
	r := charactersOf(cell)
	if !s.geometry.pixels {
		s.hatch(r, pattern, pen{ink: standOut(face, s.gapColor())})
		s.center(r, middleRow(r), abbreviate(part.Look.Label, r.Dx()), pen{ink: s.palette.inkOn(s.gapColor())}.bold())
		return
	}
	faint := s.palette.fade(s.wellColor(), face, 0.45)
	s.fill(cell, faint)
	for y := cell.Min.Y; fits && y < cell.Max.Y; y++ {
		for x := cell.Min.X + y&1; x < cell.Max.X; x += 2 {
			s.set(x, y, lit(face, 0.3))
		}
	}
	s.center(r, labelRow(cell), abbreviate(part.Look.Label, r.Dx()), pen{ink: s.palette.inkOn(faint), paper: faint}.bold())
}
