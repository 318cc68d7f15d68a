package art

import (
	"image"
	"image/color"
	"math"

	"github.com/puzzles/puzzles/match"
)

// A form tells how far inside a shape a point lies, which is negative outside it.
type form func(p point) float64

// formOf returns a shape's form, and for a smooth shape how far in its rounded edge reaches.
func formOf(shape match.Shape) (f form, rounding float64) {
	switch shape {
	case match.Disc:
		return func(p point) float64 { return 1 - p.length() }, 1
	case match.Ring:
		return func(p point) float64 { return 0.22 - math.Abs(p.length()-0.78) }, 0.22
	case match.Cross:
		return func(p point) float64 {
			return 0.29 - distanceTo(point{}, point{0.6, 0.6}, point{math.Abs(p.x), math.Abs(p.y)})
		}, 0.29
	}
	girdle := cutOf(shape).girdle
	return func(p point) float64 { return depthIn(girdle, p) }, 0
}

// paintSmooth returns a glossy, rounded body for a cell of some size, placed by its middle.
func paintSmooth(depth form, rounding float64, body color.RGBA, cell int) *image.RGBA {
	radius, glaze := gemRadius*float64(cell), rampOf(body)
	img := image.NewRGBA(cellAround(cell).Inset(-cell/16 - 2))
	shade(img, img.Rect, func(x, y float64) color.RGBA {
		p := point{x / radius, y / radius}
		shadow := fade(black, 0.42*smooth(0.5+depth(p.minus(point{0.02, 0.08}))/0.22))
		d := depth(p)
		if d*radius < -0.5 {
			return shadow
		}
		// The surface leans outward, from not at all in the middle to fully at the edge.
		const nudge = 1e-3
		steep := 1 - clamp(d/rounding)
		lean := point{steep * (d - depth(point{p.x + nudge, p.y})) / nudge, steep * (d - depth(point{p.x, p.y + nudge})) / nudge}
		lit := lean.dot(towardLight)
		bounce := 0.3 * smooth(1-math.Abs(steep-0.82)/0.2) * math.Pow(max(-lit, 0), 3)
		c := glaze.at(0.52 + 0.2*lit - 0.2*math.Pow(steep, 5) + bounce)
		gleam := lean.minus(point{-0.3, -0.62})
		gleam = point{gleam.cross(towardLight) / 0.4, gleam.dot(towardLight) / 0.2}
		return mix(shadow, mix(c, white, 0.75*smooth((1.15-gleam.length())/0.7)), d*radius+0.5)
	})
	return img
}
