package art

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"slices"
)

// A landscape is mountains under a sky, at night or at dawn.
type landscape struct {
	size  image.Point
	page  color.RGBA
	night bool
}

func (l landscape) paint() *image.RGBA {
	img := image.NewRGBA(image.Rectangle{Max: l.size})
	sky := ramp{l.page, rgb(0xF6EBE4), rgb(0xF7DCD2), rgb(0xFBD9B5), rgb(0xFFF0C9)}
	veils := [2]color.RGBA{white, rgb(0xC9D8F5)}
	far, near := rgb(0xE3C3CB), rgb(0xD8D0E2)
	if l.night {
		sky = ramp{mix(l.page, black, 0.3), rgb(0x1B1A52), rgb(0x3B2573), rgb(0x8A3C8C), rgb(0xF08A7A)}
		veils = [2]color.RGBA{rgb(0x2FE0B8), rgb(0x7A5CFF)}
		far, near = rgb(0x4A2F7E), mix(l.page, black, 0.35)
	}
	l.sky(img, sky, veils)
	if l.night {
		l.stars(img)
	}
	const ranges = 4
	for i := range ranges {
		depth := float64(i) / (ranges - 1)
		rock := mix(far, near, math.Sqrt(depth))
		l.mountains(img, i, 0.66+0.25*depth, rock, mix(rock, sky[3], 0.55*(1-depth)))
	}
	return img
}

// sky paints a gradient, with curtains of light hanging in it.
func (l landscape) sky(img *image.RGBA, sky ramp, veils [2]color.RGBA) {
	w, h := float64(l.size.X), float64(l.size.Y)
	type curtain struct {
		hem, strength float64
		color         color.RGBA
	}
	curtains := make([]curtain, l.size.X)
	for x := range curtains {
		u := float64(x) / max(w, h)
		folds := 0.72 + 0.28*noise(7, u*38)*noise(8, u*9+3)
		curtains[x] = curtain{
			hem:      0.2 + 0.09*math.Sin(u*6.5+0.6) + 0.1*noise(5, u*5),
			strength: 0.5 * folds * (0.45 + 0.55*noise(6, u*3.5)),
			color:    mix(veils[0], veils[1], smooth(float64(x)/w*1.3-0.15)),
		}
	}
	for y := range l.size.Y {
		v := float64(y) / h
		row := sky.at(v / 0.74)
		fillRow(img, y, row)
		for x, c := range curtains {
			glow := 1 - (v-c.hem)/0.07
			if v < c.hem {
				glow = 1 - (c.hem-v)/0.34
			}
			if glow > 0 {
				img.SetRGBA(x, y, mix(row, c.color, smooth(glow)*c.strength))
			}
		}
	}
}

func (l landscape) stars(img *image.RGBA) {
	random := rand.New(rand.NewPCG(1, 2))
	w, h := float64(l.size.X), float64(l.size.Y)
	for range 320 {
		x, y, brightness := random.Float64(), random.Float64(), math.Pow(random.Float64(), 5)
		sparkle(img, point{x * w, y * 0.65 * h}, (2.2+6*brightness)*max(w, h)/1200, fade(white, (0.6+0.4*brightness)*(1-y*y)))
	}
}

// mountains paints one range with its peaks around some part of the height, and mist at its foot.
func (l landscape) mountains(img *image.RGBA, seed int, level float64, rock, mist color.RGBA) {
	h := float64(l.size.Y)
	crests := make([]float64, l.size.X)
	for x := range crests {
		u, rise := float64(x)/h*2.6, 0.15
		crests[x] = level + rise*0.8
		for octave := range 6 {
			crests[x] -= rise * (1 - math.Abs(2*noise(seed*10+octave+20, u)-1))
			u, rise = u*2.1, rise*0.42
		}
		crests[x] *= h
	}
	foot := slices.Max(crests) + 1
	for y := max(int(slices.Min(crests)), 0); y < l.size.Y; y++ {
		row := mix(rock, mist, (float64(y)/h-level+0.06)/0.22)
		if float64(y) >= foot {
			fillRow(img, y, row)
			continue
		}
		for x, crest := range crests {
			if depth := float64(y) - crest; depth >= 1 {
				img.SetRGBA(x, y, row)
			} else if depth > 0 {
				blend(img, x, y, fade(row, depth))
			}
		}
	}
}
