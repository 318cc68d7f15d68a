package film

import (
	"image"
	"math"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/art"
)

// A scenePainter paints the scenes of one game, cropped to their content.
type scenePainter struct {
	painter art.Painter
	view    art.View
	image   *image.RGBA // the part of the view that is in the picture
	shown   stampList   // what image holds
}

// stampList is a canvas that records what is drawn on it.
type stampList []art.Stamp

func (l *stampList) Draw(s art.Stamp) { *l = append(*l, s) }

// newScenePainter returns a scenePainter whose pictures have the given length on their longer side.
func newScenePainter(scene render.Scene, pixels int) *scenePainter {
	const margin = 14
	sp := new(scenePainter)
	natural := art.NaturalSize(scene).Add(image.Pt(0, 2*margin))
	sp.view = art.View{Size: natural}
	size := sp.contentBounds(scene).Inset(-margin).Intersect(image.Rectangle{Max: natural}).Size()

	scale := float64(pixels) / float64(max(size.X, size.Y))
	scaled := func(p image.Point) image.Point {
		return image.Pt(int(math.Round(float64(p.X)*scale)), int(math.Round(float64(p.Y)*scale)))
	}
	sp.view, size = art.View{Size: scaled(natural), Scale: scale}, scaled(size)
	contentBounds := sp.contentBounds(scene)
	// The cells of a flat field grow in steps, so in the scaled view they may take more than their share.
	for !contentBounds.Sub(contentBounds.Min).In(image.Rectangle{Max: size}) && sp.view.Size != size {
		sp.view.Size = image.Pt(max(size.X, sp.view.Size.X*49/50), max(size.Y, sp.view.Size.Y*49/50))
		contentBounds = sp.contentBounds(scene)
	}
	spare := sp.view.Size.Sub(size)
	corner := contentBounds.Min.Add(contentBounds.Max).Sub(size).Div(2)
	corner = image.Pt(min(max(corner.X, 0), spare.X), min(max(corner.Y, 0), spare.Y))
	sp.image = image.NewRGBA(image.Rectangle{corner, corner.Add(size)})
	return sp
}

func (sp *scenePainter) paint(scene render.Scene) (list stampList) {
	sp.painter.Paint(&list, scene, sp.view)
	return list
}

// contentBounds returns the bounds of all but the backdrop.
func (sp *scenePainter) contentBounds(scene render.Scene) (r image.Rectangle) {
	for _, s := range sp.paint(scene)[1:] {
		r = r.Union(s.Bounds())
	}
	return r
}

// picture returns the picture of a scene, which is valid until the next call.
func (sp *scenePainter) picture(scene render.Scene) *image.RGBA {
	list := sp.paint(scene)
	changed := art.Damage(sp.shown, list)
	for _, s := range list {
		if s.Clip = s.Clip.Intersect(changed).Intersect(sp.image.Rect); !s.Bounds().Empty() {
			art.Bitmap{RGBA: sp.image}.Draw(s)
		}
	}
	sp.shown = list
	return &image.RGBA{Pix: sp.image.Pix, Stride: sp.image.Stride, Rect: image.Rectangle{Max: sp.image.Rect.Size()}}
}
