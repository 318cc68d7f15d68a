package term

import (
	"image"

	"github.com/gdamore/tcell/v2"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/widget"
)

// drawBoxes draws a board's heavier lines.
func (s site) drawBoxes(b render.Board) {
	columns, rows := widget.BoxLines(b)
	g, paint := s.geometry, s.palette.fade(s.ground(), s.palette.inkOn(s.ground()), 0.7)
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

// underline draws a line beneath some characters, where no row is free for one.
func (c *canvas) underline(row image.Rectangle, blank pen) {
	row = row.Intersect(image.Rectangle{Max: c.size})
	for x := row.Min.X; x < row.Max.X; x++ {
		at := &c.cells[row.Min.Y*c.size.X+x]
		if at.text == " " || at.text == "" && !at.tail {
			at.text, at.ink = " ", blank.ink
		}
		at.attrs |= underlined
	}
}

// underlined stands in a cell's attributes for the line that tcell sets by a call of its own.
const underlined = tcell.AttrMask(1 << 30)
