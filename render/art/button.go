package art

import (
	"image"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/widget"
)

// widestLabel is the most room, in units, that a label takes from others in its row.
const widestLabel = 150

func (u unit) buttonLabel(b render.Button) text { return text{b.Label, u.px(16)} }

// rowWidth returns the width that buttons would like, side by side.
func (u unit) rowWidth(buttons []render.Button) int {
	width := -u.px(spacing)
	for _, b := range buttons {
		width += u.buttonLabel(b).width() + u.px(36) + u.px(spacing)
	}
	return width
}

// buttonRows fills r with some rows of buttons.
func (f *frame) buttonRows(buttons []render.Button, r image.Rectangle, rows int) {
	for i, row := range f.tiling(r, rows, rows) {
		from, to := evenPart(len(buttons), rows, i)
		f.buttonRow(buttons[from:to], row, -1)
	}
}

// buttonRow fills r with buttons, one of which may have the focus. Each gets room
// by the length of its label, so that all labels can be of one size.
func (f *frame) buttonRow(buttons []render.Button, r image.Rectangle, focus int) {
	if len(buttons) == 0 {
		return
	}
	f.keepClear(r.Inset(-f.px(2)), widget.Essential)
	gap, padding := f.px(spacing), f.px(14)
	widths, total := make([]int, len(buttons)), 0
	for i, b := range buttons {
		widths[i] = min(max(f.buttonLabel(b).width(), f.px(30)), f.px(widestLabel))
		total += widths[i]
	}
	room := max(r.Dx()+gap-len(buttons)*(gap+padding), 1)
	for i, b := range buttons { // a long label has the first claim on what is spare
		more := max(min(f.buttonLabel(b).width()-widths[i], room-total), 0)
		widths[i], total = widths[i]+more, total+more
	}
	spare, left := max(room-total, 0), r.Min.X
	for i, b := range buttons {
		right := left + widths[i]*min(room, total)/total + spare/len(buttons) + padding
		if i == len(buttons)-1 {
			right = r.Max.X
		}
		label := text{b.Label, max(f.px(16)*min(room, total)/total, f.px(11))}
		lines := []text{label.fitted(right-left-f.px(6), f.px(10))}
		if b.ShowsKey && b.Key != "" {
			lines = append(lines, text{b.Key, f.px(11)})
		} else {
			lines = label.inTwoLines(right-left-f.px(6), f.px(11), f.px(9))
		}
		f.button(b, image.Rect(left, r.Min.Y, right, r.Max.Y), i == focus || b.Hinted, lines...)
		left = right + gap
	}
}

func (f *frame) button(b render.Button, r image.Rectangle, focused bool, label ...text) {
	fill, ink, area := f.theme.Button, f.theme.OnButton, ButtonArea{r, b.Action}
	if focused {
		fill, ink = f.theme.Accent, f.theme.Card
		f.panel(r.Inset(-f.px(4)), panel{box: box{radius: f.px(11), fill: fade(fill, 0.55), line: float64(f.px(2))}})
	}
	switch {
	case b.Disabled:
		fill, ink, area.Action = mix(fill, f.theme.Page, 0.82), mix(f.theme.Text, f.theme.Page, 0.52), ""
	case r == f.view.Pressed:
		fill, r = mix(fill, black, 0.18), r.Add(image.Pt(0, f.px(1)))
	case r == f.view.Hovered:
		fill = mix(fill, white, 0.14)
	}
	face := panel{box: box{radius: f.px(7), fill: fill}}
	if f.glossy() && !b.Disabled {
		face.fill, face.bottom = mix(fill, white, 0.1), mix(fill, black, 0.16)
		face.edge, face.edgeWidth, face.shadow = fade(white, 0.3), f.px(1), f.px(3)
	}
	f.panel(r, face)
	for i, line := range label {
		f.writeAround(line, lineMiddle(r, i, len(label), line.size), ink)
	}
	f.buttons = append(f.buttons, area)
}
