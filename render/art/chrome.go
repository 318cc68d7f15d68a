package art

import (
	"image"
	"image/color"
	"slices"
	"strings"

	"github.com/puzzles/puzzles/render"
)

// Lengths in units.
const (
	spacing      = 8
	statHeight   = 56
	buttonHeight = 40
	keyHeight    = 22
)

// chrome draws all that stands around the boards.
func (f *frame) chrome(scene render.Scene, p page) {
	if p.sideways {
		f.leftColumn(scene, p.head)
		f.rightColumn(scene, p.foot)
		return
	}
	f.header(scene, p)
	f.footer(scene, p.foot)
}

// header puts the stats over the right end of each board, and the title in the room left.
func (f *frame) header(scene render.Scene, p page) {
	top, titleEnd := p.head.Max.Y-f.px(statHeight), p.head.Max.X
	for i, b := range slices.Backward(scene.Boards) {
		left, right := p.boards[i].outer().Min.X, p.boards[i].outer().Max.X
		if i == len(scene.Boards)-1 {
			right = p.head.Max.X
		}
		if i == 0 {
			left = p.head.Min.X + (right-p.head.Min.X)/3
		}
		widest := (right-left)/max(len(b.Stats), 1) - f.px(spacing)
		for _, s := range slices.Backward(b.Stats) {
			width := min(max(f.statValue(s).width()+f.px(32), f.px(96)), widest)
			f.stat(s, rectAt(image.Pt(right-width, top), width, f.px(statHeight)))
			right -= width + f.px(spacing)
		}
		titleEnd = right
	}
	title := text{scene.Title, f.px(54)}.within(titleEnd - p.head.Min.X - f.px(spacing))
	f.title(title, image.Pt(p.head.Min.X, top+f.px(statHeight)/2))
}

// footer puts the legend beside the buttons if there is room, else below them.
func (f *frame) footer(scene render.Scene, r image.Rectangle) {
	row := rectAt(r.Min, r.Dx(), f.px(buttonHeight))
	buttons := fewer(scene.Buttons, func(bs []render.Button) bool { return f.rowWidth(bs)*4/5 <= r.Dx() })
	width, legend := f.rowWidth(buttons), f.legendWidth(scene.Legend)
	if width+legend+f.px(margin) <= r.Dx() {
		f.legend(scene.Legend, image.Pt(r.Min.X, middle(row).Y))
		row.Min.X = row.Max.X - width
	} else if legend <= r.Dx() {
		f.legend(scene.Legend, image.Pt(middle(r).X-legend/2, row.Max.Y+f.px(spacing+keyHeight/2)))
	}
	f.buttonRow(buttons, row, -1)
}

func (f *frame) leftColumn(scene render.Scene, r image.Rectangle) {
	title := text{scene.Title, f.px(44)}.within(r.Dx())
	f.title(title, image.Pt(middle(r).X-title.width()/2, r.Min.Y+f.px(24)))
	r.Min.Y += f.px(56)
	stats := scene.Boards[0].Stats
	pitch := min(f.px(statHeight+spacing), r.Dy()/max(len(stats), 1))
	for i, s := range stats {
		f.stat(s, rectAt(r.Min.Add(image.Pt(0, i*pitch)), r.Dx(), pitch-f.px(spacing)))
	}
}

func (f *frame) rightColumn(scene render.Scene, r image.Rectangle) {
	pitch := f.px(buttonHeight + spacing)
	for _, b := range fewer(scene.Buttons, func(bs []render.Button) bool { return len(bs)*pitch <= r.Dy() }) {
		f.button(b, rectAt(r.Min, r.Dx(), f.px(buttonHeight)), false)
		r.Min.Y += pitch
	}
	for i := range slices.Backward(scene.Legend) {
		if r.Dy() >= f.px(keyHeight) && f.legendWidth(scene.Legend[i:i+1]) <= r.Dx() {
			f.legend(scene.Legend[i:i+1], image.Pt(r.Min.X, r.Max.Y-f.px(keyHeight)/2))
			r.Max.Y -= f.px(keyHeight + spacing)
		}
	}
}

func (f *frame) title(t text, left image.Point) {
	if f.theme.Dark {
		f.put(gilded{t, f.theme.Accent}, left)
	} else {
		f.write(t, left, f.theme.Dim)
	}
}

// gilded is text that shines like metal, placed like a text.
type gilded struct {
	text
	metal color.RGBA
}

func (g gilded) paint() *image.RGBA {
	letters, metal := g.text.paint(), tonesOf(g.metal)
	drop := image.Pt(0, g.size/16+1)
	img := image.NewRGBA(letters.Rect.Union(letters.Rect.Add(drop)))
	overlay(img, letters, drop, fade(black, 0.5))
	overlay(img, letters, drop.Div(2), metal[0])
	shade(img, letters.Rect, func(x, y float64) color.RGBA {
		return fade(metal.at(0.62-0.8*y/float64(g.size)), float64(letters.RGBAAt(round(x-0.5), round(y-0.5)).A)/0xFF)
	})
	return img
}

func (f *frame) statValue(s render.Stat) text { return text{s.Value, f.px(25)} }

func (f *frame) stat(s render.Stat, r image.Rectangle) {
	plate, ink := panel{box: box{radius: f.px(6), fill: f.theme.Button}}, f.theme.OnButton
	if f.theme.Dark {
		plate.box = box{radius: f.px(10), fill: fade(f.theme.Page, 0.72)}
		plate.edge, plate.edgeWidth = fade(white, 0.22), f.px(1)
	}
	f.panel(r, plate)
	x, room := middle(r).X, r.Dx()-f.px(12)
	label, value := text{strings.ToUpper(s.Label), min(f.px(12), r.Dy()/4)}, f.statValue(s)
	value.size = min(value.size, r.Dy()/2)
	f.writeAround(label.within(room), image.Pt(x, r.Min.Y+r.Dy()*27/100), fade(ink, 0.85))
	f.writeAround(value.within(room), image.Pt(x, r.Min.Y+r.Dy()*65/100), ink)
	if s.Gain != "" {
		at := image.Pt(x, r.Min.Y+round(float64(r.Dy())*(0.5-0.7*s.GainAge)))
		gain := outlined{text{s.Gain, f.px(22)}, f.theme.Accent, f.theme.Page}
		f.stamp(gain, vec(at), 1, fade(white, 2*(1-s.GainAge)))
	}
}

// toast shows a notice over the foot of the stage.
func (f *frame) toast(notice string, stage image.Rectangle) {
	const mostLines = 6
	lines := text{notice, f.px(15)}.wrap(min(f.view.Size.X-f.px(4*margin), f.px(560)))
	if len(lines) > mostLines {
		lines = append(lines[:mostLines-1], text{"…", f.px(15)})
	}
	width, pitch := 0, f.px(21)
	for _, line := range lines {
		width = max(width, line.width())
	}
	height := len(lines)*pitch + f.px(18)
	r := rectAround(image.Pt(middle(stage).X, stage.Max.Y-f.px(22)-height/2), width+f.px(36), height)
	f.panel(r, panel{box: box{radius: f.px(19), fill: f.theme.Text}, shadow: f.px(6)})
	for i, line := range lines {
		f.writeAround(line, image.Pt(middle(r).X, r.Min.Y+f.px(9)+i*pitch+pitch/2), f.theme.Page)
	}
}
