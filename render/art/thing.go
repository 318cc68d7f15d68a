package art

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/draw"

	"github.com/puzzles/puzzles/match"
)

// things paint the shapes that are neither gems nor smooth, at a point of a cell, from a look's ramp.
var things = map[match.Shape]func(p point, t ramp, thick bool) color.RGBA{
	match.Jelly: jelly, match.Exit: exit, match.Ice: ice,
	match.Crate: crate, match.Stone: stone, match.Moss: moss, match.Urn: urn,
}

func isThing(look match.Look) bool { return look.Picture == nil && things[look.Shape] != nil }

// paintThing returns a thing for a cell of some size, placed by its middle.
func paintThing(look match.Look, cell int) *image.RGBA {
	img := image.NewRGBA(cellAround(cell).Inset(-cell/4 - 1))
	// Painted large and then shrunk, its edges are smooth.
	fineness := min(max(160/cell, 1), 4)
	fine := image.NewRGBA(image.Rectangle{img.Rect.Min.Mul(fineness), img.Rect.Max.Mul(fineness)})
	at, t, half := things[look.Shape], rampOf(look.Color), float64(cell*fineness)/2
	shade(fine, fine.Rect, func(x, y float64) color.RGBA { return at(point{x / half, y / half}, t, look.Thick) })
	draw.BiLinear.Scale(img, img.Rect, fine, fine.Rect, draw.Src, nil)
	return img
}

// coverage is how much of a pixel lies in a shape, from its depth there.
func coverage(depth float64) float64 { return clamp(depth/0.022 + 0.5) }

// roundSquare is the form of a square that reaches some way from the middle.
func roundSquare(reach, radius float64) form {
	return func(p point) float64 {
		x, y := math.Abs(p.x)-reach+radius, math.Abs(p.y)-reach+radius
		return radius - point{max(x, 0), max(y, 0)}.length() - min(max(x, y), 0)
	}
}

// facing is 1 where a form's nearest edge faces the light, and -1 where it faces away.
func (f form) facing(p point) float64 {
	const nudge = 0.01
	return (f(p) - f(point{p.x + nudge*towardLight.x, p.y + nudge*towardLight.y})) / nudge
}

// shadow is what a form casts on the field.
func (f form) shadow(p point) color.RGBA {
	return fade(black, 0.5*smooth(0.5+f(p.minus(point{0.02, 0.06}))/0.14))
}

// awayFromLine returns how far p is from a line through some points.
func awayFromLine(p point, line ...point) float64 {
	nearest := math.Inf(1)
	for i := range len(line) - 1 {
		nearest = min(nearest, distanceTo(line[i], line[i+1], p))
	}
	return nearest
}

// jelly is a wet cushion, clear enough in its middle for a gem to stand out. Thick, it is fluted as from a mould.
func jelly(p point, t ramp, thick bool) color.RGBA {
	body, rim, alpha := roundSquare(0.96, 0.34), 0.26, 0.4
	flute := 0.0
	if thick {
		flute = math.Abs(math.Cos(6 * math.Atan2(p.y, p.x)))
		square := roundSquare(0.99, 0.3)
		body, rim, alpha = func(q point) float64 { return square(q) - 0.1*(1-flute) }, 0.3, 0.8
	}
	depth, lit := body(p), body.facing(p)
	edge := smooth(1 - depth/rim)
	c := fade(t.at(0.44+0.06*p.y+edge*(0.12+0.14*lit+0.06*flute)), alpha+(0.96-alpha)*edge)
	c = over(c, fade(white, 0.85*smooth(1-math.Abs(depth-0.1)/0.05)*smooth((lit-0.55)/0.4)))
	c = over(c, fade(t[4], 0.5*smooth(1-math.Abs(depth-0.07)/0.05)*smooth((-lit-0.4)/0.5)))
	if thick {
		c = over(c, fade(t[4], 0.9*coverage(0.022-math.Abs(roundSquare(0.72, 0.24)(p)))))
	}
	for _, b := range [...]struct {
		point
		radius float64
	}{{point{0.68, 0.62}, 0.07}, {point{0.53, 0.75}, 0.04}, {point{-0.7, 0.66}, 0.05}} {
		c = over(c, fade(t[4], 0.6*coverage(0.014-math.Abs(p.minus(b.point).length()-b.radius))))
	}
	return fade(c, coverage(depth))
}

// exit is a light that rises from the foot of its cell, and an arrow that hangs below it.
func exit(p point, t ramp, _ bool) color.RGBA {
	c := fade(t[2], 0.7*smooth((p.y+0.3)/1.5)*coverage(roundSquare(0.97, 0.1)(p)))
	depth := depthIn([]point{{-0.44, 0.92}, {0.44, 0.92}, {0, 1.36}}, p) + 0.04
	c = over(c, fade(t[0], coverage(depth+0.06)))
	return over(c, fade(t.at(0.95-0.9*(p.y-0.9)), coverage(depth)))
}

// ice is a clear block with a bevel. Thick, it has a broad rim of frost, and icicles.
func ice(p point, t ramp, thick bool) color.RGBA {
	body, bevel, alpha := roundSquare(0.97, 0.14), 0.15, 0.1
	depth, lit := body(p), body.facing(p)
	if thick {
		bevel, alpha = 0.15+0.11*speckle(7*p.x, 7*p.y), 0.16
		if p.y < 0 && math.Abs(p.x) < 0.8 {
			bevel = max(bevel, min(depth+0.42*tongues(point{p.x, 0}, 5)*(0.6+0.6*p.x*p.x)-(p.y+0.84), 1))
		}
	}
	c := fade(t[2], alpha+0.22*smooth(1-depth/0.55))
	across := p.x + p.y
	c = over(c, fade(white, 0.3*coverage(0.12-math.Abs(across+0.72))+0.24*coverage(0.035-math.Abs(across+0.42))+0.14*coverage(0.06-math.Abs(across-0.9))))
	rim := fade(t.at(0.6+0.3*lit), 0.62)
	if thick {
		rim = fade(t.at(0.66+0.16*lit+0.26*speckle(16*p.x, 16*p.y)), 0.95)
		crack := min(awayFromLine(p, point{-0.8, 0.3}, point{-0.45, 0.36}, point{-0.3, 0.55}, point{-0.05, 0.75}),
			awayFromLine(p, point{0.8, 0}, point{0.52, 0.18}, point{0.46, 0.46}, point{0.26, 0.56}))
		c = over(c, fade(white, 0.8*coverage(0.014-crack)))
	}
	c = over(c, fade(rim, coverage(bevel-depth)))
	c = over(c, fade(white, 0.55*coverage(0.012-math.Abs(depth-bevel))+0.7*coverage(0.028-depth)))
	glint := p.minus(point{-0.74, -0.74})
	return over(fade(c, coverage(depth)), fade(white, flare(glint, 0.34, 0.06)))
}

// crate is planks in a nailed frame, with a brace across them.
func crate(p point, t ramp, _ bool) color.RGBA {
	const inner = 0.62
	p = point{p.x / 0.95, p.y / 0.95} // which leaves the floor room to show
	body := roundSquare(0.9, 0.09)
	depth := body(p)
	grain := func(along, across float64) float64 { return 0.13 * (speckle(2*along, 24*across) - 0.5) }
	brace := 0.15 - math.Abs(p.x+p.y)/math.Sqrt2
	opening := inner - max(math.Abs(p.x), math.Abs(p.y))
	var light float64
	switch {
	case opening < 0:
		along, across := p.x, p.y
		if math.Abs(p.y) < inner {
			along, across = across, along
		}
		light = 0.55 + grain(along, across) + body.facing(p)*(0.24*smooth(1-depth/0.09)-0.16*smooth(1+opening/0.05))
		light -= 0.3 * coverage(0.012-math.Abs(math.Abs(p.y)-inner))
	case brace > 0:
		light = 0.54 + grain(p.x-p.y, p.x+p.y) - math.Copysign(0.18, p.x+p.y)*smooth(1-brace/0.05)
	default:
		light = 0.38 + grain(p.y, p.x) - 0.26*smooth(1-min(opening, -brace)/0.11)
		light -= 0.26 * coverage(0.016-math.Abs(math.Mod(p.x+3*inner, inner/2+0.001)-0.016))
	}
	c := mix(t.at(light-0.04*p.y), t[0], coverage(0.025-depth))
	nail := point{math.Abs(p.x) - 0.75, math.Abs(p.y) - 0.755}.length()
	c = mix(mix(c, t[0], coverage(0.062-nail)), rgb(0xE4E0D8), coverage(0.036-nail))
	return mix(body.shadow(p), c, coverage(depth))
}

var stoneOutline = []point{{-0.62, -0.92}, {0.2, -0.94}, {0.7, -0.88}, {0.93, -0.58}, {0.94, 0.6}, {0.66, 0.92}, {-0.66, 0.93}, {-0.93, 0.64}, {-0.94, -0.2}, {-0.89, -0.66}}

// stone is a hewn boulder with a crack.
func stone(p point, t ramp, _ bool) color.RGBA {
	var body form = func(q point) float64 { return depthIn(stoneOutline, q) }
	depth := body(p)
	light := 0.46 - 0.05*p.y + 0.1*(speckle(4*p.x, 4*p.y)-0.5) + 0.09*(speckle(22*p.x, 22*p.y)-0.5)
	light += (0.27*body.facing(p) - 0.02) * coverage(0.2+0.09*speckle(2.5*p.x+9, 2.5*p.y)-depth)
	crack := func(q point) float64 {
		return min(awayFromLine(q, point{0.3, -0.92}, point{0.2, -0.5}, point{0.34, -0.28}, point{0.12, 0.02}),
			awayFromLine(q, point{-0.92, 0.4}, point{-0.52, 0.3}, point{-0.3, 0.46}))
	}
	light += 0.2*coverage(0.02-crack(p.minus(point{0.03, 0.03}))) - 0.36*coverage(0.022-crack(p))
	grey := mix(mix(black, t[2], 0.2+1.6*light), white, 1.5*(light-0.5)) // it has none of a gem's depth of colour
	return mix(body.shadow(p), mix(grey, mix(black, t[2], 0.22), coverage(0.028-depth)), coverage(depth))
}

// moss is a heap of tufts, with a few blossoms.
func moss(p point, t ramp, _ bool) color.RGBA {
	const side = 4
	p = point{p.x / 0.9, p.y / 0.9} // which leaves the floor room to show
	body := roundSquare(0.82, 0.3)
	c := mix(body.shadow(p), t[0], coverage(body(p)))
	fuzz := speckle(26*p.x, 26*p.y)
	for i := range side * side {
		column, row := float64(i*3%side), float64(i/side)
		q := p.minus(point{0.41*column - 0.7 + 0.17*speckle(column, row+5), 0.41*row - 0.7 + 0.17*speckle(column+7, row)})
		if radius := 0.26 + 0.07*fuzz; q.length() < radius+0.08 {
			c = over(c, fade(t[0], 0.4*smooth((radius+0.08-q.length())/0.08)))
			light := 0.36 + 0.14*speckle(row+3, column) + 0.62*q.dot(towardLight) + 0.2*fuzz - 0.05*p.y
			c = mix(c, t.at(light), coverage(radius-q.length()))
		}
	}
	for _, at := range [...]point{{-0.42, -0.36}, {0.46, 0.06}, {-0.14, 0.52}} {
		if q := p.minus(at); q.length() < 0.15 {
			petals := 0.07 + 0.05*math.Abs(math.Cos(2.5*math.Atan2(q.y, q.x)))
			c = mix(mix(c, rgb(0xFFFBEA), coverage(petals-q.length())), gold, coverage(0.036-q.length()))
		}
	}
	return c
}

// urnRadii are the half widths of an urn at even steps from its lip to its foot.
var urnRadii = [...]float64{0.4, 0.25, 0.22, 0.42, 0.57, 0.59, 0.53, 0.4, 0.22, 0.15, 0.38}

// urn is a vase of polished metal, with two handles and a band of enamel.
func urn(p point, t ramp, _ bool) color.RGBA {
	const reach = 0.86
	along := clamp((p.y+reach)/(2*reach)) * float64(len(urnRadii)-1)
	i := min(int(along), len(urnRadii)-2)
	slope := urnRadii[i+1] - urnRadii[i]
	radius := urnRadii[i] + slope*(along-float64(i))
	depth := min(radius-math.Abs(p.x), reach-math.Abs(p.y))

	c := fade(t[3], 0.6*smooth((1.05-p.length())/0.75))
	handle := 0.055 - math.Abs(point{math.Abs(p.x) - 0.47, (p.y + 0.4) * 0.9}.length()-0.24)
	c = mix(mix(c, t[0], coverage(handle+0.03)), t.at(0.35+7*handle), coverage(handle))
	across := p.x / radius
	light := 0.5 - 0.14*across - 0.26*across*across*across*across - 0.1*p.y + 0.46*smooth(1-math.Abs(across+0.42)/0.3)
	metal := t.at(light)
	y := p.y - 0.07*math.Sqrt(clamp(1-across*across)) // rings bow toward the eye
	if band := 0.14 - math.Abs(y+0.02); band > 0 {
		zigzag := math.Abs(y + 0.02 - 0.08*(2*math.Abs(math.Mod(2.6*math.Asin(max(min(across, 1), -1))+8, 2)-1)-1))
		metal = mix(rampOf(rgb(0x148C9C)).at(light), metal, coverage(0.028-zigzag))
	}
	for _, ring := range [...]float64{-0.78, -0.56, -0.17, 0.13, 0.62} {
		metal = mix(metal, t[0], 0.7*coverage(0.013-math.Abs(y-ring)))
	}
	c = mix(mix(c, t[0], coverage(depth+0.035)), metal, coverage(depth))
	return over(c, fade(white, flare(p.minus(point{-0.3, -0.27}), 0.3, 0.06)))
}
