package term

import (
	"image"
	"image/color"
	"math"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
)

// An aura is how a special is shown: by a glyph on each side of a small tile, and by light behind a large one.
type aura struct {
	glyph glyph
	// light returns its colour and opacity at a place in the cell, from -1 to 1 each way.
	light func(x, y float64) (color.RGBA, float64)
}

var rainbow = [...]color.RGBA{rgb(0xFF4D4D), rgb(0xFFB02E), rgb(0xF5F04A), rgb(0x4BE36B), rgb(0x3FB8FF), rgb(0xC065FF)}

var auras = map[match.Aura]aura{
	match.Flame: {glyph{"^", "^"}, func(x, y float64) (color.RGBA, float64) {
		tongue := -0.55 - 0.45*math.Cos(2.6*math.Pi*x)
		if y < tongue || y > 0 && math.Hypot(x, y) > 1.15 {
			return unpainted, 0
		}
		return mix(rgb(0xFF5A1E), rgb(0xFFD84A), (y+1)/2), 1
	}},
	match.Spark: {glyph{"+", "+"}, func(x, y float64) (color.RGBA, float64) {
		return white, 1.6 - 4.5*min(math.Abs(x), math.Abs(y))
	}},
	match.Nova: {glyph{"¤", "!"}, func(x, y float64) (color.RGBA, float64) {
		return rgb(0x8FF0FF), 0.55 + 0.9*math.Cos(8*math.Atan2(y, x))
	}},
	match.Hyper: {glyph{"§", "$"}, func(x, y float64) (color.RGBA, float64) {
		turn := math.Atan2(y, x)/(2*math.Pi) + 1 + math.Hypot(x, y)/4
		return rainbow[int(turn*float64(len(rainbow)))%len(rainbow)], 8 * (1.25 - math.Hypot(x, y))
	}},
	match.Glow: {glyph{"~", "~"}, func(x, y float64) (color.RGBA, float64) {
		return rgb(0xFFF3C0), 2 * (1.3 - math.Hypot(x, y))
	}},
}

func auraOf(look match.Look) aura {
	if a, ok := auras[look.Aura]; ok {
		return a
	}
	return auras[match.Glow]
}

// halo lights the pixels of a special's cell, before its tile is drawn.
func (p pixelPainter) halo(s render.Sprite, r image.Rectangle) {
	light, reach := auraOf(s.Look).light, 1.0
	if !p.squared() {
		r = grown(r, image.Pt(1, 1))
	}
	if p.geometry.rows() < facetedRows {
		reach = 0.75 // only its rim shows, which must not be the faintest part
	}
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			paint, alpha := light(reach*(float64(2*(x-r.Min.X)+1)/float64(r.Dx())-1), reach*(float64(2*(y-r.Min.Y)+1)/float64(r.Dy())-1))
			if alpha > 0.5 || alpha > 0 && p.palette.shades() {
				p.set(x, y, p.palette.fade(p.pixel(x, y), paint, alpha))
			}
		}
	}
}

// writeSides writes beside a tile's label what colour alone would not tell: its aura and
// the floor it stands on. If the label leaves no room, one goes in the gap on its right.
func (s boardCanvas) writeSides(tile render.Sprite, floor *match.Look, r image.Rectangle, row int) {
	var left, right string
	if floor != nil {
		left, right = s.glyph(plateGlyph), s.glyph(plateGlyph)
		if l, r := s.sidesOf(*floor); l != "" {
			left, right = l, r
		} else if _, shaped := gems[floor.Shape]; shaped {
			left, right = "(", ")"
		} else if widthOf(floor.Label) == 1 {
			right = floor.Label
		}
	}
	if tile.Look.Aura != "" {
		right = s.glyph(auraOf(tile.Look).glyph)
		if floor == nil {
			left = right
		}
	}
	put := func(x int, text string) {
		s.write(x, row, text, pen{ink: s.palette.inkOn(s.pixel(2*x, 2*row))}.bold())
	}
	width := max(widthOf(s.caption(tile.Look, r.Dx())), 1)
	if gems[tile.Look.Shape].texture != nil && tile.Look.Label == "" { // one of its glyphs is enough
		width = 1
	}
	switch spare := r.Dx() - width; {
	case right == "":
	case spare < 2:
		put(r.Max.X, right)
	default:
		put(r.Min.X, left)
		put(r.Max.X-1, right)
	}
}
