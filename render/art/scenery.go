package art

import (
	"image"
	"image/color"
	"math"

	"github.com/puzzles/puzzles/match"
)

// sceneries paint the views. Each keeps its sights to the sides, which a board leaves free in a
// wide window, and to the foot, which it leaves free in a tall one.
var sceneries = map[match.Scenery]func(easel){
	match.Harbour: harbour, match.Reef: reef, match.Arctic: arctic,
	match.Desert: desert, match.Ruins: ruins, match.Forest: forest,
}

// A scenery is one of the sceneries at some size, placed by its top left corner.
type scenery struct {
	name match.Scenery
	size image.Point
}

func (s scenery) paint() *image.RGBA {
	img := image.NewRGBA(image.Rectangle{Max: s.size})
	sceneries[s.name](newEasel(img))
	return img
}

func harbour(e easel) {
	const horizon = 0.68
	e.sky(ramp{rgb(0x14275C), rgb(0x35508F), rgb(0x9A6FA4), rgb(0xF59A86), rgb(0xFFDC9A)}, horizon)
	sun := e.at(0.88, horizon-0.06)
	e.glow(sun, 0.55, fade(rgb(0xFFD08A), 0.7))
	e.disc(sun, 0.05, rgb(0xFFF8DC))
	e.clouds(0.12, 0.58, rgb(0x7470AC), rgb(0xFFC0A0))
	e.hills(1, horizon, 0.07, rgb(0x8A6496), rgb(0xB87E98), func(x float64) float64 { return smooth((0.8 - x) / 0.3) })
	cliff, dark := e.at(0.085, horizon), rgb(0x2A2552)
	e.shape(cliff, 0.1, rgb(0x43366C), dark, -3, 0, -3, -1, -1, -0.92, -0.5, -0.8, 0.45, -0.8, 0.62, -0.5, 0.85, -0.42, 1, -0.15, 1.35, 0)
	foot := e.step(cliff, 0, -0.078)
	lamp := e.step(foot, 0, -0.2)
	e.shape(lamp, 0.6, fade(rgb(0xFFF0B8), 0.26), fade(rgb(0xFFF0B8), 0.1), 0, 0, -1, -0.1, -1, 0.08)
	for i := range 5 {
		low, high, paint := float64(i)/5, float64(i+1)/5, [...]color.RGBA{rgb(0xF8DDD2), rgb(0xC8485A)}[i%2]
		e.shape(foot, 0.185, paint, paint, -0.14+0.06*low, -low, -0.14+0.06*high, -high, 0.14-0.06*high, -high, 0.14-0.06*low, -low)
	}
	e.shape(foot, 0.185, fade(dark, 0.35), fade(dark, 0.35), -0.14, 0, -0.08, -1, -0.01, -1, -0.03, 0)
	e.shape(lamp, 0.02, rgb(0xFFF4C0), rgb(0xFFD070), -0.55, -0.6, 0.55, -0.6, 0.55, 0.6, -0.55, 0.6)
	e.shape(lamp, 0.02, dark, dark, -0.9, -0.6, 0, -1.5, 0.9, -0.6)
	e.shape(lamp, 0.02, dark, dark, -1.1, 0.55, 1.1, 0.55, 0.8, 0.9, -0.8, 0.9)
	e.glow(lamp, 0.07, fade(rgb(0xFFF0B8), 0.8))
	e.water(horizon, rgb(0x123064))
	e.boat(e.at(0.92, 0.93), 0.16, rgb(0xFFEBD2))
	e.boat(e.at(0.12, 0.8), 0.08, rgb(0xF8CDBE))
	for _, gull := range [...]point{{0.86, 0.3}, {0.9, 0.26}, {0.93, 0.33}, {0.1, 0.22}} {
		e.shape(e.at(gull.x, gull.y), 0.016, dark, dark, -1, -0.2, -0.45, -0.5, 0, -0.05, 0.45, -0.55, 1, -0.35, 0.45, -0.3, 0, 0.25, -0.45, -0.25)
	}
}

func (e easel) boat(at point, size float64, sail color.RGBA) {
	hull := rgb(0x211C44)
	e.shape(at, size, fade(hull, 0.5), color.RGBA{}, -0.36, 0, 0.34, 0, 0.1, 0.5, -0.1, 0.5)
	e.shape(at, size, sail, mix(sail, rgb(0xE88A80), 0.5), 0.02, -1, 0.2, -0.66, 0.33, -0.38, 0.4, -0.15, 0.02, -0.15)
	e.shape(at, size, mix(sail, hull, 0.12), mix(sail, hull, 0.35), -0.02, -0.9, -0.02, -0.15, -0.42, -0.15, -0.26, -0.52)
	e.shape(at, size, hull, hull, -0.5, -0.13, -0.01, -0.1, -0.01, -1.06, 0.14, -1.03, 0.01, -0.99, 0.01, -0.1, 0.44, -0.11, 0.34, 0.01, -0.36, 0.01)
}

func reef(e easel) {
	e.sky(ramp{rgb(0x3CC4D0), rgb(0x1492B8), rgb(0x0C62A0), rgb(0x0A3F7C), rgb(0x0A2858)}, 1)
	e.shafts(0.3, rgb(0xD8FFF4))
	e.hills(2, 0.86, 0.2, rgb(0x0D4C88), rgb(0x0A3468), nil)
	for i := range 26 {
		school := [...]point{{0.1, 0.3}, {0.9, 0.48}}[i%2]
		paint := [...]color.RGBA{rgb(0xFFD060), rgb(0x9CE4F0)}[i%2]
		at := e.step(e.at(school.x, school.y), e.between(-0.1, 0.1), e.between(-0.08, 0.08))
		e.shape(at, e.between(0.01, 0.018), paint, mix(paint, rgb(0x0C62A0), 0.45),
			1, 0, 0.6, -0.36, 0, -0.44, -0.7, -0.08, -1.2, -0.45, -1.05, 0, -1.2, 0.45, -0.7, 0.08, 0, 0.4, 0.6, 0.32)
	}
	for i := range 16 {
		root, height, sway := e.at(e.aside(i), 1), e.between(0.25, 0.6), e.between(0, 6)
		paint := mix(rgb(0x0A4A6A), rgb(0x1C9C7C), float64(i)/16)
		e.stalk(root, height, paint, func(t float64) (x, width float64) {
			return 0.018 * math.Sin(sway+26*t*height), 0.011 * math.Sqrt(1-t) * (1 + 0.4*math.Sin(60*t*height))
		})
	}
	e.hills(3, 0.99, 0.1, rgb(0x163C70), rgb(0x0A1C44), nil)
	for i := range 12 {
		paint := [...]color.RGBA{rgb(0xF06A94), rgb(0xFF9A62), rgb(0xB070E0)}[i%3]
		e.coral(e.at((float64(i)+e.between(0.1, 0.9))/12, e.between(0.97, 1.02)), -math.Pi/2, e.between(0.03, 0.058), 5, paint)
	}
	e.ridge(color.RGBA{}, fade(rgb(0x081C48), 0.6), 0.14, func(float64) float64 { return 0.76 }) // so that buttons read on the coral
	for i := range 40 {
		at, radius := e.at(e.aside(i), e.between(0.05, 0.85)), e.unit*e.between(0.003, 0.011)
		shade(e.img, around(at, radius), func(x, y float64) color.RGBA {
			d := point{x, y}.minus(at).length()
			return fade(white, clamp(radius-d)*(0.08+0.45*math.Pow(d/radius, 4)))
		})
	}
}

// coral grows a branch that forks some times more, and pales toward its tips.
func (e easel) coral(from point, angle, length float64, forks int, paint color.RGBA) {
	to := e.step(from, length*math.Cos(angle), length*math.Sin(angle))
	e.line(from, to, 0.0014*float64(forks+2), mix(paint, rgb(0x14285C), 0.13*float64(forks)))
	for side := -1.0; forks > 0 && side < 2; side += 2 {
		e.coral(to, angle+side*e.between(0.2, 0.6), length*e.between(0.62, 0.85), forks-1, paint)
	}
}

func arctic(e easel) {
	const horizon = 0.74
	night := landscape{size: image.Pt(e.img.Rect.Dx(), round(e.h))}
	night.sky(e.img, ramp{rgb(0x050C24), rgb(0x08204A), rgb(0x0E3C68), rgb(0x1E6C8C), rgb(0x7CC8CC)}, [2]color.RGBA{rgb(0x3CFFA0), rgb(0x40D8FF)})
	night.stars(e.img)
	e.hills(4, horizon, 0.12, rgb(0x6CA4C4), rgb(0x4C8CB0), nil)
	for _, berg := range [...]struct{ x, size float64 }{{0.3, 0.1}, {0.68, 0.13}, {0.97, 0.3}, {0.07, 0.24}, {0.85, 0.12}} {
		at := e.at(berg.x, horizon)
		e.shape(at, berg.size, rgb(0x7CB0DC), rgb(0x2C64A0), -0.7, 0, -0.55, -0.4, -0.38, -0.46, -0.12, -1, 0.08, -0.82, 0.18, -0.56, 0.36, -0.66, 0.56, -0.24, 0.74, 0)
		e.shape(at, berg.size, rgb(0xF2FDFF), rgb(0x9CD8EC), -0.7, 0, -0.55, -0.4, -0.38, -0.46, -0.12, -1, -0.08, -0.62, -0.2, -0.4, -0.1, -0.22, -0.24, 0)
		e.shape(at, berg.size, rgb(0xD8F4FC), rgb(0x6CB0D8), 0.18, -0.56, 0.36, -0.66, 0.32, -0.3, 0.4, 0, 0.08, 0, 0.14, -0.28)
	}
	e.water(horizon, rgb(0x061C3C))
	for i := range 14 {
		depth := float64(i) / 13
		at, size := e.at(math.Mod(0.06+0.618*float64(i), 1), horizon+0.04+0.21*depth), 0.025+0.07*depth*e.between(0.6, 1)
		floe := []float64{-1, 0, -0.6, -0.14, 0.3, -0.17, 1, -0.04, 0.7, 0.12, -0.3, 0.16}
		e.shape(e.step(at, 0, 0.09*size), size, rgb(0x3C7CB0), rgb(0x3C7CB0), floe...)
		e.shape(at, size, rgb(0xA0D0E8), rgb(0xDCF4FC), floe...)
	}
}

func desert(e easel) {
	const horizon = 0.72
	e.sky(ramp{rgb(0x2C1648), rgb(0x742A60), rgb(0xCC4C58), rgb(0xF88C48), rgb(0xFFD478)}, horizon)
	sun := e.at(0.11, 0.52)
	e.glow(sun, 0.5, fade(rgb(0xFFC060), 0.6))
	e.disc(sun, 0.085, rgb(0xFFEEB8))
	e.clouds(0.14, 0.5, rgb(0x8C3464), rgb(0xFF9C68))
	for _, pyramid := range [...]struct{ x, size float64 }{{0.78, 0.12}, {0.91, 0.25}, {0.2, 0.07}} {
		at := e.at(pyramid.x, horizon+0.02)
		e.shape(at, pyramid.size, rgb(0x74304C), rgb(0xA84C4C), -1, 0, 0, -1, 1, 0)
		e.shape(at, pyramid.size, rgb(0xFFC070), rgb(0xE88448), -1, 0, 0, -1, -0.25, 0)
	}
	for i := range 4 {
		depth := float64(i) / 3
		crest, hollow := mix(rgb(0xF8A458), rgb(0xA84838), depth), mix(rgb(0xC05C48), rgb(0x401830), depth)
		e.ridge(crest, hollow, 0.13, func(x float64) float64 {
			u := x*e.w/e.unit*(6-3*depth) + 2.3*float64(i)
			return horizon + 0.015 + 0.2*depth + (0.012+0.025*depth)*math.Sin(u+0.6*math.Sin(u))
		})
	}
	e.palm(e.at(0.04, 0.97), 0.34, 0.06, rgb(0x2C1028))
	e.palm(e.at(0.1, 0.98), 0.22, 0.07, rgb(0x2C1028))
}

func (e easel) palm(root point, height, lean float64, paint color.RGBA) {
	e.stalk(root, height, paint, func(t float64) (x, width float64) { return lean * t * t, 0.009 - 0.004*t })
	crown := e.step(root, lean, -height)
	for i := range 9 {
		sin, cos := math.Sincos(-math.Pi * (float64(i) - 0.5) / 7)
		for j := range 22 {
			t := float64(j) / 22
			rib := e.step(crown, 0.36*height*t*cos, 0.36*height*(t*sin+0.55*t*t))
			e.line(rib, e.step(rib, 0.012*cos, 0.085*height*math.Sin(math.Pi*(0.1+0.85*t))), 0.0022, paint)
		}
	}
}

func ruins(e easel) {
	e.sky(ramp{rgb(0x100C30), rgb(0x241A5C), rgb(0x48308A), rgb(0x8C54A4), rgb(0xE8A0A8)}, 0.8)
	landscape{size: e.img.Rect.Size()}.stars(e.img)
	moon := e.at(0.89, 0.27)
	e.glow(moon, 0.3, fade(rgb(0xD8C8FF), 0.5))
	e.disc(moon, 0.062, rgb(0xFFF6E0))
	for _, crater := range [...][3]float64{{-0.02, -0.018, 0.015}, {0.022, 0.012, 0.011}, {-0.008, 0.032, 0.008}} {
		e.disc(e.step(moon, crater[0], crater[1]), crater[2], rgb(0xECDCD0))
	}
	e.clouds(0.3, 0.6, rgb(0x4C3488), rgb(0xA87CC0))
	e.hills(5, 0.8, 0.16, rgb(0x5C3C8C), rgb(0x8C5CA0), nil)
	e.hills(6, 0.88, 0.1, rgb(0x34246C), rgb(0x4C3480), nil)
	e.temple(e.at(0.1, 0.88), 0.3, []float64{1, 1, 1, 1}, true)
	e.temple(e.at(0.91, 0.9), 0.32, []float64{0.3, 0.62, 1, 1}, false)
	e.ridge(rgb(0x241A50), rgb(0x100C2C), 0.1, func(x float64) float64 { return 0.885 + 0.02*noise(9, 7*x) + 0.03*math.Sin(math.Pi*x) })
	for i := range 10 {
		e.stalk(e.at(e.aside(i), 1), e.between(0.1, 0.2), rgb(0x0C0A24), func(t float64) (x, width float64) {
			return 0, 0.02 * math.Sin(math.Pi*(0.2+0.8*t)) * (0.85 + 0.3*noise(i, 30*t))
		})
	}
}

// temple raises columns of some heights on steps. Those of full height bear a beam.
func (e easel) temple(at point, size float64, columns []float64, gabled bool) {
	const pitch = 0.22
	lit, dim := rgb(0xE4CCE0), rgb(0x6C549C)
	slab := func(left, top, right, bottom float64, a, b color.RGBA) {
		e.shape(at, size, a, b, left, top, right, top, right, bottom, left, bottom)
	}
	half := pitch * float64(len(columns)) / 2
	e.glow(e.step(at, 0, -0.2*size), 0.6*size, fade(rgb(0xFFB050), 0.5))
	for i, height := range columns {
		x, top := pitch*(float64(i)+0.5)-half, -0.1-0.7*height
		e.shape(at, size, mix(dim, lit, height), dim, x-0.052, -0.1, x-0.044, top+0.04*(1-height), x, top+0.1*(1-height), x+0.044, top, x+0.052, -0.1)
		for _, groove := range [...]float64{-0.04, -0.015, 0.012} {
			slab(x+groove, top+0.1*(1-height), x+groove+0.01, -0.1, fade(black, 0.2), fade(black, 0.2))
		}
		if height == 1 {
			slab(x-0.07, -0.84, x+0.07, -0.8, lit, dim)
			slab(x-pitch/2-0.003, -0.93, x+pitch/2+0.003, -0.84, lit, mix(lit, dim, 0.5))
		}
	}
	if gabled {
		e.shape(at, size, lit, lit, -half-0.04, -0.93, 0, -1.16, half+0.04, -0.93)
		e.shape(at, size, dim, mix(lit, dim, 0.6), -half+0.1, -0.955, 0, -1.12, half-0.1, -0.955)
	}
	for i := range 5 {
		drop := 0.05 * float64(i)
		slab(-half-drop, drop-0.1, half+drop, drop-0.05, mix(lit, dim, 0.55+2*drop), mix(dim, black, 0.3))
	}
}

func forest(e easel) {
	mist := rgb(0x8CC888)
	e.sky(ramp{rgb(0x1C4C3C), rgb(0x4C9460), rgb(0xB4DC90), mist, rgb(0x2C6450)}, 1)
	for layer := range 4 {
		depth := float64(layer) / 3
		paint := mix(mix(mist, rgb(0x2C7860), 0.45), rgb(0x061C1C), depth)
		trees := max(round(e.w/e.unit*(9-7*depth)), 2)
		for i := range trees {
			x, lean, girth := (float64(i)+e.between(0.1, 0.9))/float64(trees), e.between(-0.04, 0.04), (0.007+0.028*depth*depth)*e.between(0.8, 1.3)
			if layer == 3 {
				x = float64(i%2) + e.between(-0.02, 0.02) + 0.05*float64(i/2)*float64(1-2*(i%2))
			}
			root := e.at(x, 0.84+0.16*depth)
			e.stalk(root, e.h/e.unit, paint, func(t float64) (x, width float64) {
				return lean*t + 0.006*math.Sin(9*t+float64(i)), girth * (1 - 0.3*t + 1.2*math.Exp(-14*t))
			})
			fork := e.step(root, lean*0.55, -0.55*e.h/e.unit)
			e.line(fork, e.step(fork, math.Copysign(0.24, lean), -0.5*e.h/e.unit), girth/3, paint)
		}
		e.ridge(paint, mix(paint, mist, 0.3*(1-depth)), 0.1, func(x float64) float64 { return 0.77 + 0.16*depth + 0.04*noise(layer, 6*x) + 0.006*noise(9, 90*x) })
		for range round(130 * e.w / e.unit) {
			low := e.between(0, 1)
			e.disc(e.at(e.between(0, 1), (0.3-0.2*depth)*low*low), e.between(0.01, 0.04)*(1.2-low), mix(paint, rgb(0x2C8444), e.between(0, 0.3)))
		}
		if layer == 1 {
			e.shafts(0.34, rgb(0xFFFCC0))
		}
	}
	for i := range 8 {
		at, size := e.at(e.aside(i), e.between(0.96, 0.99)), e.between(0.015, 0.035)
		e.shape(at, size, rgb(0xF0E4C0), rgb(0x6C7C60), -0.14, -1, 0.14, -1, 0.2, 0, -0.2, 0)
		e.shape(at, size, rgb(0xFF8450), rgb(0xB83830), -0.8, -0.9, -0.66, -1.25, -0.36, -1.48, 0, -1.55, 0.36, -1.48, 0.66, -1.25, 0.8, -0.9)
	}
	for i := range 46 {
		at := e.at(e.aside(i), e.between(0.35, 0.97))
		e.glow(at, e.between(0.01, 0.026), fade(rgb(0xF0FF80), 0.7))
		e.disc(at, 0.002, rgb(0xFFFFE0))
	}
}
