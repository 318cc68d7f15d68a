package art

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/vector"

	"github.com/puzzles/puzzles/render/scene"
)

// stars draws a row of stars from its left end. Those earned pop in one by one as reveal runs from 0 to 1.
func (f *frame) stars(stars scene.Stars, left image.Point, pitch int, reveal float64) {
	ink := gold
	if f.theme.Plain {
		ink = f.theme.Accent
	}
	for i := range stars.Of {
		at := vec(left.Add(image.Pt(i*pitch+pitch/2, 0)))
		f.stamp(starBadge{pitch, white, white}, at, 1, fade(f.theme.Text, 0.2))
		if t := clamp(reveal*float64(stars.Earned) - float64(i)); i < stars.Earned {
			f.stamp(starBadge{pitch, mix(ink, white, 0.35), mix(ink, black, 0.14)}, at, t+2*t*(1-t), white)
		}
	}
}

// polygon returns a white shape in a square, placed by its middle. Its corners are in sides from there.
func polygon(side int, corners ...point) *image.RGBA {
	img, pen := image.NewRGBA(cellAround(side)), vector.NewRasterizer(side, side)
	to := pen.MoveTo
	for _, c := range corners {
		to(float32((c.x+0.5)*float64(side)), float32((c.y+0.5)*float64(side)))
		to = pen.LineTo
	}
	pen.ClosePath()
	pen.Draw(img, img.Rect, image.White, image.Point{})
	return img
}

// A starBadge is a star with a gradient, placed by its middle.
type starBadge struct {
	side        int
	top, bottom color.RGBA
}

func (s starBadge) paint() *image.RGBA {
	corners := make([]point, 10)
	for i := range corners {
		sin, cos := math.Sincos(float64(i) * math.Pi / 5)
		reach := [2]float64{0.49, 0.23}[i%2]
		corners[i] = point{reach * sin, 0.03 - reach*cos}
	}
	shape := polygon(s.side, corners...)
	img := image.NewRGBA(shape.Rect)
	shade(img, img.Rect, func(x, y float64) color.RGBA {
		return fade(mix(s.top, s.bottom, 0.5+y/float64(s.side)), float64(shape.RGBAAt(round(x-0.5), round(y-0.5)).A)/0xFF)
	})
	return img
}

// A checkBadge is a white check mark, placed by its middle.
type checkBadge struct{ side int }

func (c checkBadge) paint() *image.RGBA {
	return polygon(c.side, point{-0.31, 0.03}, point{-0.2, -0.08}, point{-0.08, 0.04}, point{0.2, -0.24}, point{0.31, -0.13}, point{-0.08, 0.26})
}

// A lockBadge is a white padlock, placed by its middle.
type lockBadge struct{ side int }

func (l lockBadge) paint() *image.RGBA {
	img, s := image.NewRGBA(cellAround(l.side)), l.side
	box{radius: s / 4, fill: white, line: float64(s) / 10}.on(img, image.Rect(-s/4, -s*9/20, s/4, s/4))
	box{radius: s / 10, fill: white}.on(img, image.Rect(-s*3/8, -s/10, s*3/8, s*9/20))
	return img
}

// A resumeBadge is a white triangle that points right, placed by its middle.
type resumeBadge struct{ side int }

func (b resumeBadge) paint() *image.RGBA {
	return polygon(b.side, point{-0.14, -0.24}, point{0.26, 0}, point{-0.14, 0.24})
}

// A lensBadge is a white magnifying glass, placed by its middle.
type lensBadge struct{ side int }

func (b lensBadge) paint() *image.RGBA {
	img, s := polygon(b.side, point{0.1, 0.19}, point{0.19, 0.1}, point{0.48, 0.39}, point{0.39, 0.48}), b.side
	box{radius: s, fill: white, line: float64(s) / 9}.on(img, image.Rect(-s*9/20, -s*9/20, s*3/10, s*3/10))
	return img
}
