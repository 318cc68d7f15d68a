package term

import (
	"image"
	"image/color"

	"github.com/puzzles/puzzles/render"
)

// A thumbnailCell is a cell of a thumbnail, with colour and without.
type thumbnailCell struct {
	paint color.RGBA
	text  string
}

// thumbnailCells returns a board's cells in reading order.
func (d *display) thumbnailCells(b render.Board) []thumbnailCell {
	cells := make([]thumbnailCell, b.Size.Area())
	s := d.newBoardCanvas(b, geometry{size: b.Size})
	for i, p := range s.facts {
		switch {
		case p.outside, p.wall && s.wallLook.Invisible() && s.wallLook.Shape != "":
		case p.wall:
			cells[i] = thumbnailCell{d.theme.Wall, d.glyph(wallGlyph)}
		default:
			cells[i] = thumbnailCell{s.wellColor(), d.glyph(emptyGlyph)}
		}
	}
	for layer, sprites := range [][]render.Sprite{b.Floor, b.Items, b.Sprites, b.Covers} {
		for _, sprite := range d.opaque(sprites) {
			if at := sprite.At.Cell(); b.Size.Contains(at) {
				text, _ := cut(d.caption(sprite.Look, 1), 1)
				if text == "" {
					text = d.glyph([]glyph{plateGlyph, blockGlyph}[min(layer, 1)])
				}
				cells[at.Y*b.Size.W+at.X] = thumbnailCell{d.palette.claim(sprite.Look.Color), text}
			}
		}
	}
	return cells
}

// drawThumbnail draws a board in the middle of some columns and rows, with a colour or a character for each cell.
func (d *display) drawThumbnail(b render.Board, room image.Rectangle) {
	cells, w, h := d.thumbnailCells(b), b.Size.W, b.Size.H
	if !d.hasPixels() || !d.palette.shades() {
		size, pitch := image.Pt(min(w, room.Dx()), min(h, room.Dy())), min(max(room.Dx()/w, 1), 2)
		corner := room.Min.Add(room.Size().Sub(image.Pt(size.X*pitch, size.Y)).Div(2))
		for i := range size.X * size.Y {
			x, y := i%size.X, i/size.X
			d.write(corner.X+x*pitch, corner.Y+y, cells[y*h/size.Y*w+x*w/size.X].text, d.onPage(d.theme.Text))
		}
		return
	}
	// A dot is a column wide and half a row high, which is square.
	dots := image.Pt(room.Dx(), 2*room.Dy())
	scale := min(float64(dots.X)/float64(w), float64(dots.Y)/float64(h))
	if whole := float64(int(scale)); whole >= 0.75*scale { // its cells are then all one size
		scale = whole
	}
	size := image.Pt(max(round(scale*float64(w)), 1), max(round(scale*float64(h)), 1))
	corner := image.Pt(room.Min.X, 2*room.Min.Y).Add(dots.Sub(size).Div(2))
	for i := range size.X * size.Y {
		x, y := i%size.X, i/size.X
		if paint := cells[(2*y+1)*h/(2*size.Y)*w+(2*x+1)*w/(2*size.X)].paint; paint != unpainted {
			d.fill(rect(2*(corner.X+x), corner.Y+y, 2, 1), paint)
		}
	}
}
