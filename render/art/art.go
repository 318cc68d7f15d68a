// Package art lays out and paints a [render.Scene] in pixels, with no display.
//
// Every picture, from a gem to a word, is drawn in code once for each size and
// then kept. A frame is a list of such pictures stamped on a [Canvas], which is
// cheap both for a graphics card and for a [Bitmap] in memory.
package art

import (
	"image"
	"image/color"
	"math"

	"github.com/puzzles/puzzles/render"
)

// A View is the surface that a scene is painted for.
type View struct {
	Size  image.Point // in pixels
	Scale float64     // pixels to a device-independent pixel; 0 means 1
	// Hovered and Pressed are the areas of the buttons under the pointer, as
	// [Layout.ButtonAt] gave them, or empty.
	Hovered, Pressed image.Rectangle
}

// A Painter paints scenes. The zero value is ready, for one goroutine at a time.
type Painter struct{ pictures cache }

// Paint covers the whole view with a scene, and returns where its parts went.
func (p *Painter) Paint(canvas Canvas, scene render.Scene, view View) Layout {
	page := arrange(scene, view)
	f := &frame{
		canvas: canvas, pictures: &p.pictures, view: view, theme: scene.Theme,
		unit: page.unit, clip: image.Rectangle{Max: view.Size}, alpha: 1,
	}
	f.backdrop(scene)
	for i, b := range scene.Boards {
		f.board(b, page.boards[i])
	}
	f.chrome(scene, page)
	for i, b := range scene.Boards {
		f.floats(b, page.boards[i])
	}
	if scene.Dialog != nil {
		f.dialog(*scene.Dialog, page)
	}
	for i, b := range scene.Boards { // over the dialog, for the confetti of a win
		f.sparks(b, page.boards[i])
	}
	if scene.Notice != "" {
		f.toast(scene.Notice, page.stage)
	}
	p.pictures.endFrame()
	return Layout{Boards: page.boards, Buttons: f.buttons}
}

// A frame is one call of [Painter.Paint] under way.
type frame struct {
	canvas   Canvas
	pictures *cache
	view     View
	theme    render.Theme
	unit
	clip    image.Rectangle
	alpha   float64 // of all that is stamped
	buttons []ButtonArea
}

// stamp draws a picture with its origin at a place.
func (f *frame) stamp(p picture, at render.Vec, scale float64, tint color.RGBA) {
	tint = fade(tint, f.alpha)
	if tint.A == 0 || scale <= 0 {
		return
	}
	if scale == 1 { // whole pixels stay sharp
		at = render.Vec{X: math.Round(at.X), Y: math.Round(at.Y)}
	}
	s := Stamp{Image: f.pictures.get(p), At: at, Scale: scale, Tint: tint, Clip: f.clip}
	if !s.Bounds().Empty() {
		f.canvas.Draw(s)
	}
}

// put draws a picture as it is.
func (f *frame) put(p picture, at image.Point) { f.stamp(p, vec(at), 1, white) }

// A unit is the size in pixels that all but the boards is measured in.
type unit float64

func (u unit) px(n float64) int { return max(round(float64(u)*n), 1) }

func round(v float64) int { return int(math.Round(v)) }

func vec(p image.Point) render.Vec { return render.Vec{X: float64(p.X), Y: float64(p.Y)} }

func middle(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

func rectAt(corner image.Point, w, h int) image.Rectangle {
	return image.Rectangle{corner, corner.Add(image.Pt(w, h))}
}

func rectAround(mid image.Point, w, h int) image.Rectangle {
	return rectAt(mid.Sub(image.Pt(w/2, h/2)), w, h)
}
