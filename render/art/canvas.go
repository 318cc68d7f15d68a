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
	Tint  color.RGBA // multiplies each channel, so white changes nothing
	Clip  image.Rectangle
}

// Bounds returns the pixels that s may change.
func (s Stamp) Bounds() image.Rectangle {
	r := s.Image.Rect
	return image.Rect(
		int(math.Floor(s.At.X+s.Scale*float64(r.Min.X))), int(math.Floor(s.At.Y+s.Scale*float64(r.Min.Y))),
		int(math.Ceil(s.At.X+s.Scale*float64(r.Max.X))), int(math.Ceil(s.At.Y+s.Scale*float64(r.Max.Y))),
	).Intersect(s.Clip)
}

// A Bitmap is a [Canvas] in memory.
type Bitmap struct{ *image.RGBA }

// Draw implements [Canvas].
func (b Bitmap) Draw(s Stamp) {
	src, dst := tinted(s.Image, s.Tint), b.SubImage(s.Bounds()).(*image.RGBA)
	if s.Scale == 1 {
		draw.Draw(dst, dst.Rect, src, dst.Rect.Min.Sub(image.Pt(round(s.At.X), round(s.At.Y))), draw.Over)
		return
	}
	draw.ApproxBiLinear.Transform(dst, f64.Aff3{s.Scale, 0, s.At.X, 0, s.Scale, s.At.Y}, src, src.Rect, draw.Over, nil)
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
