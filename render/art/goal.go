package art

import (
	"image"
	"image/color"

	"github.com/puzzles/puzzles/render/scene"
)

// goal draws a goal's tile in r, and beside it how many are left, or a tick once none is.
func (f *frame) goal(g scene.Goal, left string, r image.Rectangle, ink color.RGBA) {
	side := max(min(r.Dy()-f.px(10), r.Dx()*9/20), 1)
	count := text{left, min(f.px(25), r.Dy()*55/100)}.fitted(r.Dx()-side-f.px(14), f.px(10))
	// The room is for two digits at least, so that the tile stays put as they count down.
	room := max(count.width(), text{"00", count.size}.width())
	x := middle(r).X - (side+f.px(4)+room)/2
	f.stamp(tile{g.Look, side}, vec(image.Pt(x+side/2, middle(r).Y)), 1+0.3*g.Pulse, white)
	at := image.Pt(x+side+f.px(4)+room/2, middle(r).Y)
	if !g.Done {
		f.writeAround(count, at, mix(ink, f.theme.Accent, g.Pulse))
		return
	}
	badge := side * 3 / 4
	f.panel(rectAround(at, badge, badge), panel{box: box{radius: badge / 2, fill: rgb(0x3FD070), bottom: rgb(0x1C9A4C)}})
	f.stamp(checkBadge{badge}, vec(at), 1+0.5*g.Pulse, white)
}
