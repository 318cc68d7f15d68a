package term

import (
	"image"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

// A coat is a shape that lies under or over a tile, and is thick or not.
type coat struct {
	shape match.Shape
	thick bool
}

// sides are the glyphs that show each coat on the left and the right of a tile.
var sides = map[coat][2]glyph{
	{match.Jelly, false}: {{"‹", "<"}, {"›", ">"}},
	{match.Jelly, true}:  {{"«", "{"}, {"»", "}"}},
	{match.Ice, false}:   {{"/", "/"}, {"/", "/"}},
	{match.Ice, true}:    {{"#", "H"}, {"#", "H"}},
	{match.Exit, false}:  {{"↓", "v"}, {"↓", "v"}},
}

// sidesOf returns what stands beside a tile for a look, which is nothing unless that is a coat.
func (d *display) sidesOf(look match.Look) (left, right string) {
	pair := sides[coat{look.Shape, look.Thick && look.Shape != match.Exit}]
	return d.glyph(pair[0]), d.glyph(pair[1])
}

// drawIce draws ice on the flanks of a tile, whose own glyph and colour stay between them.
// It leaves the right one to a special or a floor.
func (s boardCanvas) drawIce(look match.Look, at grid.Point) {
	cell, facts := s.geometry.cell(at), s.factsAt(at)
	r, paint := charactersOf(cell), s.palette.claim(solid(look.Color))
	if look.Thick {
		paint = mix(paint, white, 0.7)
	}
	row, ink := middleRow(r), pen{ink: s.palette.inkOn(paint), paper: paint}.bold()
	if s.geometry.pixels {
		row = labelRow(cell)
		for _, edge := range []image.Rectangle{
			rect(cell.Min.X, cell.Min.Y, 2, cell.Dy()), rect(cell.Max.X-2, cell.Min.Y, 2, cell.Dy()),
		} {
			if edge.Min.X == cell.Min.X || !facts.special {
				s.fill(edge, paint)
			}
		}
		if s.geometry.rows() > facetedRows {
			s.fill(rect(cell.Min.X, cell.Min.Y, cell.Dx(), 1), paint)
			s.fill(rect(cell.Min.X, cell.Max.Y-1, cell.Dx(), 1), paint)
		}
	}
	left, right := s.sidesOf(look)
	if r.Dx() < 3 { // the one glyph goes in the gap
		s.write(r.Max.X, row, right, ink)
		return
	}
	s.write(r.Min.X, row, left, ink)
	if !facts.special && (facts.floor == nil || s.palette.shades()) {
		s.write(r.Max.X-1, row, right, ink)
	}
}
