package art

import (
	"image"
	"slices"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/widget"
	"github.com/puzzles/puzzles/render/scene"
)

// choices puts a dialog's buttons in one row if they fit, else one below the other or, if they are many, in pairs.
func (f *frame) choices(d render.Dialog, width int) []strip {
	if d.Place != scene.OverBoards {
		return f.packedChoices(d, width)
	}
	perRow := 1
	if f.rowWidth(d.Buttons) <= width {
		perRow = len(d.Buttons)
	} else if len(d.Buttons) > 4 {
		perRow = 2
	}
	var strips []strip
	for i := 0; i < len(d.Buttons); i += perRow {
		strips = append(strips, strip{height: f.px(10)}, strip{f.px(buttonHeight + 2), func(r image.Rectangle) {
			f.buttonRow(d.Buttons[i:min(i+perRow, len(d.Buttons))], r, d.Focus-i)
		}})
	}
	return strips
}

// packedChoices puts a dialog's buttons in the fewest rows that show their labels whole.
func (f *frame) packedChoices(d render.Dialog, width int) (strips []strip) {
	n := len(d.Buttons)
	long := slices.ContainsFunc(d.Buttons, func(b render.Button) bool { return f.buttonLabel(b).width() > f.px(widestLabel) })
	fits := func(rows int) bool {
		for i := range rows {
			if from, to := evenPart(n, rows, i); f.rowWidth(d.Buttons[from:to])-(to-from)*f.px(16) > width {
				return false
			}
		}
		return true
	}
	rows := min(n, 1)
	for rows < n && (long || !fits(rows)) {
		rows++
	}
	for i := range rows {
		from, to := evenPart(n, rows, i)
		row := strip{f.px(buttonHeight), func(r image.Rectangle) {
			f.buttonRow(d.Buttons[from:to], r, d.Focus-from)
		}}
		switch {
		case long:
			row = f.longChoice(d.Buttons[i], i == d.Focus, width)
		case n == 1:
			row.draw = func(r image.Rectangle) {
				f.buttonRow(d.Buttons, rectAround(middle(r), min(r.Dx(), f.px(200)), r.Dy()), d.Focus)
			}
		}
		strips = append(strips, strip{height: f.px(spacing)}, row)
	}
	return strips
}

// longChoice sets a button in a row of its own, and wraps its label.
func (f *frame) longChoice(b render.Button, focused bool, width int) strip {
	lines, pitch := text{b.Label, f.px(14)}.wrap(width-f.px(margin)), f.px(17)
	return strip{max(len(lines)*pitch+f.px(spacing), f.px(32)), func(r image.Rectangle) {
		f.keepClear(r, widget.Essential)
		f.button(b, r, focused || b.Hinted, lines...)
	}}
}
