package term

import "image/color"

// unpainted stands for the terminal's own background or, as ink, its foreground.
var unpainted color.RGBA

// foreground stands for the terminal's own foreground, in pixels where there is no colour.
var foreground = color.RGBA{0xFF, 0xFF, 0xFF, 0xFE}

var (
	black = rgb(0x000000)
	white = rgb(0xFFFFFF)
)

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xFF}
}

// mix returns the colour that is a part t of the way from a to b.
func mix(a, b color.RGBA, t float64) color.RGBA {
	if a == unpainted || b == unpainted { // nobody knows what colour that is
		if t < 0.5 {
			return a
		}
		return b
	}
	k := int(min(max(t, 0), 1) * 256)
	channel := func(a, b uint8) uint8 { return uint8((int(a)*(256-k) + int(b)*k) >> 8) }
	return color.RGBA{channel(a.R, b.R), channel(a.G, b.G), channel(a.B, b.B), 0xFF}
}

// over returns a colour, which may be translucent, as it looks on another.
func over(c, under color.RGBA) color.RGBA {
	if c.A < 0xFF {
		return mix(under, solid(c), float64(c.A)/0xFF)
	}
	return c
}

// solid returns a translucent colour at full strength.
func solid(c color.RGBA) color.RGBA {
	n := color.NRGBAModel.Convert(c).(color.NRGBA)
	return color.RGBA{n.R, n.G, n.B, 0xFF}
}

// lit returns c in more light or less, from -1 for black to 1 for white.
func lit(c color.RGBA, light float64) color.RGBA {
	if light < 0 {
		return mix(c, black, -light)
	}
	return mix(c, white, light)
}

// brightness runs from 0 to 255.
func brightness(c color.RGBA) int { return (77*int(c.R) + 150*int(c.G) + 29*int(c.B)) >> 8 }

// standOut returns c, made lighter or darker as far as it must be to show on a background.
func standOut(c, background color.RGBA) color.RGBA {
	const enough = 85
	toward := white
	if brightness(background) >= 135 {
		toward = black
	}
	for range 8 {
		if gap := brightness(c) - brightness(background); max(gap, -gap) >= enough {
			break
		}
		c = mix(c, toward, 0.2)
	}
	return c
}

// difference is a quick measure of how unlike two colours are.
func difference(a, b color.RGBA) int {
	r, g, bl, alpha := int(a.R)-int(b.R), int(a.G)-int(b.G), int(a.B)-int(b.B), int(a.A)-int(b.A)
	return 3*r*r + 4*g*g + 2*bl*bl + 100*alpha*alpha
}
