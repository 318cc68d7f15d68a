package art

import (
	"image"

	"golang.org/x/image/draw"

	"github.com/puzzles/puzzles/match"
)

// sheer reports whether a look is a block that what lies beneath shows through.
func sheer(look match.Look) bool {
	return look.Shape == match.Block && look.Picture == nil && look.Color.A < 0xFF
}

// sharpCell returns the side of a cell, up to some pixels, in which pictures of some side
// have pixels of one size, unless that would be much smaller.
func sharpCell(cell, side int) int {
	if side > 0 && 5*(cell-cell%side) >= 4*cell {
		return cell - cell%side
	}
	return cell
}

// fillWith lays a picture over a square, with its longer side reaching from edge to edge.
// No pixel is softened unless the picture has to shrink.
func fillWith(img *image.RGBA, square image.Rectangle, picture *image.NRGBA) {
	from := picture.Rect
	long := max(from.Dx(), from.Dy(), 1)
	var scaler draw.Scaler = draw.NearestNeighbor
	if long > square.Dx() {
		scaler = draw.BiLinear
	}
	to := rectAround(middle(square), max(square.Dx()*from.Dx()/long, 1), max(square.Dy()*from.Dy()/long, 1))
	if from.Dx() == from.Dy() {
		to = square
	}
	scaler.Scale(img, to, picture, from, draw.Over, nil)
}

// filled returns a cell that a block or a picture covers, placed by its middle.
func filled(look match.Look, cell int) *image.RGBA {
	img := image.NewRGBA(cellAround(cell))
	switch {
	case look.Picture != nil:
		fillWith(img, img.Rect, look.Picture)
	case look.Shape == match.Block && !look.Invisible():
		draw.Draw(img, img.Rect, image.NewUniform(look.Color), image.Point{}, draw.Src)
	}
	return img
}

// A flatTile is a block or a picture that fills its cell, placed by its middle.
type flatTile struct {
	match.Look
	cell int
}

func (t flatTile) paint() *image.RGBA {
	if t.Aura != "" { // which needs room around the tile
		return tile(t).paint()
	}
	img := filled(t.Look, t.cell)
	tile(t).label(img)
	return img
}

// An inlay is a look in the floor of a flat field, placed by its middle.
type inlay struct {
	match.Look
	cell int
}

func (i inlay) paint() *image.RGBA {
	img, floor := filled(i.Look, i.cell), flooring{Look: i.Look, cell: i.cell}
	floor.glow(img)
	floor.mark(img)
	return img
}
