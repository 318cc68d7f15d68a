package term

import (
	"image"
	"slices"
	"strings"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/widget"
)

// drawFooter draws the buttons and the remark, and the legend wherever they leave room for it.
func (d *display) drawFooter(scene render.Scene, l layout) {
	rows := d.fitButtons(scene.Buttons, l.footer.Dy())
	helpWidth := func(k render.KeyHelp) int { return widthOf(d.keys(k.Keys)) + widthOf(k.Does) + 2 }
	help := func(x, y int, k render.KeyHelp) int {
		x = d.write(x, y, d.keys(k.Keys), d.onPage(d.theme.Accent).bold())
		return d.write(x+1, y, k.Does, d.onPage(d.theme.Dim)) + 2
	}
	lone := l.footer.Dy() == 1
	ownRow, taken, block := len(rows) < l.footer.Dy(), 0, 0
	for _, row := range rows {
		block = max(block, d.buttonsWidth(row))
	}
	if !ownRow {
		taken = block + 1
	}
	if ownRow && scene.Remark != "" && widthOf(scene.Remark)+2 <= d.size.X { // it takes the legend's place
		scene.Legend, l.footer.Min.Y = nil, l.footer.Min.Y+1
	}
	defer d.drawRemark(scene.Remark, l) // over the buttons' padding
	legend := scene.Legend
	for len(legend) > 0 && rowWidth(legend, helpWidth)+taken > d.size.X {
		legend = legend[:len(legend)-1]
	}
	tooWide := func(k render.KeyHelp) bool { return helpWidth(k) > l.area.Min.X }
	if len(legend) < len(scene.Legend) && !slices.ContainsFunc(scene.Legend, tooWide) {
		legend = nil
		for i, k := range scene.Legend { // in the margin
			y := l.area.Max.Y - len(scene.Legend) + i
			d.keepClear(rect(0, y, help(0, y, k)-2, 1), widget.Essential)
		}
	}
	middled := func(width int) int { return d.widen(rect((l.area.Min.X+l.area.Max.X)/2, 0, 0, 1), width).Min.X }
	shared := d.widen(l.area, rowWidth(legend, helpWidth)+taken)
	x := shared.Min.X
	if ownRow {
		x = middled(rowWidth(legend, helpWidth) - 1)
	}
	for _, k := range legend {
		x = help(x, l.footer.Min.Y, k)
	}
	for i, row := range rows {
		x, y := middled(block), l.footer.Max.Y-len(rows)+i
		if !ownRow && len(legend) > 0 {
			x = shared.Max.X - block
		}
		for _, b := range row {
			plate := d.plate(d.theme.OnButton, d.theme.Button)
			switch {
			case b.Disabled: // with no plate at all, which shows in any colours
				plate = d.lesserPen()
			case i < len(rows)-1: // or its plate would merge with the one below
				plate.attrs |= underlined
			case l.roomy && lone:
				d.pad(rect(x, y, d.buttonWidth(b), 1), d.theme.Button)
			}
			x = d.drawButton(x, y, b, plate) + 1
		}
	}
}

// fitButtons deals buttons into rows. Short of room it shortens their labels, and only then shows fewer.
func (d *display) fitButtons(buttons []render.Button, mostRows int) [][]render.Button {
	const longest, shortest = 20, 6
	buttons = slices.Clone(buttons)
	for room := longest; room >= shortest; room-- {
		for i, b := range buttons {
			buttons[i].Label = shorten(b.Label, room)
		}
		if rows := spread(buttons, d.buttonWidth, d.size.X, mostRows); rows != nil {
			return d.inColumns(rows)
		}
	}
	for most := len(buttons) - 1; most >= 2; most-- {
		if rows := spread(render.Fewer(buttons, most), d.buttonWidth, d.size.X, mostRows); rows != nil {
			return rows
		}
	}
	return nil
}

// inColumns widens buttons so that their rows line up, if that takes little more room.
func (d *display) inColumns(rows [][]render.Button) [][]render.Button {
	var widths []int
	widest := 0
	for _, row := range rows {
		widths, widest = append(widths, make([]int, max(len(row)-len(widths), 0))...), max(widest, d.buttonsWidth(row))
		for i, b := range row {
			widths[i] = max(widths[i], d.buttonWidth(b))
		}
	}
	if rowWidth(widths, func(w int) int { return w }) > min(widest+buttonColumns, d.size.X) {
		return rows
	}
	for _, row := range rows {
		for i, b := range row {
			row[i].Label += strings.Repeat(" ", widths[i]-d.buttonWidth(b))
		}
	}
	return rows
}

// widen returns r with at least some width, about the same middle as far as the screen allows.
func (d *display) widen(r image.Rectangle, width int) image.Rectangle {
	if width = min(width, d.size.X); r.Dx() >= width {
		return r
	}
	return rect(min(max(r.Min.X-(width-r.Dx())/2, 0), d.size.X-width), r.Min.Y, width, r.Dy())
}
