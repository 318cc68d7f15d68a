package term

import (
	"image"
	"image/color"

	"github.com/puzzles/puzzles/render/internal/look"
)

// drawBackdrop paints the backdrop of a game's style. Without true colour, a gradient
// would fall into bands of other hues, so its middle stands for it. A menu has text all over, and so no skyline.
func (d *display) drawBackdrop(menu bool) {
	if !d.theme.Styled {
		return
	}
	b, size := d.theme.Backdrop, d.size.Mul(2)
	if s, ok := skylines[b.Scenery]; ok && d.palette.depth == colors256 && d.hasPixels() && !menu {
		d.drawSkyline(s)
		return
	}
	for y := range size.Y {
		row := mix(b.Top, b.Bottom, 0.5)
		if d.palette.depth == trueColor {
			row = mix(b.Top, b.Bottom, float64(y/2)/float64(max(d.size.Y-1, 1)))
		}
		if b.Picture == nil || b.Picture.Rect.Empty() || !d.hasPixels() {
			d.fill(rect(0, y, size.X, 1), row)
			continue
		}
		for x := range d.size.X {
			c := backdropPixel(b.Picture, image.Pt(x, y), image.Pt(d.size.X, size.Y))
			// Its pixels are as large as the board's, so it is toned down to stay behind.
			d.fill(rect(2*x, y, 2, 1), mix(row, color.RGBA{c.R, c.G, c.B, 0xFF}, 0.6*float64(c.A)/0xFF))
		}
	}
}

// backdropPixel returns a pixel of a screen that a picture is repeated over, or covers.
func backdropPixel(picture *image.NRGBA, at, screen image.Point) color.NRGBA {
	from := picture.Rect
	if max(from.Dx(), from.Dy()) <= look.LargestPattern {
		at = at.Mod(from)
		return picture.NRGBAAt(at.X, at.Y)
	}
	step := min(float64(from.Dx())/float64(screen.X), float64(from.Dy())/float64(screen.Y))
	place := func(at, screen, least, most int) int {
		return int(float64(least+most)/2 + step*(float64(at)+0.5-float64(screen)/2))
	}
	return picture.NRGBAAt(place(at.X, screen.X, from.Min.X, from.Max.X), place(at.Y, screen.Y, from.Min.Y, from.Max.Y))
}
