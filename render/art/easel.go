package art

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"

	"golang.org/x/image/vector"
)

// An easel paints the parts of a scenery. Places are in pixels, levels are parts of the
// picture's height, and lengths are in units, so that things keep their shape in any window.
type easel struct {
	img        *image.RGBA
	w, h, unit float64
	random     *rand.Rand
}

func newEasel(img *image.RGBA) easel {
	w, h := float64(img.Rect.Dx()), float64(img.Rect.Dy())
	return easel{img, w, h, min(h, 1.5*w), rand.New(rand.NewPCG(3, 4))}
}

// at returns the place at some parts of the width and the height.
func (e easel) at(x, y float64) point { return point{x * e.w, y * e.h} }

// step returns the place some units from another.
func (e easel) step(p point, x, y float64) point { return point{p.x + x*e.unit, p.y + y*e.unit} }

func (e easel) between(least, most float64) float64 { return least + (most-least)*e.random.Float64() }

// aside returns a part of the width near the left edge for an even i, and else near the right.
func (e easel) aside(i int) float64 { return math.Abs(float64(i%2) - e.between(0, 0.22)) }

// around returns the pixels within some reach of p.
func around(p point, reach float64) image.Rectangle {
	return image.Rect(int(p.x-reach)-1, int(p.y-reach)-1, int(p.x+reach)+2, int(p.y+reach)+2)
}

// sky fills the picture with a gradient that ends at a level.
func (e easel) sky(t ramp, level float64) {
	for y := range e.img.Rect.Dy() {
		fillRow(e.img, y, t.at(float64(y)/e.h/level))
	}
}

func (e easel) glow(at point, reach float64, c color.RGBA) {
	reach *= e.unit
	shade(e.img, around(at, reach), func(x, y float64) color.RGBA {
		near := clamp(1 - point{x, y}.minus(at).length()/reach)
		return fade(c, near*near)
	})
}

func (e easel) disc(at point, radius float64, c color.RGBA) {
	radius *= e.unit
	shade(e.img, around(at, radius), func(x, y float64) color.RGBA { return fade(c, radius-point{x, y}.minus(at).length()+0.5) })
}

// line paints a stroke with round ends, which reaches some way to either side.
func (e easel) line(a, b point, reach float64, c color.RGBA) {
	reach *= e.unit
	shade(e.img, around(a, reach).Union(around(b, reach)), func(x, y float64) color.RGBA {
		return fade(c, reach-distanceTo(a, b, point{x, y})+0.5)
	})
}

// shape fills a polygon with a gradient from top to bottom. Its corners are x and y in turn, in sizes from a place.
func (e easel) shape(at point, size float64, top, bottom color.RGBA, xy ...float64) {
	var bounds image.Rectangle
	corners := make([]point, len(xy)/2)
	for i := range corners {
		corners[i] = e.step(at, size*xy[2*i], size*xy[2*i+1])
		bounds = bounds.Union(around(corners[i], 0))
	}
	pen, mask := vector.NewRasterizer(bounds.Dx(), bounds.Dy()), image.NewAlpha(bounds)
	to := pen.MoveTo
	for _, c := range corners {
		to(float32(c.x)-float32(bounds.Min.X), float32(c.y)-float32(bounds.Min.Y))
		to = pen.LineTo
	}
	pen.ClosePath()
	pen.Draw(mask, bounds, image.Opaque, image.Point{})
	shown := bounds.Intersect(e.img.Rect)
	for y := shown.Min.Y; y < shown.Max.Y; y++ {
		row := mix(top, bottom, float64(y-bounds.Min.Y)/float64(bounds.Dy()))
		for x := shown.Min.X; x < shown.Max.X; x++ {
			if a := mask.AlphaAt(x, y).A; a > 0 {
				blend(e.img, x, y, fade(row, float64(a)/0xFF))
			}
		}
	}
}

// stalk paints what grows upward. Its course gives its offset and half width, from 0 at the root to 1 at the tip.
func (e easel) stalk(root point, height float64, c color.RGBA, course func(t float64) (x, width float64)) {
	for y := max(round(root.y-height*e.unit), 0); y < round(root.y); y++ {
		offset, width := course(clamp((root.y - float64(y)) / (height * e.unit)))
		mid, reach := root.x+offset*e.unit, width*e.unit
		shade(e.img, image.Rect(int(mid-reach)-1, y, int(mid+reach)+2, y+1), func(x, _ float64) color.RGBA {
			return fade(c, reach-math.Abs(x-mid)+0.5)
		})
	}
}

// ridge fills all below a crest, which gives a level for each part of the width. The colour changes over some depth.
func (e easel) ridge(top, bottom color.RGBA, depth float64, crest func(x float64) float64) {
	for x := range e.img.Rect.Dx() {
		from := crest(float64(x)/e.w) * e.h
		for y := max(int(from), 0); y < e.img.Rect.Dy(); y++ {
			below := float64(y) + 1 - from
			blend(e.img, x, y, fade(mix(top, bottom, below/(depth*e.h)), below))
		}
	}
}

// hills rise from a level by up to some units, times their part at each place unless that is nil.
func (e easel) hills(seed int, level, rise float64, top, bottom color.RGBA, part func(x float64) float64) {
	e.ridge(top, bottom, rise, func(x float64) float64 {
		u := x * e.w / e.unit
		height := 0.7*noise(seed, 4*u) + 0.22*noise(seed+10, 13*u) + 0.08*noise(seed+20, 40*u)
		if part != nil {
			height *= part(x)
		}
		return level - height*rise*e.unit/e.h
	})
}

// clouds hangs long clouds between two levels, lit from below.
func (e easel) clouds(high, low float64, top, bottom color.RGBA) {
	for range 14 {
		at, size := e.at(e.between(0, 1), e.between(high, low)), point{e.between(0.12, 0.3) * e.unit, e.between(0.012, 0.028) * e.unit}
		shade(e.img, rectAround(image.Pt(round(at.x), round(at.y)), round(2*size.x), round(3*size.y)), func(x, y float64) color.RGBA {
			p := point{(x - at.x) / size.x, (y - at.y) / size.y}
			body := 1 - p.length() - 0.5*speckle(22*x/e.unit, 70*y/e.unit)
			return fade(mix(top, bottom, 0.6+p.y), 0.7*smooth(body/0.45))
		})
	}
}

// shafts lets rays fan out from above the top left, and fade on their way down.
func (e easel) shafts(strength float64, c color.RGBA) {
	var rays [1024]float64
	for i := range rays {
		rays[i] = strength * smooth(2.2*noise(11, float64(i)/14)*noise(12, float64(i)/37)-0.2)
	}
	source := e.at(0.25, -0.7)
	shade(e.img, e.img.Rect, func(x, y float64) color.RGBA {
		slant := (x - source.x) / (y - source.y)
		return fade(c, rays[int(300*slant+float64(8*len(rays)))%len(rays)]*(1-y/e.h))
	})
}

// water mirrors all above a level in ripples, and deepens to a colour.
func (e easel) water(level float64, deep color.RGBA) {
	shore, width := round(level*e.h), e.img.Rect.Dx()
	for y := shore; y < e.img.Rect.Dy(); y++ {
		near := float64(y-shore) / (e.h - float64(shore))
		wave := 90 * math.Sqrt(near)
		for x := range width {
			ripple := speckle(float64(x)/e.unit*(26-16*near), wave) - 0.5
			from := image.Pt(x+round(ripple*e.unit*(0.008+0.05*near)), 2*shore-y-1+round(ripple*near*e.unit*0.08))
			seen := e.img.RGBAAt(min(max(from.X, 0), width-1), min(max(from.Y, 0), shore-1))
			e.img.SetRGBA(x, y, mix(seen, deep, (0.3+0.5*near+0.3*ripple)*min(float64(0xFF-seen.G)/40+0.15, 1))) // the brightest lights keep their glitter
		}
	}
}
