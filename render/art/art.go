// Package art lays out and paints a [render.Scene] in pixels, with no display.
//
// Every picture, from a gem to a word, is drawn in code once for each size and
// then kept. A frame is a list of such pictures stamped on a [Canvas], which is
// cheap both for a graphics card and for a [Bitmap] in memory.
package art

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/widget"
)

// A View is the surface that a scene is painted for.
type View struct {
	Size  image.Point // in pixels
	Scale float64     // pixels to a device-independent pixel; 0 means 1
	// Hovered and Pressed are the areas of the buttons under the pointer, as
	// [Layout.ButtonAt] gave them, or empty.
	Hovered, Pressed image.Rectangle
}

func (v View) scale() float64 { return cmp.Or(v.Scale, 1) }

// A Painter paints scenes. The zero value is ready, for one goroutine at a time.
type Painter struct {
	pictures cache
	scroll   int // of a menu, in pixels
	glide    widget.Glide
	zoom     zoom
}

// Paint covers the whole view with a scene, and returns where its parts went.
func (p *Painter) Paint(canvas Canvas, scene render.Scene, view View) Layout {
	lens := lensOf(canvas)
	p.zoom.take(lens)
	page := arrange(scene, view)
	f := &frame{
		canvas: canvas, pictures: &p.pictures, scroll: &p.scroll, view: view, theme: scene.Theme,
		unit: page.unit, clip: image.Rectangle{Max: view.Size}, alpha: 1,
	}
	chequered := slices.ContainsFunc(scene.Boards, func(b render.Board) bool { return b.Field == match.Chequer })
	f.scenic = !scene.Theme.Plain && (chequered || scene.Menu != nil) // a menu's page stays as its previews change
	if scene.Theme.Styled {
		f.scenic = scene.Theme.Backdrop.Busy
	}
	f.backdrop()
	page, card := f.makeRoom(scene, p.zoom.apply(scene, view, lens.Handling, page))
	scene.Boards = scene.Boards[:len(page.boards)]
	overBoards := f.clip
	if len(page.boards) == 1 && !page.boards[0].shown.Empty() {
		f.zoomedBoard(scene.Boards[0], page.boards[0], p.zoom.painted)
		f.chrome(scene, page)
		overBoards, p.glide = page.boards[0].shown, widget.Glide{}
	} else {
		f.glidingBoards(scene, page, &p.glide)
	}
	f.overlays(scene, page, card, overBoards)
	if scene.Notice != "" {
		f.notice(scene.Notice, page)
	} else if lens.Handling.Tips {
		f.tip(tipFor(scene, view), page)
	}
	p.pictures.endFrame()
	layout := Layout{Boards: page.boards, Regions: f.regionAreas, Buttons: f.buttons, TextField: f.typingArea}
	if scene.Dialog == nil {
		layout.Menu = page.menu
	}
	lens.Active, lens.Gliding, lens.Shown = p.zoom.active && scene.Dialog == nil, p.zoom.gliding(), image.Rectangle{}
	if len(page.boards) == 1 {
		lens.Shown = page.boards[0].shown
	}
	return layout
}

// overlays draws what lies over the boards and the controls. What belongs to a board is cut off at overBoards.
func (f *frame) overlays(scene render.Scene, page page, card placedCard, overBoards image.Rectangle) {
	whole := f.clip
	f.clip = overBoards
	for i, b := range scene.Boards {
		f.placing(b, page.boards[i])
	}
	f.clip = whole
	for _, g := range f.gains {
		f.gain(g)
	}
	cheering := scene.Dialog != nil && scene.Dialog.Mood == render.Triumph
	f.clip = overBoards
	for i, b := range scene.Boards {
		if !cheering {
			f.sparks(b, page.boards[i])
		}
		f.floats(b, page.boards[i])
	}
	f.clip = whole
	if scene.Sidebar != nil {
		f.sidebar(*scene.Sidebar, page.sidebar)
	}
	if scene.Panel != nil {
		f.console(*scene.Panel, page)
	}
	if scene.Dialog != nil {
		f.dialog(scene, card, page)
	}
	if cheering {
		for i, b := range scene.Boards { // the confetti falls over the dialog
			f.sparks(b, page.boards[i])
		}
	}
}

// A frame is one call of [Painter.Paint] under way.
type frame struct {
	canvas   Canvas
	pictures *cache
	scroll   *int
	view     View
	theme    render.Theme
	scenic   bool // whether a landscape or a busy backdrop covers the page
	unit
	clip        image.Rectangle
	alpha       float64 // of all that is stamped
	buttons     []ButtonArea
	regionAreas []RegionArea
	obstacles   []widget.Obstacle // what a notice keeps off
	typingArea  image.Rectangle
	gains       []gain // to draw over all stats
}

// stamp draws a picture with its origin at a place.
func (f *frame) stamp(p picture, at render.Vec, scale float64, tint color.RGBA) {
	f.draw(p, Stamp{At: at, Scale: scale, Tint: tint})
}

// draw completes a stamp with a picture, and draws it.
func (f *frame) draw(p picture, s Stamp) {
	if s.Tint = fade(s.Tint, f.alpha); s.Tint.A == 0 || s.Scale <= 0 {
		return
	}
	if s.Aligned() { // whole pixels stay sharp
		s.At = render.Vec{X: math.Round(s.At.X), Y: math.Round(s.At.Y)}
	}
	if s.Image, s.Clip = f.pictures.get(p), f.clip; !s.Bounds().Empty() {
		f.canvas.Draw(s)
	}
}

// glossy reports whether buttons and titles shine, as they do on a dark page that is not plain, and is styled at most with a scenery.
func (f *frame) glossy() bool {
	return f.theme.Dark && !f.theme.Plain && (!f.theme.Styled || f.hasScenery())
}

// put draws a picture as it is.
func (f *frame) put(p picture, at image.Point) { f.stamp(p, vec(at), 1, white) }

// A unit is the size in pixels that all but the boards is measured in.
type unit float64

func (u unit) px(n float64) int { return max(round(float64(u)*n), 1) }

func round(v float64) int { return int(math.Round(v)) }

func vec(p image.Point) render.Vec { return render.Vec{X: float64(p.X), Y: float64(p.Y)} }
