package art

import (
	"image"
	"slices"
	"strings"

	"github.com/puzzles/puzzles/render"
)

// fewer drops the buttons just before the last until the rest fit.
func fewer(buttons []render.Button, fit func([]render.Button) bool) []render.Button {
	for len(buttons) > 2 && !fit(buttons) {
		buttons = slices.Delete(slices.Clone(buttons), len(buttons)-2, len(buttons)-1)
	}
	return buttons
}

func (u unit) buttonLabel(b render.Button) text { return text{b.Label, u.px(16)} }

// rowWidth returns the width that buttons would like, side by side.
func (u unit) rowWidth(buttons []render.Button) int {
	width := -u.px(spacing)
	for _, b := range buttons {
		width += u.buttonLabel(b).width() + u.px(36) + u.px(spacing)
	}
	return width
}

// buttonRow fills r with buttons, one of which may have the focus.
func (f *frame) buttonRow(buttons []render.Button, r image.Rectangle, focus int) {
	gap := f.px(spacing)
	edge := func(i int) int { return r.Min.X + (f.rowWidth(buttons[:i])+gap)*(r.Dx()+gap)/(f.rowWidth(buttons)+gap) }
	for i, b := range buttons {
		f.button(b, image.Rect(edge(i), r.Min.Y, edge(i+1)-gap, r.Max.Y), i == focus)
	}
}

func (f *frame) button(b render.Button, r image.Rectangle, focused bool) {
	fill, ink, area := f.theme.Button, f.theme.OnButton, ButtonArea{r, b.Action}
	if focused {
		fill, ink = f.theme.Accent, f.theme.Card
		f.panel(r.Inset(-f.px(4)), panel{box: box{radius: f.px(11), fill: fade(fill, 0.55), line: float64(f.px(2))}})
	}
	switch {
	case b.Disabled:
		fill, ink, area.Action = fade(fill, 0.4), fade(ink, 0.55), ""
	case r == f.view.Pressed:
		fill, r = mix(fill, black, 0.18), r.Add(image.Pt(0, f.px(1)))
	case r == f.view.Hovered:
		fill = mix(fill, white, 0.14)
	}
	face := panel{box: box{radius: f.px(7), fill: fill}}
	if f.theme.Dark && !b.Disabled {
		face.fill, face.bottom = mix(fill, white, 0.1), mix(fill, black, 0.16)
		face.edge, face.edgeWidth, face.shadow = fade(white, 0.3), f.px(1), f.px(3)
	}
	f.panel(r, face)
	f.writeAround(f.buttonLabel(b).within(r.Dx()-f.px(12)), middle(r), ink)
	f.buttons = append(f.buttons, area)
}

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
	for i, help := range legend {
		f.keys(help.Keys, left)
		f.write(text{help.Does, f.px(14)}, left.Add(image.Pt(f.keysWidth(help.Keys)+f.px(4), 0)), f.theme.Dim)
		left.X += f.legendWidth(legend[i:i+1]) + f.px(margin)
	}
}
