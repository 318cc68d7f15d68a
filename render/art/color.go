package art

import (
	"image"
	"image/color"

	"golang.org/x/image/draw"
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

func fillRow(img *image.RGBA, y int, c color.RGBA) {
	draw.Draw(img, image.Rect(img.Rect.Min.X, y, img.Rect.Max.X, y+1), image.NewUniform(c), image.Point{}, draw.Src)
}

// over returns a colour over another, which may show through it.
func over(under, c color.RGBA) color.RGBA {
	rest := 0xFF - c.A
	return color.RGBA{c.R + times(under.R, rest), c.G + times(under.G, rest), c.B + times(under.B, rest), c.A + times(under.A, rest)}
}

// A ramp is a stone's colours, from its deepest shadow to its brightest reflection.
type ramp [5]color.RGBA

func rampOf(body color.RGBA) ramp {
	// Light that goes through more of the stone comes out purer, not only darker.
	pure := color.RGBA{times(body.R, body.R), times(body.G, body.G), times(body.B, body.B), 0xFF}
	lift := func(v uint8) uint8 { return 0xFF - times(0xFF-v, 0xFF-v) }
	bright := color.RGBA{lift(body.R), lift(body.G), lift(body.B), 0xFF}
	deep := color.RGBA{times(pure.R, 0x62), times(pure.G, 0x42), times(pure.B, 0x66), 0xFF}
	return ramp{deep, mix(mix(pure, body, 0.3), deep, 0.42), body, mix(bright, white, 0.22), mix(bright, white, 0.92)}
}

func (t ramp) at(light float64) color.RGBA {
	light = clamp(light) * float64(len(t)-1)
	i := min(int(light), len(t)-2)
	return mix(t[i], t[i+1], light-float64(i))
}
