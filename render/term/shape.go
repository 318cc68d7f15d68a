package term

import (
	"image"
	"math"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
)

// A gem is how a shape is shown: as a glyph in a small cell, and cut to its outline in a large one.
type gem struct {
	glyph glyph
	// outline runs clockwise within -1 to 1, and all of it can be seen from the origin.
	outline []render.Vec
	// smooth, for a shape without facets, stands in for the outline.
	smooth func(x, y float64) (inside bool)
	// texture, for a shape that fills its cell, is the light on its face. Its glyph is repeated across a small cell.
	texture func(x, y float64) float64
}

var gems = map[match.Shape]gem{
	match.Circle:   {glyph: glyph{"●", "O"}, outline: regular(16, 11.25, 0.958)},
	match.Square:   {glyph: glyph{"■", "#"}, outline: mirrored(0.6, -0.8, 0.8, -0.6, 0.8, 0.6, 0.6, 0.8)},
	match.Diamond:  {glyph: glyph{"◆", "%"}, outline: regular(4, 0, 1.06)},
	match.Triangle: {glyph: glyph{"▲", "A"}, outline: mirrored(0.06, -0.95, 1, 0.8)},
	match.Hexagon:  {glyph: glyph{"♣", "&"}, outline: regular(6, 0, 1)}, // few fonts have a hexagon
	match.Star:     {glyph: glyph{"★", "*"}, outline: mirrored(0.03, -1.05, 0.3, -0.4, 1.08, -0.36, 0.48, 0.2, 0.72, 0.98, 0.01, 0.52)},
	match.Heart:    {glyph: glyph{"♥", "V"}, outline: mirrored(0.01, -0.42, 0.3, -0.84, 0.7, -0.84, 0.96, -0.5, 0.9, 0, 0.03, 0.98)},

	match.Disc: {glyph: glyph{"◉", "@"}, smooth: func(x, y float64) bool { return math.Hypot(x, y) < 1.07 }},
	match.Ring: {glyph: glyph{"○", "o"}, smooth: func(x, y float64) bool { return math.Abs(math.Hypot(x, y)-0.83) < 0.24 }},
	match.Cross: {glyph: glyph{"×", "x"}, smooth: func(x, y float64) bool {
		x, y = math.Abs(x), math.Abs(y)
		return math.Abs(x-y) < 0.38 && x+y < 1.55
	}},

	match.Urn: {glyph: glyph{"Ω", "U"}, smooth: func(x, y float64) bool {
		return math.Hypot(x, 1.2*(y-0.05)) < 0.72 || math.Abs(x) < 0.3 || math.Abs(x) < 0.56 && math.Abs(y) > 0.75
	}},
	match.Crate: {glyph: glyph{"≡", "="}, smooth: func(_, _ float64) bool { return true }, texture: func(x, y float64) float64 {
		if max(math.Abs(x), math.Abs(y)) > 0.7 || math.Abs(x+y) < 0.3 {
			return 0.1 - 0.1*y
		}
		return -0.45
	}},
	match.Stone: {glyph: glyph{"▒", "8"}, smooth: func(x, y float64) bool { return math.Abs(x)+math.Abs(y) < 1.7 }, texture: func(x, y float64) float64 {
		return -0.22*(x+y)*max(math.Abs(x), math.Abs(y)) - 0.05
	}},
	match.Moss: {glyph: glyph{`"`, `"`}, smooth: func(x, y float64) bool { return math.Hypot(math.Abs(x)-0.5, math.Abs(y)-0.5) < 0.56 }, texture: func(x, y float64) float64 {
		return 0.4*math.Sin(7*x)*math.Sin(7*y) - 0.1
	}},
}

// regular returns a regular polygon, turned by some degrees from standing on a corner.
func regular(sides int, degrees, radius float64) []render.Vec {
	outline := make([]render.Vec, sides)
	for i := range outline {
		sin, cos := math.Sincos(2 * math.Pi * (float64(i)/float64(sides) + degrees/360))
		outline[i] = render.Vec{X: radius * sin, Y: -radius * cos}
	}
	return outline
}

// mirrored returns an outline from the x and y of the corners of its right half, from the top.
func mirrored(xy ...float64) []render.Vec {
	outline := make([]render.Vec, len(xy))
	for i := range len(xy) / 2 {
		outline[i] = render.Vec{X: xy[2*i], Y: xy[2*i+1]}
		outline[len(xy)-1-i] = render.Vec{X: -xy[2*i], Y: xy[2*i+1]}
	}
	return outline
}

// light returns how a point of a gem is lit from the top left, if it is on the gem.
func (g gem) light(p render.Vec) (light float64, inside bool) {
	if g.texture != nil {
		return g.texture(p.X, p.Y), g.smooth(p.X, p.Y)
	}
	if g.smooth != nil {
		return -0.12 * p.Y, g.smooth(p.X, p.Y)
	}
	const table = 0.56 // the flat top's share of the radius
	cross := func(a, b render.Vec) float64 { return a.X*b.Y - a.Y*b.X }
	for i, a := range g.outline {
		b := g.outline[(i+1)%len(g.outline)]
		if cross(a, p) < 0 || cross(p, b) < 0 {
			continue
		}
		edge := render.Vec{X: b.X - a.X, Y: b.Y - a.Y}
		reach := cross(p, edge) / cross(a, edge)
		if reach < table {
			return 0.08 - 0.14*(p.X+p.Y), true
		}
		facing := (0.85*edge.X - 0.53*edge.Y) / math.Hypot(edge.X, edge.Y)
		return 0.38*facing - 0.04, reach <= 1
	}
	return 0, false
}

// glintLight is the light of the one bright pixel on a cut gem.
const glintLight = 0.85

// A gemPixel is one pixel of a gem.
type gemPixel struct {
	at    image.Point
	light float64
}

// cut returns the pixels of the gem at some size.
func (g gem) cut(size image.Point) []gemPixel {
	const samples = 3 // each way in a pixel
	var pixels []gemPixel
	glint := image.Pt(size.X*2/5, size.Y*7/20)
	for i := range size.X * size.Y {
		at, hits, sum := image.Pt(i%size.X, i/size.X), 0, 0.0
		for s := range samples * samples {
			x, y := float64(at.X)+(float64(s%samples)+0.5)/samples, float64(at.Y)+(float64(s/samples)+0.5)/samples
			if light, inside := g.light(render.Vec{X: 2.16*x/float64(size.X) - 1.08, Y: 2.16*y/float64(size.Y) - 1.08}); inside {
				hits, sum = hits+1, sum+light
			}
		}
		switch {
		case 2*hits < samples*samples:
		case at == glint && g.smooth == nil:
			pixels = append(pixels, gemPixel{at, glintLight})
		default:
			pixels = append(pixels, gemPixel{at, sum / float64(hits)})
		}
	}
	return pixels
}

// A cutCache keeps the gems that were cut, since each is drawn many times a frame.
type cutCache map[cutKey][]gemPixel

type cutKey struct {
	shape match.Shape
	size  image.Point
}

func (c cutCache) of(shape match.Shape, size image.Point) []gemPixel {
	pixels, ok := c[cutKey{shape, size}]
	if !ok {
		if len(c) > 400 { // each size of the terminal brings new ones
			clear(c)
		}
		pixels = gems[shape].cut(size)
		c[cutKey{shape, size}] = pixels
	}
	return pixels
}
