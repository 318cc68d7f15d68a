package term

import (
	"fmt"
	"image"
	"image/color"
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
		d.write(x+2, area.Max.Y, truncate(item.Summary, area.Max.X-x-10), d.onPage(d.theme.Text))
	}
}

// drawCard draws a blank card with a title in its border.
func (d *display) drawCard(title string, r image.Rectangle, focused, locked bool) {
	edge, name := d.aside(), d.onPage(d.theme.Text)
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
		d.center(r, middleRow(r), d.standing(item), d.aside())
		return
	}
	if item.Picture != nil {
		d.drawThumbnail(*item.Picture, r.Inset(1))
	}
	x := r.Min.X + 1
	if standing := d.standing(item); standing != "" {
		ink := d.aside()
		if item.Done {
			ink = d.inColor(d.theme.Accent)
		}
		x = d.write(x, r.Max.Y-1, " "+standing+" ", ink)
	}
	if item.Note != "" {
		note := " " + shorten(item.Note, r.Max.X-x-3) + " "
		d.write(r.Max.X-1-widthOf(note), r.Max.Y-1, note, d.onPage(d.theme.Text))
	}
}

// inColor returns a pen for a line or a symbol, which unlike text is coloured on the terminal's own background too.
func (d *display) inColor(ink color.RGBA) pen {
	p := d.onPage(ink).bold()
	p.ink = ink
	return p
}

// standing says in a few characters how far the player has come with a level.
func (d *display) standing(item render.MenuItem) string {
	if item.Locked {
		return "Locked"
	}
	stars := d.starsOf(item.Stars, "")
	if item.Done && item.Stars.Earned == 0 {
		return stars + d.glyph(glyph{"✓", "Won"})
	}
	return stars
}

// A speck is a cell of a thumbnail, with colour and without.
type speck struct {
	paint color.RGBA
	text  string
}

// specksOf returns a board's cells in reading order.
func (d *display) specksOf(b render.Board) []speck {
	specks := make([]speck, b.Size.Area())
	s := d.newSite(b, geometry{size: b.Size})
	for i, p := range s.plots {
		switch {
		case p.outside, p.wall && s.wallLook.Invisible() && s.wallLook.Shape != "":
		case p.wall:
			specks[i] = speck{d.theme.Wall, d.glyph(wallGlyph)}
		default:
			specks[i] = speck{s.hollow(), d.glyph(emptyGlyph)}
		}
	}
	for layer, sprites := range [][]render.Sprite{b.Floor, b.Items, b.Sprites, b.Covers} {
		for _, sprite := range d.opaque(sprites) {
			if at := sprite.At.Cell(); b.Size.Contains(at) {
				text, _ := cut(d.caption(sprite.Look, 1), 1)
				if text == "" {
					text = d.glyph([]glyph{plateGlyph, blockGlyph}[min(layer, 1)])
				}
				specks[at.Y*b.Size.W+at.X] = speck{d.palette.claim(sprite.Look.Color), text}
			}
		}
	}
	return specks
}

// drawThumbnail draws a board in the middle of some columns and rows, with a colour or a character for each cell.
func (d *display) drawThumbnail(b render.Board, room image.Rectangle) {
	specks, w, h := d.specksOf(b), b.Size.W, b.Size.H
	if !d.hasPixels() || !d.palette.shades() {
		size, pitch := image.Pt(min(w, room.Dx()), min(h, room.Dy())), min(max(room.Dx()/w, 1), 2)
		corner := room.Min.Add(room.Size().Sub(image.Pt(size.X*pitch, size.Y)).Div(2))
		for i := range size.X * size.Y {
			x, y := i%size.X, i/size.X
			d.write(corner.X+x*pitch, corner.Y+y, specks[y*h/size.Y*w+x*w/size.X].text, d.onPage(d.theme.Text))
		}
		return
	}
	// A dot is a column wide and half a row high, which is square.
	dots := image.Pt(room.Dx(), 2*room.Dy())
	scale := min(float64(dots.X)/float64(w), float64(dots.Y)/float64(h))
	if whole := float64(int(scale)); whole >= 0.75*scale { // its cells are then all one size
		scale = whole
	}
	size := image.Pt(max(round(scale*float64(w)), 1), max(round(scale*float64(h)), 1))
	corner := image.Pt(room.Min.X, 2*room.Min.Y).Add(dots.Sub(size).Div(2))
	for i := range size.X * size.Y {
		x, y := i%size.X, i/size.X
		if paint := specks[(2*y+1)*h/(2*size.Y)*w+(2*x+1)*w/(2*size.X)].paint; paint != unpainted {
			d.fill(rect(2*(corner.X+x), corner.Y+y, 2, 1), paint)
		}
	}
}
