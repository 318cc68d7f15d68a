package term

import (
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
)

// drawCovers draws what lies over the tiles. Blocks fill the gaps too, so that no
// tile shows between them on its way.
func (s site) drawCovers(p painter, covers []render.Sprite) {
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
			s.inscribe(r, middleRow(r), s.caption(cover.Look, r.Dx()), pen{ink: solid(cover.Look.Ink)}.bold())
			continue
		}
		if cover.Look.Invisible() {
			continue
		}
		if cover.Look.Invisible() && cover.Look.Label == "" {
			continue
		}
		s.plot(at).floor = nil // or the cover would tell of it, as a tile does
		if cover.Look.Shape != match.Block || cover.Look.Picture != nil {
			p.sprite(s.opaque([]render.Sprite{cover})[0])
			continue
		}
		r := s.geometry.cell(at)
		whole := grown(r, s.geometry.gap.Div(2))
		whole.Max = whole.Min.Add(s.geometry.pitch)
		face, ink := s.palette.tile(cover)
		switch paint := cover.Look.Color; {
		case paint.A < 0xFF:
			if s.palette.shades() {
				s.veil(charactersOf(whole), solid(paint), float64(paint.A)/0xFF)
			}
			face = unpainted
		case s.palette.depth == noColor:
			s.hatch(charactersOf(whole), glyph{"▒", "%"}, pen{})
		default:
			s.fill(whole, face)
		}
		s.inscribe(charactersOf(r), middleRow(charactersOf(r)), s.caption(cover.Look, r.Dx()/2), pen{ink: ink, paper: face}.bold())
	}
}
