package art

import (
	"cmp"
	"image"
	"image/color"
	"math"
)

// A box is a rounded rectangle.
type box struct {
	radius       int
	fill, bottom color.RGBA // a gradient, if bottom is set
	line         float64    // if not 0, only an inner outline this thick is filled
	blur         int        // how far the edge fades to either side
}

// on paints b over the area r of img.
func (b box) on(img *image.RGBA, r image.Rectangle) {
	halfW, halfH := float64(r.Dx())/2, float64(r.Dy())/2
	midX, midY := float64(r.Min.X)+halfW, float64(r.Min.Y)+halfH
	radius, blur := min(float64(b.radius), halfW, halfH), float64(b.blur)
	coverage := func(x, y int) float64 {
		dx, dy := math.Abs(float64(x)+0.5-midX)-halfW+radius, math.Abs(float64(y)+0.5-midY)-halfH+radius
		depth := radius - max(dx, dy)
		if dx > 0 && dy > 0 {
			depth = radius - math.Sqrt(dx*dx+dy*dy)
		}
		switch {
		case blur > 0:
			return smooth(0.5 + depth/(2*blur))
		case b.line > 0:
			return clamp(depth+0.5) - clamp(depth-b.line+0.5)
		}
		return depth + 0.5
	}
	area := r.Inset(-b.blur).Intersect(img.Rect)
	// Away from the sides, a row is all one colour.
	side := max(b.radius, b.blur, int(b.line)) + 1
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := mix(b.fill, cmp.Or(b.bottom, b.fill), float64(y-r.Min.Y)/float64(r.Dy()))
		inner := fade(row, coverage(int(midX), y))
		for x := area.Min.X; x < area.Max.X; x++ {
			if x < r.Min.X+side || x >= r.Max.X-side {
				blend(img, x, y, fade(row, coverage(x, y)))
			} else if inner.A > 0 {
				blend(img, x, y, inner)
			}
		}
	}
}

// A panel is a box with a finish, placed by its top left corner.
type panel struct {
	size image.Point
	box
	edge      color.RGBA // a thin outline
	edgeWidth int
	shadow    int // how far it reaches
}

func (p panel) paint() *image.RGBA {
	r := image.Rectangle{Max: p.size}
	img := image.NewRGBA(r.Inset(-2 * p.shadow))
	if p.shadow > 0 {
		box{radius: p.radius + p.shadow/2, fill: fade(black, 0.28), blur: p.shadow}.on(img, r.Add(image.Pt(0, p.shadow/2)))
	}
	p.on(img, r)
	if p.edgeWidth > 0 {
		box{radius: p.radius, fill: p.edge, bottom: fade(p.edge, 0.35), line: float64(p.edgeWidth)}.on(img, r)
	}
	return img
}

// panel draws p over an area.
func (f *frame) panel(r image.Rectangle, p panel) {
	if !r.Empty() {
		p.size = r.Size()
		f.put(p, r.Min)
	}
}
