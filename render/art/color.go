package art

import (
	"image"
	"image/color"
)

// All colours here are premultiplied by their alpha, as color.RGBA asks.
var (
	white = color.RGBA{0xFF, 0xFF, 0xFF, 0xFF}
	black = color.RGBA{A: 0xFF}
	gold  = color.RGBA{0xED, 0xC2, 0x2E, 0xFF}
)

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xFF}
}

// clamp avoids min and max, which are slow calls in WebAssembly.
func clamp(t float64) float64 {
	if t < 0 {
		return 0
	}
	if t > 1 {
		return 1
	}
	return t
}

// smooth eases from 0 to 1 as t goes from 0 to 1.
func smooth(t float64) float64 {
	t = clamp(t)
	return t * t * (3 - 2*t)
}

func times(a, b uint8) uint8 { return uint8((uint32(a)*uint32(b) + 127) / 255) }

// mix goes from a to b as t goes from 0 to 1.
func mix(a, b color.RGBA, t float64) color.RGBA {
	k := uint32(clamp(t)*256 + 0.5)
	part := func(a, b uint8) uint8 { return uint8((uint32(a)*(256-k) + uint32(b)*k + 128) >> 8) }
	return color.RGBA{part(a.R, b.R), part(a.G, b.G), part(a.B, b.B), part(a.A, b.A)}
}

func fade(c color.RGBA, alpha float64) color.RGBA { return mix(color.RGBA{}, c, alpha) }

// opaque returns a translucent colour at full strength.
func opaque(c color.RGBA) color.RGBA {
	n := color.NRGBAModel.Convert(c).(color.NRGBA)
	return color.RGBA{n.R, n.G, n.B, 0xFF}
}

// blend lays c over one pixel of img, which must be inside it.
func blend(img *image.RGBA, x, y int, c color.RGBA) {
	p, rest := img.Pix[img.PixOffset(x, y):][:4], 0xFF-c.A
	if rest == 0 {
		p[0], p[1], p[2], p[3] = c.R, c.G, c.B, c.A
		return
	}
	p[0], p[1], p[2], p[3] = c.R+times(p[0], rest), c.G+times(p[1], rest), c.B+times(p[2], rest), c.A+times(p[3], rest)
}

// shade lays over each pixel of r the colour that at gives for its middle.
func shade(img *image.RGBA, r image.Rectangle, at func(x, y float64) color.RGBA) {
	r = r.Intersect(img.Rect)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			if c := at(float64(x)+0.5, float64(y)+0.5); c.A > 0 {
				blend(img, x, y, c)
			}
		}
	}
}

// overlay lays src over dst, with src's origin at a place.
func overlay(dst, src *image.RGBA, at image.Point, tint color.RGBA) {
	Bitmap{dst}.Draw(Stamp{Image: src, At: vec(at), Scale: 1, Tint: tint, Clip: dst.Rect})
}

func isLight(c color.RGBA) bool { return int(c.R)+2*int(c.G)+int(c.B) > 2*0xFF }
