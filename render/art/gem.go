package art

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/draw"

	"github.com/puzzles/puzzles/match"
)

// The light comes from above, and a little from the left.
const lightAngle = -2.05

var towardLight = point{math.Cos(lightAngle), math.Sin(lightAngle)}

// gemRadius is half a gem's width, in cells.
const gemRadius = 0.425

// paintGem returns a cut stone for a cell of some size, placed by its middle.
func paintGem(shape match.Shape, body color.RGBA, cell int) *image.RGBA {
	c, radius, half := cutOf(shape), gemRadius*float64(cell), cell*9/16+2
	img := image.NewRGBA(image.Rect(-half, -half, half, half))
	shade(img, img.Rect, func(x, y float64) color.RGBA {
		shadow := 0.5 * smooth(0.5+depthIn(c.girdle, point{x/radius - 0.03, y/radius - 0.1})/0.26)
		return fade(black, shadow)
	})

	// Painted large and then shrunk, the facets meet without seams.
	fineness := min(max(256/cell, 2), 4)
	fine := image.NewRGBA(image.Rectangle{img.Rect.Min.Mul(fineness), img.Rect.Max.Mul(fineness)})
	tones := rampOf(body)
	for _, f := range c.crown(c) {
		c.grind(fine, f, radius*float64(fineness), tones)
	}
	draw.BiLinear.Scale(img, img.Rect, fine, fine.Rect, draw.Over, nil)

	glint := c.brightestCorner()
	sparkle(img, point{glint.x * radius, glint.y * radius}, 0.46*radius, white)
	return img
}

// grind paints one facet of a gem with some radius in pixels.
func (c cut) grind(img *image.RGBA, f facet, radius float64, stone ramp) {
	lit := math.Cos(f.facing - lightAngle)
	// Faces turned right away from the light glow with what went through the stone.
	base := 0.43 + f.fire + f.slope*(0.34*lit+0.26*math.Pow(max(-lit, 0), 5))
	var bounds image.Rectangle
	for _, p := range f.corners {
		bounds = bounds.Union(rectAround(image.Pt(round(p.x*radius), round(p.y*radius)), 4, 4))
	}
	onTable := f.corners[len(f.corners)-1] == c.heart
	shade(img, bounds, func(x, y float64) color.RGBA {
		p := point{x / radius, y / radius}
		depth := depthIn(f.corners, p)
		if depth < -1e-9 {
			return color.RGBA{}
		}
		nearness := p.minus(c.heart).dot(towardLight)
		if onTable {
			gloss := smooth((nearness+0.12*p.x*p.x-0.02)/0.03) * (0.1 + 0.4*nearness)
			glow := 0.3 * smooth(1-p.minus(point{0.14, 0.36}).length()/0.5)
			bevel := 0.3 * smooth(1-distanceTo(f.corners[0], f.corners[1], p)/0.04)
			return stone.at(base - 0.04 + gloss + glow + bevel)
		}
		light := base + 0.1*nearness + 0.25*(0.75-p.minus(c.heart).length())*lit
		light += (0.17 + 0.08*lit) * smooth(1-depth/0.028)
		inside := depthIn(c.girdle, p)
		light += 0.22 * smooth(1-math.Abs(inside-0.06)/0.04) * math.Abs(lit) // the rim light
		return mix(stone.at(light), stone[0], 0.85*smooth((0.045-inside)/0.025))
	})
}

// brightestCorner returns the corner of the table that is nearest the light.
func (c cut) brightestCorner() point {
	lamp, best := point{-0.55, -0.6}, c.heart
	for i := range c.girdle {
		if p := c.at(i, c.table); p.minus(lamp).length() < best.minus(lamp).length() {
			best = p
		}
	}
	return best
}

// sparkle paints a point of light with four rays.
func sparkle(img *image.RGBA, at point, reach float64, c color.RGBA) {
	side := 2*round(reach) + 4
	shade(img, rectAround(image.Pt(round(at.x), round(at.y)), side, side), func(x, y float64) color.RGBA {
		p := point{math.Abs(x-at.x) / reach, math.Abs(y-at.y) / reach}
		rays := clamp((1.05 - math.Sqrt(p.x) - math.Sqrt(p.y)) * 2.6)
		halo := smooth(1 - p.length()/0.6)
		return fade(c, rays+0.5*halo*halo)
	})
}
