package term

import (
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
)

// drawCovers draws what lies over the tiles. Blocks fill the gaps too, so that no
// tile shows between them on its way.
func (s boardCanvas) drawCovers(p painter, covers []render.Sprite) {
	for _, cover := range covers {
		at := cover.At.Cell()
		if cover.Look.Shape == match.Ice && cover.Look.Picture == nil {
			s.drawIce(cover.Look, at)
			continue
		}
		if paint := cover.Look.Color; paint.A < 0xFF && cover.Look.Shape == match.Block && cover.Look.Picture == nil {
			if s.palette.shades() && !cover.Look.Invisible() { // the tiles show through it
				s.veil(charactersOf(s.geometry.cell(at)), solid(paint), float64(paint.A)/0xFF)
			}
			r := charactersOf(s.geometry.cell(at))
			s.writeLabel(r, middleRow(r), s.caption(cover.Look, r.Dx()), pen{ink: solid(cover.Look.Ink)}.bold())
			continue
		}
		if cover.Look.Invisible() {
			continue
		}
		s.factsAt(at).floor = nil // or the cover would tell of it, as a tile does
		if cover.Look.Shape != match.Block || cover.Look.Picture != nil {
			p.sprite(s.opaque([]render.Sprite{cover})[0])
			continue
		}
		r := s.geometry.cell(at)
		whole := grown(r, s.geometry.gap.Div(2))
		whole.Max = whole.Min.Add(s.geometry.pitch)
		face, ink := s.palette.tile(cover)
		if s.palette.depth == noColor {
			s.hatch(charactersOf(whole), glyph{"▒", "%"}, pen{})
		} else {
			s.fill(whole, face)
		}
		s.writeLabel(charactersOf(r), middleRow(charactersOf(r)), s.caption(cover.Look, r.Dx()/2), pen{ink: ink, paper: face}.bold())
	}
}
