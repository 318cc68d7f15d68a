package term

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"sort"
	"strings"

	"github.com/gdamore/tcell/v2"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/widget"
)

// onPage returns a pen for text around the boards. On the terminal's own
// background only its own foreground is sure to be legible.
func (d *display) onPage(ink color.RGBA) pen {
	if d.theme.Auto {
		return pen{}
	}
	if d.theme.Backdrop.Busy {
		return pen{ink: ink, paper: d.theme.Page}
	}
	return pen{ink: ink}
}

// plate returns a pen for text on a background of its own, with colour or without.
func (d *display) plate(ink, paper color.RGBA) pen {
	if d.palette.depth == noColor {
		return pen{attrs: tcell.AttrReverse}
	}
	return pen{ink: ink, paper: paper}
}

// pad gives a plate half a row more above and below.
func (d *display) pad(area image.Rectangle, paper color.RGBA) {
	if r := pixelsOf(area); d.hasPixels() {
		d.fill(rect(r.Min.X, r.Min.Y-1, r.Dx(), r.Dy()+2), paper)
	}
}

// widen returns r with at least some width, about the same middle as far as the screen allows.
func (d *display) widen(r image.Rectangle, width int) image.Rectangle {
	if width = min(width, d.size.X); r.Dx() >= width {
		return r
	}
	return rect(min(max(r.Min.X-(width-r.Dx())/2, 0), d.size.X-width), r.Min.Y, width, r.Dy())
}

// spread deals items into the fewest rows of some columns, evenly and with a column
// between neighbours. It returns nil if that takes more than some rows.
func spread[T any](items []T, width func(T) int, columns, mostRows int) [][]T {
	deal := func(columns int) (rows [][]T) {
		used := 0
		for _, item := range items {
			if used += 1 + width(item); rows == nil || used > columns {
				rows, used = append(rows, nil), width(item)
			}
			rows[len(rows)-1] = append(rows[len(rows)-1], item)
		}
		return rows
	}
	rows := deal(columns)
	if len(rows) > mostRows || slices.ContainsFunc(items, func(item T) bool { return width(item) > columns }) {
		return nil
	}
	if n := len(rows); n > 1 {
		return deal(sort.Search(columns, func(narrower int) bool { return len(deal(narrower)) <= n }))
	}
	return rows
}

// rowWidth returns the columns that items take, with one between neighbours.
func rowWidth[T any](items []T, width func(T) int) int {
	total := max(len(items)-1, 0)
	for _, item := range items {
		total += width(item)
	}
	return total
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
			if b.Disabled { // with no plate at all, which shows in any colours
				plate = d.aside()
			} else if l.roomy && lone {
				d.pad(rect(x, y, d.buttonWidth(b), 1), d.theme.Button)
			}
			x = d.drawButton(x, y, b, plate) + 1
		}
	}
}

func (d *display) buttonWidth(b render.Button) int {
	if b.Key == "" {
		return widthOf(b.Label) + 2
	}
	return widthOf(d.keys(b.Key)) + widthOf(b.Label) + 3
}

func (d *display) buttonsWidth(buttons []render.Button) int { return rowWidth(buttons, d.buttonWidth) }

// drawButton draws a button that can be clicked, and returns the column after it.
func (d *display) drawButton(x, y int, b render.Button, plate pen) int {
	left, right := " ", " "
	if b.Hinted {
		plate, left, right = d.plate(d.palette.inkOn(d.theme.Accent), d.theme.Accent), ">", "<"
	}
	area, key := rect(x, y, d.buttonWidth(b), 1), plate.bold()
	if b.Disabled {
		plate.attrs |= tcell.AttrDim
		key, b.Action = plate, ""
	} else if plate.paper == d.theme.Button && d.theme.Dark && !d.theme.Styled { // other themes' accents may not show on it
		key.ink = d.theme.Accent
	}
	if b.Key != "" {
		x, left = d.write(x, y, left+d.keys(b.Key), key), " "
	}
	d.addButton(area, b.Action)
	return d.write(x, y, left+b.Label+right, plate)
}

// quitKey names a key that quits from a scene.
func quitKey(scene render.Scene) string {
	typing := scene.Dialog != nil && scene.Dialog.Field != nil
	for _, b := range scene.Buttons {
		if b.Action == render.Quit && b.Key != "" && !typing {
			return b.Key
		}
	}
	return "Ctrl-C"
}

func (d *display) drawTooSmall(need image.Point, quitKey string) {
	lines := slices.Concat(
		wrap("Terminal too small", d.size.X),
		wrap(fmt.Sprintf("Needs %dx%d, has %dx%d", need.X, need.Y, d.size.X, d.size.Y), d.size.X),
		wrap("Enlarge it, or "+d.keys(quitKey)+" to quit", d.size.X),
	)
	for i, line := range lines {
		d.center(image.Rectangle{Max: d.size}, max(d.size.Y-len(lines), 0)/2+i, line, d.onPage(d.theme.Text))
	}
}
