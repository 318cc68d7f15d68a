package art

import (
	"image"
	"image/color"
	"math"

	"github.com/puzzles/puzzles/match"
)

// A light gives the colour at a point of a cell, which reaches from -1 to 1 either way.
type light func(p point) color.RGBA

// auraReach is how far a light may shine from the middle of its cell.
const auraReach = 1.3

// lightsOf returns what a look's aura paints behind its tile and, unless it is nil, in
// front. Each has an outline of its own, so that it needs no colour to be known.
func lightsOf(look match.Look) (behind, before light) {
	body := look.Color
	switch look.Aura {
	case match.Flame:
		return fire, embers
	case match.Spark:
		return crossedRays(body), func(p point) color.RGBA { return fade(white, flare(p, 1.25, 0.085)) }
	case match.Nova:
		return sunburst, func(p point) color.RGBA { return fade(white, 1.1*smooth(1-p.length()/0.42)) }
	case match.Hyper:
		if look.Shape != match.Disc { // its kind may matter
			return whirl, nil
		}
		return whirl, func(p point) color.RGBA { return fade(whirl(p), 0.85) }
	}
	return halo(body), nil
}

// shine paints a light over a picture of a cell, placed by its middle.
func shine(img *image.RGBA, cell int, l light) {
	half := float64(cell) / 2
	shade(img, img.Rect, func(x, y float64) color.RGBA { return l(point{x / half, y / half}) })
}

// darkGround is a shadow on which a light shows even in a pale tray.
func darkGround(p point) color.RGBA { return fade(rgb(0x140A2E), 0.6*smooth((1.12-p.length())/0.3)) }

var flameRamp = ramp{rgb(0xB3160B), rgb(0xF2500F), rgb(0xFF9A1F), rgb(0xFFD84A), rgb(0xFFFBE0)}

// tongues returns a row of pointed, leaning peaks from 0 to 1, with one at x = 0.
func tongues(p point, count float64) float64 {
	t := (p.x+0.07*math.Sin(7*p.y+3*p.x))*count/2 + 0.5
	return math.Pow(1-math.Abs(2*(t-math.Floor(t))-1), 1.4)
}

func fire(p point) color.RGBA {
	stretch := 1.0
	if p.y < 0.1 {
		stretch = 0.86 + 0.62*tongues(p, 5)
	}
	heat := 1 - point{p.x / 0.97, (p.y - 0.1) / (0.92 * stretch)}.length()
	glow := fade(flameRamp[1], 0.5*smooth((auraReach-p.length())/0.55))
	return mix(glow, flameRamp.at(0.15+heat*3), heat/0.035)
}

func embers(p point) color.RGBA {
	heat := p.y - 0.66 + 0.34*tongues(p, 6) + 0.25*p.x*p.x
	return fade(flameRamp.at(0.3+heat*1.9), clamp(heat/0.04)*smooth((0.9-point{p.x, p.y - 0.1}.length())/0.14))
}

// flare is the strength of four rays along the axes, which taper from some width.
func flare(p point, reach, width float64) float64 {
	along, across := max(math.Abs(p.x), math.Abs(p.y)), min(math.Abs(p.x), math.Abs(p.y))
	return clamp((width*(1-along/reach) - across) / 0.035)
}

func crossedRays(body color.RGBA) light {
	return func(p point) color.RGBA {
		c := mix(darkGround(p), mix(body, white, 0.45), 0.8*smooth((1.05-p.length())/0.45))
		return mix(mix(c, rampOf(body)[3], flare(p, auraReach, 0.62)), white, flare(p, auraReach-0.05, 0.42))
	}
}

func sunburst(p point) color.RGBA {
	const rays = 16
	r, turn := p.length(), (math.Atan2(p.y, p.x)/(2*math.Pi)+1)*rays+0.5
	tip := 1.28 - 0.2*float64(int(turn)%2)
	edge := tip - (tip-0.72)*math.Abs(2*(turn-math.Floor(turn))-1)
	blaze := mix(white, rgb(0xFFC93A), (r-0.7)/0.4)
	return mix(mix(darkGround(p), rgb(0xFF5FA8), 0.7*smooth((1.2-r)/0.5)), blaze, (edge-r)/0.07)
}

func whirl(p point) color.RGBA {
	rainbow := [...]uint32{0xFF3B55, 0xFF9A1F, 0xFFE23A, 0x2FE070, 0x2FA8FF, 0xB055FF}
	r := p.length()
	turn := (math.Atan2(p.y, p.x)/(2*math.Pi) + 1 + 0.5*r) * float64(len(rainbow))
	across := math.Sin(math.Pi * (turn - math.Floor(turn)))
	arm := rampOf(rgb(rainbow[int(turn)%len(rainbow)])).at(0.72 * math.Sqrt(across))
	c := mix(mix(rgb(0x140A2E), arm, across/0.45), white, smooth(1-r/0.34))
	return mix(fade(white, 0.6*smooth((1.15-r)/0.35)), c, (0.84+0.14*across-r)/0.04)
}

func halo(body color.RGBA) light {
	return func(p point) color.RGBA {
		r := p.length()
		c := mix(darkGround(p), rampOf(body)[3], 0.8*smooth(1-math.Abs(r-0.92)/0.36))
		return mix(c, white, (0.055-math.Abs(r-0.92))/0.03)
	}
}
