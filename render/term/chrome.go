package term

import (
	"fmt"
	"image"
	"image/color"
	"slices"

	"github.com/gdamore/tcell/v2"

	"github.com/puzzles/puzzles/render"
)

// onPage returns a pen for text around the boards. On the terminal's own
// background only its own foreground is sure to be legible.
func (d *display) onPage(ink color.RGBA) pen {
	if d.theme.Auto {
		return pen{}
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

// pad gives a plate half a row more above and below, where there is room.
func (d *display) pad(area image.Rectangle, paper color.RGBA, l layout) {
	if r := pixelsOf(area); l.roomy && d.hasPixels() {
		d.fill(rect(r.Min.X, r.Min.Y-1, r.Dx(), r.Dy()+2), paper)
	}
}

// drawHeader draws each board's stats above it, and the title in the room that they leave.
func (d *display) drawHeader(scene render.Scene, l layout) {
	title := pen{}
	if d.palette.depth != noColor {
		title = d.onPage(d.theme.Accent)
	}
	if len(scene.Boards) > 1 {
		d.center(l.area, l.title, truncate(scene.Title, d.size.X), title.bold())
		for i, b := range scene.Boards {
			d.drawStats(b.Stats, widen(l.boards[i].area, leastColumns), l)
		}
		return
	}
	for _, b := range scene.Boards {
		need := widthOf(scene.Title) + 1
		for _, s := range b.Stats {
			need += statWidth(s) + 1
		}
		area := widen(l.area, min(max(need, leastColumns), d.size.X))
		left := d.drawStats(b.Stats, area, l)
		d.write(area.Min.X, l.title, truncate(scene.Title, left-1-area.Min.X), title.bold())
	}
}

// widen returns r with at least some width, about the same middle.
func widen(r image.Rectangle, width int) image.Rectangle {
	if r.Dx() >= width {
		return r
	}
	return rect(max(r.Min.X-(width-r.Dx())/2, 0), r.Min.Y, width, r.Dy())
}

func statWidth(s render.Stat) int { return widthOf(s.Label) + widthOf(s.Value) + 3 }

// drawStats draws as many stats as fit against an area's right edge, and returns their first column.
func (d *display) drawStats(stats []render.Stat, area image.Rectangle, l layout) int {
	left := area.Max.X + 1
	for i, s := range stats {
		if i > 0 && left-1-statWidth(s) < area.Min.X {
			stats = stats[:i]
			break
		}
		left -= statWidth(s) + 1
	}
	x, plate := left, d.plate(d.theme.OnButton, d.theme.Button)
	for _, s := range stats {
		d.pad(rect(x, l.stats, statWidth(s), 1), d.theme.Button, l)
		x = d.write(x, l.stats, " "+s.Label+" ", plate)
		x = d.write(x, l.stats, s.Value+" ", plate.bold()) + 1
		if s.Gain != "" {
			d.drawGain(s, left, x, l)
		}
	}
	return left
}

// drawGain lets a gain rise from the stat that ends at a column or, with no row
// above for it, drift away from the stats' first column.
func (d *display) drawGain(s render.Stat, first, end int, l layout) {
	ink := d.onPage(d.theme.Accent).bold()
	if s.GainAge > 0.7 {
		ink.attrs = tcell.AttrDim
	}
	if l.stats >= 2 {
		d.write(end-2-widthOf(s.Gain), max(l.stats-2-int(2*s.GainAge), 0), s.Gain, ink)
	} else {
		d.write(first-1-widthOf(s.Gain)-int(3*s.GainAge), l.stats, s.Gain, ink)
	}
}

// drawFooter draws the legend and the buttons. Short of room it drops the legend
// first, and then the buttons before the last.
func (d *display) drawFooter(scene render.Scene, l layout) {
	legend, buttons := scene.Legend, scene.Buttons
	width := func() int {
		total := d.buttonsWidth(buttons)
		for _, k := range legend {
			total += widthOf(d.keys(k.Keys)) + widthOf(k.Does) + 3
		}
		return total
	}
	for width() > d.size.X && len(legend) > 0 {
		legend = legend[:len(legend)-1]
	}
	for width() > d.size.X && len(buttons) > 1 {
		buttons = slices.Concat(buttons[:len(buttons)-2], buttons[len(buttons)-1:])
	}
	area := l.area
	if width() > area.Dx() {
		area = rect((d.size.X-width())/2, 0, width(), 1)
	}
	x := area.Min.X
	for _, k := range legend {
		x = d.write(x, l.footer, d.keys(k.Keys), d.onPage(d.theme.Accent).bold())
		x = d.write(x+1, l.footer, k.Does, d.onPage(d.theme.Dim)) + 2
	}
	x = area.Max.X - d.buttonsWidth(buttons)
	for _, b := range buttons {
		d.pad(rect(x, l.footer, d.buttonWidth(b), 1), d.theme.Button, l)
		x = d.drawButton(x, l.footer, b, d.plate(d.theme.OnButton, d.theme.Button)) + 1
	}
}

func (d *display) buttonWidth(b render.Button) int {
	if b.Key == "" {
		return widthOf(b.Label) + 2
	}
	return widthOf(d.keys(b.Key)) + widthOf(b.Label) + 3
}

func (d *display) buttonsWidth(buttons []render.Button) int {
	width := max(len(buttons)-1, 0)
	for _, b := range buttons {
		width += d.buttonWidth(b)
	}
	return width
}

// drawButton draws a button that can be clicked, and returns the column after it.
func (d *display) drawButton(x, y int, b render.Button, plate pen) int {
	area, key := rect(x, y, d.buttonWidth(b), 1), plate.bold()
	if b.Disabled {
		plate.attrs |= tcell.AttrDim
		key, b.Action = plate, ""
	} else if plate.paper == d.theme.Button {
		key.ink = mix(plate.ink, rgb(0xFFD84A), 0.8)
	}
	if b.Key != "" {
		x = d.write(x, y, " "+d.keys(b.Key), key)
	}
	d.targets.spots = append(d.targets.spots, spot{area, b.Action})
	return d.write(x, y, " "+b.Label+" ", plate)
}

// drawNotice lays a notice over the rows just above the footer.
func (d *display) drawNotice(notice string, l layout) {
	lines := wrap(notice, d.size.X-2)
	lines = lines[:min(len(lines), 3)]
	for i, line := range lines {
		d.center(l.area, l.footer-len(lines)+i, " "+line+" ", d.plate(d.palette.inkOn(d.theme.Accent), d.theme.Accent).bold())
	}
}

func (d *display) drawTooSmall(need image.Point) {
	lines := slices.Concat(
		wrap("Terminal too small", d.size.X),
		wrap(fmt.Sprintf("Needs %dx%d, has %dx%d", need.X, need.Y, d.size.X, d.size.Y), d.size.X),
		wrap("Enlarge it, or q to quit", d.size.X),
	)
	for i, line := range lines {
		d.center(image.Rectangle{Max: d.size}, max(d.size.Y-len(lines), 0)/2+i, line, d.onPage(d.theme.Text))
	}
}
