package term

import (
	"image"
	"image/color"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/widget"
	"github.com/puzzles/puzzles/render/scene"
)

// A cardRow draws one row of a dialog within some columns. A nil one is blank.
type cardRow func(area image.Rectangle, y int)

// A card is a dialog set in rows.
type card struct {
	heading cardRow // in the border, or nil
	rows    []cardRow
	width   int // of the widest row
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

// A placedCard is a card, and the area of its border.
type placedCard struct {
	card
	area image.Rectangle
}

// cardOver centres a dialog on the screen.
func (d *display) cardOver(dialog render.Dialog) placedCard {
	const widest = 58
	c := d.setCard(dialog, min(d.size.X-4, widest), true)
	if len(c.rows)+2 > d.size.Y {
		c = d.setCard(dialog, d.size.X-2, false)
	}
	if len(c.rows)+2 > d.size.Y && dialog.Title != "" { // the title moves into the border
		c.heading, c.rows = c.rows[0], c.rows[1:]
	}
	if extra := len(c.rows) + 2 - d.size.Y; extra > 0 && len(c.rows) > extra { // the last row has buttons, and stays
		c.rows = slices.Delete(c.rows, len(c.rows)-1-extra, len(c.rows)-1)
	}
	width, height := min(c.width+6, d.size.X), len(c.rows)+2
	return placedCard{c, rect((d.size.X-width)/2, (d.size.Y-height)/2, width, height)}
}

// drawDialog draws a card, which unrolls from its middle.
func (d *display) drawDialog(dialog render.Dialog, c placedCard, l layout) {
	style, area := d.cardStyle(dialog.Mood), c.area
	if d.palette.depth == trueColor && dialog.Place == scene.OverBoards { // with fewer colours, tiles would merge
		d.veil(l.area, black, 0.3*dialog.Reveal)
	}
	d.drawBanner(l.banner)
	d.addButton(area, "")
	d.keepClear(area, widget.Prose)
	rolledUp := round(float64(area.Dy()/2) * (1 - dialog.Reveal))
	d.within(pixelsOf(rect(area.Min.X, area.Min.Y+rolledUp, area.Dx(), area.Dy()-2*rolledUp)), func() {
		d.fill(pixelsOf(area), style.paper)
		d.box(area, d.lines(dialog.Mood != render.Plain), pen{ink: style.accent})
		if c.heading != nil {
			c.heading(area, area.Min.Y)
		}
		for i, row := range c.rows {
			if row != nil {
				row(area.Inset(1), area.Min.Y+1+i)
			}
		}
	})
}

// setCard sets a dialog in some columns, with blank rows between its parts if it is airy.
func (d *display) setCard(dialog render.Dialog, room int, airy bool) card {
	var c card
	style := d.cardStyle(dialog.Mood)
	space := func() {
		if airy && (len(c.rows) == 0 || c.rows[len(c.rows)-1] != nil) {
			c.add(0, nil)
		}
	}
	// Long text reads best against the left edge.
	prose := dialog.Place != scene.OverBoards && widthOf(strings.Join(dialog.Text, "")) > 4*room
	paragraph := func(text string, p pen) {
		lines := wrap(text, room)
		if padded := wrap(text, max(room-2, 1)); len(padded) == len(lines) { // clear of the border, if that costs no row
			lines = padded
		}
		widest := plateSize(lines).X - 2
		for _, line := range lines {
			if prose && p.attrs == 0 {
				line += strings.Repeat(" ", max(widest, room-2)-widthOf(line))
			}
			c.add(widthOf(line), func(area image.Rectangle, y int) { d.center(area, y, line, p) })
		}
	}
	space()
	ornament := d.glyph(style.ornament)
	title := ornament + " " + dialog.Title + " " + ornament
	if widthOf(title) > room || dialog.Stars.Of > 0 {
		title = dialog.Title
	}
	if dialog.Title != "" {
		paragraph(title, pen{ink: style.accent}.bold())
	}
	if dialog.Stars.Of > 0 {
		space()
		d.setStars(&c, dialog, style)
	}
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
	if rows == nil || len(rows) == len(dialog.Buttons) && len(rows) > 1 && dialog.Place != scene.OverBoards {
		d.setChoices(&c, dialog, style, room)
		space()
		return c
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
			x = d.drawButton(x, y, b, d.choicePlate(b, i == focus, style)) + 1
		}
	})
}

func (d *display) choicePlate(b render.Button, focused bool, style cardStyle) pen {
	plate := pen{ink: style.text, paper: style.paper}
	if focused {
		plate = d.plate(d.palette.inkOn(style.accent), style.accent)
	} else if d.palette.shades() && !b.Disabled {
		plate.paper = mix(style.paper, style.text, 0.16)
	}
	return plate
}

// setChoices adds buttons of one width, one below the other, and wraps their labels.
func (d *display) setChoices(c *card, dialog render.Dialog, style cardStyle, room int) {
	width, indent := 0, 0
	for _, b := range dialog.Buttons {
		width, indent = max(width, widthOf(b.Label)), max(indent, d.buttonWidth(render.Button{Key: b.Key}))
	}
	width = min(width+indent, room)
	for i, b := range dialog.Buttons {
		plate := d.choicePlate(b, i == dialog.Focus, style)
		for j, line := range wrap(b.Label, width-indent) {
			part := b
			if j > 0 {
				part.Key = ""
			}
			part.Label = strings.Repeat(" ", indent-d.buttonWidth(render.Button{Key: part.Key})) + line
			part.Label += strings.Repeat(" ", max(width-d.buttonWidth(part), 0))
			c.add(width, func(area image.Rectangle, y int) {
				x := area.Min.X + (area.Dx()-width)/2
				d.keepClear(rect(x, y, width, 1), widget.Essential)
				d.drawButton(x, y, part, plate)
			})
		}
	}
}

var earnedStar, missedStar = glyph{"★", "*"}, glyph{"☆", "."}

// starsOf returns a row of stars, with some gap after each.
func (d *display) starsOf(stars scene.Stars, gap string) string {
	return strings.Repeat(d.glyph(earnedStar)+gap, stars.Earned) + strings.Repeat(d.glyph(missedStar)+gap, max(stars.Of-stars.Earned, 0))
}

// setStars adds a row of stars, which light up one by one.
func (d *display) setStars(c *card, dialog render.Dialog, style cardStyle) {
	dialog.Stars.Earned = int(dialog.Reveal * float64(dialog.Stars.Earned))
	row := strings.TrimSpace(d.starsOf(dialog.Stars, "  "))
	c.add(widthOf(row), func(area image.Rectangle, y int) { d.center(area, y, row, pen{ink: style.accent}.bold()) })
}
