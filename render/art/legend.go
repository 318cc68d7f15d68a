package art

import (
	"image"
	"strings"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/widget"
)

// keyCaps returns the keys that a [render.KeyHelp] names. Each arrow is one.
func (u unit) keyCaps(keys string) []text {
	var caps []text
	for word := range strings.FieldsSeq(keys) {
		if strings.Trim(word, "←↑↓→") != "" {
			caps = append(caps, text{word, u.px(12)})
			continue
		}
		for _, arrow := range word {
			caps = append(caps, text{string(arrow), u.px(15)})
		}
	}
	return caps
}

func (u unit) capWidth(key text) int {
	if key.width() <= key.size {
		return u.px(keyHeight)
	}
	return key.width() + u.px(14)
}

func (u unit) keysWidth(keys string) int {
	width := 0
	for _, key := range u.keyCaps(keys) {
		width += u.capWidth(key) + u.px(3)
	}
	return width
}

// keys draws key caps from their left end.
func (f *frame) keys(keys string, left image.Point) {
	for _, key := range f.keyCaps(keys) {
		r := rectAt(left.Sub(image.Pt(0, f.px(keyHeight)/2)), f.capWidth(key), f.px(keyHeight))
		f.panel(r, panel{box: box{radius: f.px(5), fill: fade(f.theme.Text, 0.12)}, edge: fade(f.theme.Text, 0.25), edgeWidth: f.px(1)})
		f.writeAround(key, middle(r), f.theme.Text)
		left.X = r.Max.X + f.px(3)
	}
}

func (u unit) legendWidth(legend []render.KeyHelp) int {
	width := -u.px(margin)
	for _, help := range legend {
		width += u.keysWidth(help.Keys) + u.px(4) + text{help.Does, u.px(14)}.width() + u.px(margin)
	}
	return width
}

// legend draws keys and what they do in a row, from its left end.
func (f *frame) legend(legend []render.KeyHelp, left image.Point) {
	if len(legend) == 0 {
		return
	}
	r := rectAt(left.Sub(image.Pt(0, f.px(keyHeight)/2)), f.legendWidth(legend)+f.px(4), f.px(keyHeight))
	f.keepClear(r.Inset(-f.px(3)), widget.Essential)
	if f.scenic { // the landscape may be of any brightness here
		f.panel(r.Inset(-f.px(3)), panel{box: box{radius: f.px(8), fill: fade(f.theme.Page, 0.85)}})
	}
	for i, help := range legend {
		f.keys(help.Keys, left)
		f.write(text{help.Does, f.px(14)}, left.Add(image.Pt(f.keysWidth(help.Keys)+f.px(4), 0)), f.lesserInk())
		left.X += f.legendWidth(legend[i:i+1]) + f.px(margin)
	}
}
