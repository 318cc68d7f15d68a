package art

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"github.com/puzzles/puzzles/render"
)

// A Canvas is what a [Painter] paints on.
type Canvas interface {
	// Draw lays a stamp over what is there.
	Draw(s Stamp)
}

// A Stamp is one picture in a frame. Equal stamps look the same.
type Stamp struct {
	// Image never changes, so a canvas may keep a texture for each pointer.
	Image *image.RGBA
	// The image's point p goes to At + Scale*p. At is whole when Scale is 1.
	At    render.Vec
	Scale float64
	// Axis, unless it is zero, turns and stretches the image: it is where a step of
	// one pixel to the right goes. Scale then applies only across it.
	Axis render.Vec
	Tint color.RGBA // multiplies each channel, so white changes nothing
	Clip image.Rectangle
}

// Aligned reports whether each pixel of the image covers exactly one of the canvas.
func (s Stamp) Aligned() bool { return s.Scale == 1 && s.Axis == render.Vec{} }

// Matrix returns the transform from the image's points to the canvas's.
func (s Stamp) Matrix() f64.Aff3 {
	if s.Axis == (render.Vec{}) {
		return f64.Aff3{s.Scale, 0, s.At.X, 0, s.Scale, s.At.Y}
	}
	across := s.Scale / math.Hypot(s.Axis.X, s.Axis.Y)
	return f64.Aff3{s.Axis.X, -across * s.Axis.Y, s.At.X, s.Axis.Y, across * s.Axis.X, s.At.Y}
}

// Bounds returns the pixels that s may change.
func (s Stamp) Bounds() image.Rectangle {
	m, least, most := s.Matrix(), vec(s.Image.Rect.Min), vec(s.Image.Rect.Max)
	span := func(x, y, offset float64) (low, high int) {
		return int(math.Floor(offset + min(x*least.X, x*most.X) + min(y*least.Y, y*most.Y))),
			int(math.Ceil(offset + max(x*least.X, x*most.X) + max(y*least.Y, y*most.Y)))
	}
	left, right := span(m[0], m[1], m[2])
	top, bottom := span(m[3], m[4], m[5])
	return image.Rect(left, top, right, bottom).Intersect(s.Clip)
}

// Damage returns an area outside which two frames look the same, so that a canvas
// which keeps its picture need repaint only that.
func Damage(before, after []Stamp) image.Rectangle {
	places := make(map[Stamp]int, len(before))
	for i, s := range before {
		places[s] = i
	}
	var dirty image.Rectangle
	next := 0 // in before; only stamps that keep their order count as unchanged
	for _, s := range after {
		i, kept := places[s]
		if !kept || i < next {
			dirty = dirty.Union(s.Bounds())
			continue
		}
		for _, gone := range before[next:i] {
			dirty = dirty.Union(gone.Bounds())
		}
		next = i + 1
	}
	for _, gone := range before[next:] {
		dirty = dirty.Union(gone.Bounds())
	}
	return dirty
}

// A Bitmap is a [Canvas] in memory.
type Bitmap struct{ *image.RGBA }

// Draw implements [Canvas].
func (b Bitmap) Draw(s Stamp) {
	src, dst := tinted(s.Image, s.Tint), b.SubImage(s.Bounds()).(*image.RGBA)
	if s.Aligned() {
		draw.Draw(dst, dst.Rect, src, dst.Rect.Min.Sub(image.Pt(round(s.At.X), round(s.At.Y))), draw.Over)
		return
	}
	draw.ApproxBiLinear.Transform(dst, s.Matrix(), src, src.Rect, draw.Over, nil)
}

func tinted(img *image.RGBA, tint color.RGBA) *image.RGBA {
	if tint == white {
		return img
	}
	out, by := image.NewRGBA(img.Rect), [4]uint8{tint.R, tint.G, tint.B, tint.A}
	for i, v := range img.Pix {
		out.Pix[i] = times(v, by[i%4])
	}
	return out
}

// A scaledCanvas is a canvas on which one area shows at another, so that no picture is painted for a passing size.
type scaledCanvas struct {
	Canvas
	from, to image.Rectangle
}

func (z scaledCanvas) Draw(s Stamp) {
	k := float64(z.to.Dx()) / float64(z.from.Dx())
	move := func(v render.Vec) render.Vec {
		return render.Vec{X: float64(z.to.Min.X) + k*(v.X-float64(z.from.Min.X)), Y: float64(z.to.Min.Y) + k*(v.Y-float64(z.from.Min.Y))}
	}
	least, most := move(vec(s.Clip.Min)), move(vec(s.Clip.Max))
	s.At, s.Scale, s.Axis = move(s.At), k*s.Scale, render.Vec{X: k * s.Axis.X, Y: k * s.Axis.Y}
	s.Clip = image.Rect(round(least.X), round(least.Y), round(most.X), round(most.Y))
	z.Canvas.Draw(s)
}
