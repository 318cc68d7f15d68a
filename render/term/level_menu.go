package term

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/widget"
)

// The least size of a card in a menu's grid, with its border.
const cardColumns, cardRows = 20, 7

// gridColumns returns how many cards go in a row of a menu, or 0 if a list suits it better.
func gridColumns(menu image.Point) int {
	if menu.X < 2*cardColumns || menu.Y <= 2*cardRows {
		return 0
	}
	if menu.Y > 4*cardRows { // the cards grow in both directions
		return max(menu.X/(cardColumns+4), 2)
	}
	return menu.X / cardColumns
}

// drawGrid draws the title, the rows of cards around the focus, and the summary of that one.
func (d *display) drawGrid(s render.Scene, l layout) {
	menu, area := s.Menu, l.menu
	area.Max.Y-- // for the summary
	rows := (len(menu.Items) + l.columns - 1) / l.columns
	shown := min(area.Dy()/cardRows, 3)
	size := image.Pt(area.Dx()/l.columns, area.Dy()/shown)
	d.frame.Menu = widget.Menu{Area: area, Pitch: size.Y / 2, Columns: l.columns}
	d.addButton(area, "")
	d.write(area.Min.X+1, l.header.Min.Y, truncate(d.fullTitle(s), area.Dx()-10), d.titlePen())

	d.scroll = widget.Scroll(d.scroll, menu.Focus/l.columns, rows, 1, shown, 1)
	first := d.scroll * l.columns
	corner := area.Min.Add(area.Size().Sub(image.Pt(min(l.columns, len(menu.Items))*size.X, min(rows, shown)*size.Y)).Div(2))
	for i := first; i < min(first+shown*l.columns, len(menu.Items)); i++ {
		r := rect(corner.X+i%l.columns*size.X, corner.Y+(i-first)/l.columns*size.Y, size.X, size.Y)
		d.drawLevel(menu.Items[i], i+1, r, i == menu.Focus)
	}
	if d.scroll > 0 {
		d.write(area.Max.X-7, l.header.Min.Y, d.keys("↑ more"), d.onPage(d.theme.Accent))
	}
	if d.scroll+shown < rows {
		d.write(area.Max.X-7, area.Max.Y, d.keys("↓ more"), d.onPage(d.theme.Accent))
	}
	if menu.Focus >= 0 && menu.Focus < len(menu.Items) {
		item := menu.Items[menu.Focus]
		x := d.write(area.Min.X+1, area.Max.Y, truncate(item.Title, area.Dx()/2), d.titlePen())
		x = d.write(x+2, area.Max.Y, truncate(item.Summary, area.Max.X-x-10), d.onPage(d.theme.Text))
		d.keepClear(image.Rect(area.Min.X, area.Max.Y, x, area.Max.Y+1), widget.Essential)
	}
}

// drawCard draws a blank card with a title in its border.
func (d *display) drawCard(title string, r image.Rectangle, focused, locked bool) {
	edge, name := d.lesserPen(), d.onPage(d.theme.Text)
	if !d.theme.Auto {
		d.fill(pixelsOf(r.Inset(1)), d.theme.Card)
	}
	switch {
	case focused:
		edge, name = d.inColor(d.theme.Accent), d.plate(d.palette.inkOn(d.theme.Accent), d.theme.Accent).bold()
	case locked:
		name = edge
	}
	d.box(r, d.lines(focused), edge)
	d.write(r.Min.X+1, r.Min.Y, " "+truncate(title, r.Dx()-4)+" ", name)
}

// drawLevel draws a card: a picture in a border that bears its name and its result.
func (d *display) drawLevel(item render.MenuItem, number int, r image.Rectangle, focused bool) {
	title := item.Title
	if !strings.HasSuffix(title, " "+strconv.Itoa(number)) {
		title = fmt.Sprint(number, " ", title)
	}
	d.drawCard(title, r, focused, item.Locked)
	d.addButton(r, item.Action)
	if item.Locked {
		d.center(r, middleRow(r), d.levelStatus(item), d.lesserPen())
		return
	}
	if item.Picture != nil {
		d.drawThumbnail(*item.Picture, r.Inset(1))
	}
	x := r.Min.X + 1
	if standing := d.levelStatus(item); standing != "" {
		ink := d.lesserPen()
		if item.Done {
			ink = d.titlePen()
		}
		x = d.write(x, r.Max.Y-1, " "+standing+" ", ink)
	}
	if item.Note != "" {
		note := " " + shorten(item.Note, r.Max.X-x-3) + " "
		d.write(r.Max.X-1-widthOf(note), r.Max.Y-1, note, d.onPage(d.theme.Text))
	}
}

// levelStatus says in a few characters how far the player has come with a level.
func (d *display) levelStatus(item render.MenuItem) string {
	if item.Locked {
		return "Locked"
	}
	stars := d.starsOf(item.Stars, "")
	if item.Done && item.Stars.Earned == 0 {
		return stars + d.glyph(glyph{"✓", "Won"})
	}
	return stars
}
