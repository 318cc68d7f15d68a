package term

import (
	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/widget"
)

// drawBoxes draws a board's heavier lines.
func (s boardCanvas) drawBoxes(b render.Board) {
	columns, rows := widget.BoxLines(b)
	g, paint := s.geometry, s.palette.fade(s.gapColor(), s.palette.inkOn(s.gapColor()), 0.7)
	tiles := g.tiles()
	text := charactersOf(tiles)
	for _, x := range columns {
		left := g.cell(grid.Pt(x, 0)).Min.X
		switch {
		case g.pixels:
			s.fill(rect(left-g.gap.X, tiles.Min.Y, max(g.gap.X, 1), tiles.Dy()), paint)
		case g.gap.X == 0:
			s.hatch(rect(left/2, text.Min.Y, 1, text.Dy()), glyph{"▏", "|"}, pen{ink: paint})
		default:
			s.hatch(rect(left/2-1, text.Min.Y, 1, text.Dy()), glyph{"│", "|"}, pen{ink: paint})
		}
	}
	for _, y := range rows {
		if top := g.cell(grid.Pt(0, y)).Min.Y; g.pixels {
			s.fill(rect(tiles.Min.X, top-g.gap.Y, tiles.Dx(), max(g.gap.Y, 1)), paint)
		} else {
			s.underline(rect(text.Min.X, top/2-1, text.Dx(), 1), pen{ink: paint})
		}
	}
}
