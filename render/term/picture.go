package term

import (
	"image"
	"image/color"
)

// hasRoomFor reports whether a picture can be made out in a tile of some pixels.
func hasRoomFor(picture *image.NRGBA, tile image.Point) bool {
	const least, ample = 5, 12
	if picture == nil || picture.Rect.Empty() {
		return false
	}
	side := max(picture.Rect.Dx(), picture.Rect.Dy())
	return tile.Y >= min(ample, side) || tile.Y >= least && 8*tile.Y >= 5*side
}

// picture draws a picture in the middle of some pixels.
func (p pixelPainter) picture(picture *image.NRGBA, room image.Rectangle, flash float64) {
	from := picture.Rect
	side, height := max(from.Dx(), from.Dy()), room.Dy()
	if even := height / side * side; 4*even >= 3*height { // its pixels are then all one size
		height = even
	}
	p.pixels(picture, room, height, flash)
}

// fillWith draws a picture from edge to edge of some pixels.
func (p pixelPainter) fillWith(picture *image.NRGBA, room image.Rectangle, flash float64) {
	p.pixels(picture, room.Sub(image.Pt(room.Min.X&1, 0)), room.Dy(), flash)
}

// pixels draws a picture in the middle of some room, with its longer side as long as some height.
func (p pixelPainter) pixels(picture *image.NRGBA, room image.Rectangle, height int, flash float64) {
	from := picture.Rect
	side := max(from.Dx(), from.Dy())
	size := image.Pt(min(2*height*from.Dx()/side, room.Dx()), height*from.Dy()/side)
	corner := room.Min.Add(room.Size().Sub(size).Div(2))
	if corner.X&1 == 1 && corner.X > room.Min.X { // a character can show two colours, but not four
		corner.X--
	}
	for y := range size.Y {
		for x := range size.X {
			across := 2*x + 1
			if height >= side { // with a column for each of its pixels, no character blends two
				across = min(4*(x/2)+2, 2*size.X-1)
			}
			c := picture.NRGBAAt(from.Min.X+across*from.Dx()/(2*size.X), from.Min.Y+(2*y+1)*from.Dy()/(2*size.Y))
			at, paint := corner.Add(image.Pt(x, y)), mix(color.RGBA{c.R, c.G, c.B, 0xFF}, white, flash)
			if c.A == 0xFF || c.A >= 0x80 && p.palette.depth < trueColor {
				p.set(at.X, at.Y, paint)
			} else if c.A > 0 && p.palette.depth == trueColor {
				p.set(at.X, at.Y, mix(p.pixel(at.X, at.Y), paint, float64(c.A)/0xFF))
			}
		}
	}
}
