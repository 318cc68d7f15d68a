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
	return tile.Y >= ample || tile.Y >= least && 8*tile.Y >= 5*max(picture.Rect.Dx(), picture.Rect.Dy())
}

// picture draws a picture in the middle of some pixels.
func (p pixelPainter) picture(picture *image.NRGBA, room image.Rectangle, flash float64) {
	from := picture.Rect
	side, height := max(from.Dx(), from.Dy()), room.Dy()
	if even := height / side * side; 4*even >= 3*height { // its pixels are then all one size
		height = even
	}
	size := image.Pt(min(2*height*from.Dx()/side, room.Dx()), height*from.Dy()/side)
	corner := room.Min.Add(room.Size().Sub(size).Div(2))
	if corner.X&1 == 1 && corner.X > room.Min.X { // a character can show two colours, but not four
		corner.X--
	}
	for y := range size.Y {
		for x := range size.X {
			c := picture.NRGBAAt(from.Min.X+(2*x+1)*from.Dx()/(2*size.X), from.Min.Y+(2*y+1)*from.Dy()/(2*size.Y))
			if c.A >= 0x80 {
				p.set(corner.X+x, corner.Y+y, mix(color.RGBA{c.R, c.G, c.B, 0xFF}, white, flash))
			}
		}
	}
}
