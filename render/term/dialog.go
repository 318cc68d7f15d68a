package term

import (
	"image"
	"image/color"
	"slices"

	"github.com/rivo/uniseg"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/widget"
)

// A cardRow draws one row of a dialog within some columns. A nil one is blank.
type cardRow func(area image.Rectangle, y int)

// A card is a dialog set in rows.
type card struct {
	rows  []cardRow
	width int // of the widest row
}

func (c *card) add(width int, row cardRow) {
	c.rows, c.width = append(c.rows, row), max(c.width, width)
}

// A cardStyle is the colours of a dialog.
type cardStyle struct {
	paper, text, accent color.RGBA
	ornament            glyph // on each side of the title
}

func (d *display) cardStyle(mood render.Mood) cardStyle {
	s := cardStyle{paper: d.theme.Card, text: d.theme.Text, accent: d.theme.Accent}
	festive := d.theme.Auto && d.palette.shades() // a theme that the player chose is kept to
	switch {
	case mood == render.Triumph && festive:
		s = cardStyle{paper: rgb(0x4B2385), text: white, accent: rgb(0xFFD84A)}
	case mood == render.Defeat && festive:
		s = cardStyle{paper: rgb(0x262630), text: rgb(0xE8E4EE), accent: rgb(0xFF5F56)}
	}
	if mood == render.Triumph {
		s.ornament = glyph{"★", "*"}
	}
	return s
}

// drawDialog centres a plain dialog. One that tells how the game went leaves the
// board in view: it stands beside it if it can, and else lies low over its foot.
func (d *display) drawDialog(dialog render.Dialog, l layout) {
	const widest, widestBeside = 58, 28
	style, plain := d.cardStyle(dialog.Mood), dialog.Mood == render.Plain
	if d.palette.depth == trueColor && dialog.Mood != render.Triumph { // with fewer colours, tiles would merge
		d.veil(l.area, black, 0.3*dialog.Reveal)
	}
	side := d.size.X - l.area.Max.X
	if !d.hasPixels() {
		side++ // it may share the board's border
	}
	c := d.setCard(dialog, style, min(side-2, widestBeside), true)
	beside := !plain && l.panel.Empty() && c.width+2 <= side && len(c.rows)+2 <= d.size.Y
	if !beside {
		room := min(d.size.X-4, widest)
		if c = d.setCard(dialog, style, room, plain || l.area.Dy() > 30); len(c.rows)+2 > d.size.Y {
			c = d.setCard(dialog, style, d.size.X-2, false)
		}
	}
	crowded := len(c.rows)+2 > d.size.Y
	heading := c.rows[0]
	if crowded { // the title moves into the border
		c.rows = c.rows[1:]
	}
	if extra := len(c.rows) + 2 - d.size.Y; extra > 0 && len(c.rows) > extra { // the last row has buttons, and stays
		c.rows = slices.Delete(c.rows, len(c.rows)-1-extra, len(c.rows)-1)
	}
	width, height := min(c.width+6, d.size.X), len(c.rows)+2
	area := rect((d.size.X-width)/2, (d.size.Y-height)/2, width, height)
	switch {
	case beside:
		width = min(width, side)
		area = rect(d.size.X-side+min((side-width+1)/2, 3), area.Min.Y, width, height)
	case !plain:
		area = d.widen(rect((l.area.Min.X+l.area.Max.X)/2, max(l.footer.Min.Y-height, 0), 0, height), width)
	}

	d.addButton(area, "")
	d.keepClear(area, widget.Prose)
	rolledUp := round(float64(height/2) * (1 - dialog.Reveal))
	d.within(pixelsOf(rect(area.Min.X, area.Min.Y+rolledUp, width, height-2*rolledUp)), func() {
		d.fill(pixelsOf(area), style.paper)
		d.box(area, d.lines(!plain), pen{ink: style.accent})
		if crowded && heading != nil {
			heading(area, area.Min.Y)
		}
		for i, row := range c.rows {
			if row != nil {
				row(area.Inset(1), area.Min.Y+1+i)
			}
		}
	})
}

// setCard sets a dialog in some columns, with blank rows between its parts if it is airy.
func (d *display) setCard(dialog render.Dialog, style cardStyle, room int, airy bool) card {
	var c card
	space := func() {
		if airy {
			c.add(0, nil)
		}
	}
	paragraph := func(text string, p pen) {
		lines := wrap(text, room)
		if padded := wrap(text, max(room-2, 1)); len(padded) == len(lines) { // clear of the border, if that costs no row
			lines = padded
		}
		for _, line := range lines {
			c.add(widthOf(line), func(area image.Rectangle, y int) { d.center(area, y, line, p) })
		}
	}
	space()
	ornament := d.glyph(style.ornament)
	title := ornament + " " + dialog.Title + " " + ornament
	if widthOf(title) > room {
		title = dialog.Title
	}
	paragraph(title, pen{ink: style.accent}.bold())
	for _, text := range dialog.Text {
		space()
		paragraph(text, pen{ink: style.text})
	}
	if dialog.Field != nil {
		space()
		d.setField(&c, *dialog.Field, style, room)
	}
	if len(dialog.Keys) > 0 {
		space()
		d.setKeys(&c, dialog.Keys, style, room)
	}
	space()
	rows := spread(dialog.Buttons, d.buttonWidth, room, len(dialog.Buttons))
	if rows == nil { // one is too wide
		rows = slices.Collect(slices.Chunk(dialog.Buttons, 1))
	}
	for _, row := range rows {
		d.setButtons(&c, row, dialog.Focus, style)
		dialog.Focus -= len(row)
		space()
	}
	return c
}

// setField adds a line to type in. Its brackets and caret show without colour too.
func (d *display) setField(c *card, field render.TextField, style cardStyle, room int) {
	width, text := min(field.Limit+5, room), field.Text
	for text != "" && widthOf(text) > width-5 { // the end is where the player types
		_, text, _, _ = uniseg.FirstGraphemeClusterInString(text, -1)
	}
	c.add(width, func(area image.Rectangle, y int) {
		x, frame, letters := area.Min.X+(area.Dx()-width)/2, pen{ink: style.accent}, pen{ink: style.text}.bold()
		if field.Selected {
			letters = d.plate(d.palette.inkOn(style.text), style.text)
		}
		d.write(x, y, "[", frame)
		d.write(x+2, y, text, letters)
		d.write(x+2+widthOf(text), y, "_", frame.bold())
		d.write(x+width-1, y, "]", frame)
	})
}

func (d *display) setKeys(c *card, keys []render.KeyHelp, style cardStyle, room int) {
	left, right := 0, 0
	for _, k := range keys {
		left, right = max(left, widthOf(d.keys(k.Keys))+2), max(right, widthOf(k.Does))
	}
	width := min(left+right, room)
	for _, k := range keys {
		c.add(width, func(area image.Rectangle, y int) {
			x := area.Min.X + (area.Dx()-width)/2
			d.write(x, y, truncate(d.keys(k.Keys), width), pen{ink: style.accent}.bold())
			d.write(x+left, y, truncate(k.Does, width-left), pen{ink: style.text})
		})
	}
}

// setButtons adds a row of buttons, of which the one with the focus is lit.
func (d *display) setButtons(c *card, buttons []render.Button, focus int, style cardStyle) {
	width := d.buttonsWidth(buttons)
	c.add(width, func(area image.Rectangle, y int) {
		x := area.Min.X + (area.Dx()-width)/2
		d.keepClear(rect(x, y, width, 1), widget.Essential)
		for i, b := range buttons {
			plate := pen{ink: style.text, paper: style.paper}
			if i == focus {
				plate = d.plate(d.palette.inkOn(style.accent), style.accent)
			} else if d.palette.shades() && !b.Disabled {
				plate.paper = mix(style.paper, style.text, 0.16)
			}
			x = d.drawButton(x, y, b, plate) + 1
		}
	})
}
