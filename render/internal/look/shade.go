package look

import (
	"image/color"
	"slices"

	"github.com/lucasb-eyer/go-colorful"
)

var white, black = RGB(0xFFFFFF), RGB(0x000000)

func asColorful(c color.RGBA) colorful.Color {
	return colorful.Color{R: float64(c.R) / 255, G: float64(c.G) / 255, B: float64(c.B) / 255}
}

func asRGBA(c colorful.Color) color.RGBA {
	r, g, b := c.Clamped().RGB255()
	return color.RGBA{r, g, b, 0xFF}
}

// linear has the light that each value of a channel gives.
var linear = func() (light [256]float64) {
	for i := range light {
		light[i], _, _ = colorful.Color{R: float64(i) / 255}.LinearRgb()
	}
	return light
}()

func luminance(c color.RGBA) float64 {
	return 0.2126*linear[c.R] + 0.7152*linear[c.G] + 0.0722*linear[c.B]
}

// Contrast is the ratio of WCAG 2, from 1 to 21.
func Contrast(a, b color.RGBA) float64 {
	x, y := luminance(a)+0.05, luminance(b)+0.05
	return max(x/y, y/x)
}

// blend goes from a to b as t goes from 0 to 1.
func blend(a, b color.RGBA, t float64) color.RGBA {
	return asRGBA(asColorful(a).BlendRgb(asColorful(b), t))
}

// over returns c, which may be translucent or zero, on an opaque colour.
func over(c, under color.RGBA) color.RGBA {
	part := func(c8, under8 uint8) uint8 { return uint8(min(int(c8)+(int(under8)*(0xFF-int(c.A))+0x7F)/0xFF, 0xFF)) }
	return color.RGBA{part(c.R, under.R), part(c.G, under.G), part(c.B, under.B), 0xFF}
}

// lighter returns c with its hue, and a lightness that is more or less by some part of 1.
func lighter(c color.RGBA, by float64) color.RGBA {
	l, a, b := asColorful(c).OkLab()
	to := min(max(l+by, 0), 1)
	// There is little room for colour near black and white.
	keep := min(1, 2*to/max(l, 0.01), 3*(1-to)/max(1-l, 0.01))
	return asRGBA(colorful.OkLab(to, a*keep, b*keep))
}

// apart returns a shade of c that differs from it by some lightness: a darker one, unless c is dark already.
func apart(c color.RGBA, by float64) color.RGBA {
	if l, _, _ := asColorful(c).OkLab(); l < 0.4 {
		return lighter(c, by+max(0.16-l, 0)) // the eye tells no shades apart next to black
	}
	return lighter(c, -by)
}

// readable returns the shade of c, on the way to white or black, that first has some contrast with all of others.
func readable(c, toward color.RGBA, least float64, others ...color.RGBA) color.RGBA {
	step := 0.01
	if toward == black {
		step = -step
	}
	for i, shade := 1, c; i <= 100; i++ {
		if !slices.ContainsFunc(others, func(o color.RGBA) bool { return Contrast(shade, o) < least }) {
			return shade
		}
		shade = lighter(c, step*float64(i))
	}
	return toward
}
