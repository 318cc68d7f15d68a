package term

import (
	"image"
	"image/color"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
)

var arrowGlyphs = map[grid.Dir]glyph{grid.Left: {"←", "<"}, grid.Right: {"→", ">"}, grid.Up: {"↑", "^"}, grid.Down: {"↓", "v"}}

// arrow draws a triangle where cells are large enough, and otherwise a character on a plate.
func (s boardCanvas) arrow(a render.Arrow) {
	cell, d, paint := s.geometry.cell(a.From), a.Dir.Delta(), s.markColor(render.Hinted)
	if rows := s.geometry.rows(); s.geometry.pixels && rows > 2*facetedRows {
		s.triangle(a, (rows+2)/2, paint)
		return
	}
	r := charactersOf(cell)
	at, text := image.Pt(r.Min.X+r.Dx()/2, middleRow(r)), s.glyph(arrowGlyphs[a.Dir])
	switch {
	case d.X < 0:
		at.X = r.Min.X - 1
	case d.X > 0:
		at.X = r.Max.X
	case r.Dy() == 1 && s.geometry.size.Contains(a.From.Step(a.Dir)): // there is no row between the cells
		at.X = r.Max.X
	case d.Y < 0:
		at.Y = min(r.Min.Y, at.Y-1)
	default:
		at.Y = max(r.Max.Y-1, at.Y+1)
	}
	// On a tile that may have large digits, the plate keeps to the edge.
	slim := s.geometry.pixels && s.geometry.rows() >= numeralRows && s.kind == match.Tray
	if slim && d.Y < 0 {
		at.Y = (cell.Min.Y - 1) / 2
	} else if slim && d.Y > 0 {
		at.Y = cell.Max.Y / 2
	}
	if r.Dx() >= 6 && (!slim || d.Y != 0) {
		at.X, text = at.X-1, " "+text+" "
	}
	if s.geometry.pixels && s.geometry.rows() > facetedRows && (!slim || d.X != 0) {
		s.pad(rect(at.X, at.Y, widthOf(text), 1), paint)
	}
	s.write(at.X, at.Y, text, s.plate(s.palette.inkOn(paint), paint).bold())
}

// triangle points from within a cell to the far side of the gap beyond it. Its length
// is in pixels of height, of which each is as long as two of width.
func (s boardCanvas) triangle(a render.Arrow, length int, paint color.RGBA) {
	r := grown(s.geometry.cell(a.From), s.geometry.gap)
	for i := range length {
		across := image.Rect(r.Min.X+r.Dx()/2-2*i-1, 0, r.Max.X-r.Dx()/2+2*i+1, 1)
		upright := image.Rect(0, r.Min.Y+(r.Dy()-1)/2-i, 2, r.Max.Y-(r.Dy()-1)/2+i)
		switch a.Dir {
		case grid.Left:
			s.fill(upright.Add(image.Pt(r.Min.X+2*i, 0)), paint)
		case grid.Right:
			s.fill(upright.Add(image.Pt(r.Max.X-2*i-2, 0)), paint)
		case grid.Up:
			s.fill(across.Add(image.Pt(0, r.Min.Y+i)), paint)
		case grid.Down:
			s.fill(across.Add(image.Pt(0, r.Max.Y-i-1)), paint)
		}
	}
}
