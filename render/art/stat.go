package art

import (
	"image"
	"strings"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
)

func (f *frame) statValue(s render.Stat) text { return text{s.Value, f.px(25)} }

func (f *frame) stat(s render.Stat, r image.Rectangle) {
	plate, ink := panel{box: box{radius: f.px(6), fill: f.theme.Button}}, f.theme.OnButton
	if f.glossy() {
		plate.box, ink = box{radius: f.px(10), fill: fade(f.theme.Page, 0.72)}, f.theme.Text
		plate.edge, plate.edgeWidth = fade(white, 0.22), f.px(1)
	}
	f.panel(r, plate)
	x, room := middle(r).X, r.Dx()-f.px(12)
	label, value := text{strings.ToUpper(s.Label), min(f.px(12), r.Dy()/4)}, f.statValue(s)
	value.size = min(value.size, r.Dy()/2)
	f.writeAround(label.fitted(room, f.px(9)), image.Pt(x, r.Min.Y+r.Dy()*24/100), ink)
	y := r.Min.Y + r.Dy()*66/100
	if len(s.Tiles) == 0 {
		f.writeAround(value.fitted(room, f.px(10)), image.Pt(x, y), ink)
	}
	for i, look := range s.Tiles {
		pitch := min(r.Dy()*64/100, room/len(s.Tiles))
		if len(s.Tiles) == 1 {
			pitch = room
		}
		f.miniature(look, rectAround(image.Pt(x+(2*i+1-len(s.Tiles))*pitch/2, y), pitch, r.Dy()*62/100))
	}
	if s.Gain != "" {
		at := image.Pt(x, r.Min.Y+round(float64(r.Dy())*(0.5-0.7*s.GainAge)))
		gain := outlined{text{s.Gain, f.px(22)}, f.theme.Accent, f.theme.Page}
		f.stamp(gain, vec(at), 1, fade(white, 2*(1-s.GainAge)))
	}
}

// miniature draws a tile in the middle of r. A plain block grows wide, to keep its label large.
func (f *frame) miniature(look match.Look, r image.Rectangle) {
	if look.Shape != match.Block || look.Picture != nil || look.Aura != "" {
		f.put(tile{look, max(min(r.Dx(), r.Dy()), 1)}, middle(r))
		return
	}
	r = r.Inset(f.px(2))
	label := text{look.Label, r.Dy() * 7 / 10}.within(r.Dx() * 5 / 6)
	r = rectAround(middle(r), min(max(label.width()+r.Dy()/2, r.Dy()), r.Dx()), r.Dy())
	f.panel(r, panel{box: box{radius: f.px(4), fill: look.Color}})
	f.writeAround(label, middle(r), look.Ink)
}
