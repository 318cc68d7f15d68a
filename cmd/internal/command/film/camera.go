package film

import (
	"image"
	"math"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/art"
)

// A camera paints the scenes of one game, framed closely.
type camera struct {
	painter art.Painter
	view    art.View
	image   *image.RGBA // the part of the view that is in the picture
	shown   stamps      // what image holds
}

// stamps is a canvas that only takes notes.
type stamps []art.Stamp

func (l *stamps) Draw(s art.Stamp) { *l = append(*l, s) }

// newCamera returns a camera whose pictures have a longer side of some pixels.
func newCamera(scene render.Scene, pixels int) *camera {
	const margin = 14
	c := new(camera)
	natural := art.NaturalSize(scene).Add(image.Pt(0, 2*margin))
	c.view = art.View{Size: natural}
	size := c.subject(scene).Inset(-margin).Intersect(image.Rectangle{Max: natural}).Size()

	scale := float64(pixels) / float64(max(size.X, size.Y))
	scaled := func(p image.Point) image.Point {
		return image.Pt(int(math.Round(float64(p.X)*scale)), int(math.Round(float64(p.Y)*scale)))
	}
	c.view, size = art.View{Size: scaled(natural), Scale: scale}, scaled(size)
	subject, spare := c.subject(scene), c.view.Size.Sub(size)
	corner := subject.Min.Add(subject.Max).Sub(size).Div(2)
	corner = image.Pt(min(max(corner.X, 0), spare.X), min(max(corner.Y, 0), spare.Y))
	c.image = image.NewRGBA(image.Rectangle{corner, corner.Add(size)})
	return c
}

func (c *camera) paint(scene render.Scene) (list stamps) {
	c.painter.Paint(&list, scene, c.view)
	return list
}

// subject returns the bounds of all but the backdrop.
func (c *camera) subject(scene render.Scene) (r image.Rectangle) {
	for _, s := range c.paint(scene)[1:] {
		r = r.Union(s.Bounds())
	}
	return r
}

// shoot returns the picture of a scene, which is good until the next call.
func (c *camera) shoot(scene render.Scene) *image.RGBA {
	list := c.paint(scene)
	changed := art.Damage(c.shown, list)
	for _, s := range list {
		if s.Clip = s.Clip.Intersect(changed).Intersect(c.image.Rect); !s.Bounds().Empty() {
			art.Bitmap{RGBA: c.image}.Draw(s)
		}
	}
	c.shown = list
	return &image.RGBA{Pix: c.image.Pix, Stride: c.image.Stride, Rect: image.Rectangle{Max: c.image.Rect.Size()}}
}
