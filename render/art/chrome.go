package art

import (
	"image"
	"image/color"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/widget"
)

// chrome draws all that stands around the boards.
func (f *frame) chrome(scene render.Scene, p page) {
	switch {
	case p.menu.Columns > 0 && scene.Menu.Search != nil:
		f.picker(scene, p)
		f.footer(scene, p)
	case p.menu.Columns > 0:
		f.levelGrid(scene, p)
		f.footer(scene, p)
	case scene.Menu != nil:
		f.menu(scene, p)
		f.keepClear(p.head, widget.Decoration)
		f.footer(scene, p)
	case p.head.Empty():
	case p.folded:
		f.rail(scene, p)
	case p.foot.Empty() && p.sideways:
		f.leftColumn(scene, p.head)
	case p.foot.Empty():
		f.header(scene, p)
	case p.sideways:
		f.leftColumn(scene, p.head)
		f.rightColumn(scene, p.foot)
		f.remarkBelow(scene.Remark, p)
	default:
		f.header(scene, p)
		f.footer(scene, p)
	}
}

// writeOnPage writes text from its left end, with an outline if the game's backdrop is busy.
func (f *frame) writeOnPage(t text, left image.Point, ink color.RGBA) {
	if f.theme.Backdrop.Busy {
		f.put(outlined{t, ink, f.theme.Page}, left.Add(image.Pt(t.width()/2, 0)))
	} else {
		f.write(t, left, ink)
	}
}

// lesserInk returns the colour of lesser text on the page, where a landscape leaves no contrast to spare.
func (f *frame) lesserInk() color.RGBA {
	if f.scenic {
		return f.theme.Text
	}
	return f.theme.Dim
}
