package term

import (
	"image"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/widget"
	"github.com/puzzles/puzzles/render/scene"
)

// clueColumns returns how wide a board's cells must be to keep the clues of its columns apart, or 0 if it has none.
func clueColumns(b render.Board) (columns int) {
	const most = 6 // a longer word is cut
	for _, r := range b.Regions {
		for _, clue := range r.Clues {
			for word := range strings.FieldsSeq(clue.Text) {
				if !r.Side.Horizontal() {
					columns = max(columns, min(widthOf(word)+1, most))
				}
			}
		}
	}
	return columns
}

// textRegionOf returns the geometry of one of g's regions that holds clues or is a key. Text has one size, whatever the cells.
func (g geometry) textRegionOf(r scene.Region) geometry {
	size := image.Pt(5, 1)
	switch tiles := charactersOf(g.tiles()).Size(); {
	case r.Key != "":
	case r.Side.Horizontal():
		size = image.Pt(0, tiles.Y)
		for _, clue := range r.Clues {
			size.X = max(size.X, widthOf(clue.Text)+2)
		}
	default:
		size = image.Pt(tiles.X, r.Size.H)
	}
	switch {
	case !g.narrow || r.Key != "":
	case r.Side.Horizontal():
		size.X = min(size.X, max(g.clueRoom.X, 2))
	default:
		size.Y = min(size.Y, max(g.clueRoom.Y, 1))
	}
	return geometry{area: image.Rectangle{Max: size}}
}

// drawClues writes the text along one edge of the board at g, in some columns and rows.
func (d *display) drawClues(r scene.Region, b render.Board, g geometry, area image.Rectangle) {
	if r.Dim {
		return
	}
	for i, clue := range r.Clues {
		ink := pen{ink: d.theme.Text}.bold()
		if clue.Done {
			ink = pen{ink: d.theme.Dim, attrs: tcell.AttrDim}
		}
		if widget.PointsAtClue(b, r.Side, i) {
			ink.ink = d.theme.Accent
		}
		if g.narrow {
			clue.Text, _ = d.fitClue(clue.Text, r.Side, area)
		}
		cell, words := g.cell(grid.Pt(i, i)), strings.Fields(clue.Text)
		row := middleRow(charactersOf(cell))
		if g.pixels {
			row = labelRow(cell)
		}
		switch r.Side {
		case grid.Left:
			d.write(area.Max.X-1-widthOf(clue.Text), row, clue.Text, ink)
		case grid.Right:
			d.write(area.Min.X+1, row, clue.Text, ink)
		default:
			top := area.Min.Y
			if r.Side == grid.Up {
				top = area.Max.Y - len(words)
			}
			for k, word := range words {
				d.center(charactersOf(cell), top+k, truncate(word, g.pitch.X/2), ink)
			}
		}
	}
}

// drawKey draws a key of a keypad.
func (d *display) drawKey(r scene.Region, area image.Rectangle) {
	ink := d.plate(d.theme.OnButton, d.theme.Button).bold()
	switch {
	case r.Dim:
		ink = pen{ink: d.theme.Dim}
	case slices.Contains(r.Marks, scene.Selected):
		ink = d.plate(d.theme.Card, d.theme.Accent).bold()
	}
	d.hatch(area, glyph{" ", " "}, ink)
	d.center(area, area.Min.Y, r.Key, ink)
}
