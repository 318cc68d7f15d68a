package art

import (
	"image"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/widget"
)

const turnTip, pinchTip = "Turn sideways for a larger board", "Pinch to zoom, two fingers to move"

// tipFor returns how a phone could show a scene's board better, or "".
func tipFor(scene render.Scene, view View) string {
	if scene.Menu != nil || scene.Dialog != nil || len(scene.Boards) == 0 {
		return ""
	}
	turned := view
	turned.Size = image.Pt(view.Size.Y, view.Size.X)
	cell, sideways := float64(arrange(scene, view).boards[0].Cell), float64(arrange(scene, turned).boards[0].Cell)
	small := smallCell * view.scale()
	switch {
	case view.Size.Y > view.Size.X && cell < zoomsBelow*view.scale() && sideways >= max(1.3*cell, small):
		return turnTip
	case cell < small && len(scene.Boards) == 1:
		return pinchTip
	}
	return ""
}

// tip writes a quiet line where the page is free. It is left out sooner than hide anything.
func (f *frame) tip(tip string, p page) {
	if tip == "" {
		return
	}
	f.keepPageClear(p)
	line, icon := text{tip, f.px(15)}, 0
	if tip == turnTip {
		icon = f.px(40)
	}
	size, height := image.Pt(line.width()+icon+f.px(28), f.px(keyHeight)), f.px(40)
	home := image.Pt(middle(p.boardsArea).X, max(p.foot.Max.Y, p.boardsArea.Max.Y)+f.px(spacing))
	_, r, cost := widget.PlaceNotice([]image.Point{{size.X, height}, size}, image.Rectangle{Max: f.view.Size}.Inset(f.px(4)), home, f.obstacles)
	if cost > 0 {
		return
	}
	f.panel(r, panel{box: box{radius: r.Dy() / 2, fill: fade(f.theme.Card, 0.85)}, edge: fade(f.theme.Text, 0.2), edgeWidth: f.px(1)})
	left := image.Pt(r.Min.X+f.px(14), middle(r).Y)
	if icon > 0 { // an upright phone behind one on its side
		long, short := r.Dy()*60/100, r.Dy()*36/100
		phone := box{radius: f.px(3), fill: fade(f.theme.Text, 0.45), line: float64(f.px(1.5))}
		f.panel(rectAt(left.Sub(image.Pt(-f.px(2), long/2)), short, long), panel{box: phone})
		f.panel(rectAt(left.Add(image.Pt(f.px(8), long/2-short)), long, short), panel{box: box{radius: phone.radius, fill: f.theme.Accent}})
	}
	f.write(line, left.Add(image.Pt(icon, 0)), f.theme.Text)
}
