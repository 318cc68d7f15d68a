package term

import (
	"fmt"
	"image"
	"strings"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/scene"
)

// arrangeSidebar lays a scene out with its sidebar on the right, if both fit.
func arrangeSidebar(s render.Scene, screen image.Point, pixels bool) (layout, bool) {
	const leastHeight, mostHeight = 14, 30
	width := min(max(screen.X/4, 30), 42)
	l, rows := arrangeBoards(s, screen, screen.X-width-1, pixels)
	fits := rows > 0
	if !fits {
		l, fits = arrangeNarrow(s, screen, screen.X-width-1)
	}
	if !fits || screen.Y-l.header.Dy()-l.footer.Dy() < leastHeight {
		return layout{}, false
	}
	// The bars keep their places, whatever the size of the board.
	l.header, l.footer = l.header.Sub(l.header.Min), l.footer.Add(image.Pt(0, screen.Y-l.footer.Max.Y))
	if l.footer.Dy() < 3 && l.footer.Min.Y-l.header.Max.Y > max(l.area.Dy(), leastHeight) { // a row for the legend
		l.footer.Min.Y--
	}
	room := l.footer.Min.Y - l.header.Max.Y
	l.shift(image.Pt(0, l.header.Max.Y+(room-l.area.Dy())/2-l.area.Min.Y))
	height := min(room, mostHeight)
	l.sidebar, l.roomy = rect(screen.X-width, l.header.Max.Y+(room-height)/2, width, height), false
	return l, true
}

// drawSidebar draws the palette at the top, where no report moves it, and the report below.
func (d *display) drawSidebar(s scene.Sidebar, area image.Rectangle) {
	const reportRows = 6
	d.addButton(area, "")
	d.fill(pixelsOf(area), d.theme.Card)
	d.box(area, d.lines(false), pen{ink: d.theme.Dim})
	inner := rect(area.Min.X+2, area.Min.Y+1, area.Dx()-4, area.Dy()-2)

	y := d.drawSwatches(s, rect(inner.Min.X, inner.Min.Y, inner.Dx(), inner.Dy()-reportRows))
	line := func(text string, ink pen) {
		if y < inner.Max.Y {
			d.center(inner, y, truncate(text, inner.Dx()), ink)
		}
		y++
	}
	line(s.Caption, pen{ink: d.theme.Text})
	line(strings.Repeat(d.glyph(glyph{"─", "-"}), inner.Dx()), pen{ink: d.theme.Dim})
	title := pen{ink: d.theme.Accent}
	switch s.Mood {
	case scene.Triumph:
		title.ink = standOut(basicColors[2], d.theme.Card)
	case scene.Defeat:
		title.ink = standOut(basicColors[1], d.theme.Card)
	case scene.Plain:
	}
	line(s.Title, title.bold())
	for _, text := range wrap(s.Detail, inner.Dx()) {
		line(text, pen{ink: d.theme.Text})
	}
}

// drawSwatches draws the swatches as large as fits, each below its label, and returns the row below them.
// If even the smallest do not all fit, it shows the page that has the chosen one, and above it a button for the next.
func (d *display) drawSwatches(s scene.Sidebar, room image.Rectangle) int {
	var g geometry
	var picture image.Rectangle // the characters that a swatch touches
	var slot, fit image.Point
	for rows := min(max(d.boards[0].rows(), 2), 4); rows > 0 && fit.X*fit.Y < len(s.Palette); rows-- {
		g = measure(s.Palette[0].Picture, rows, d.hasPixels())
		picture = image.Rectangle{g.tiles().Min.Div(2), g.tiles().Max.Add(image.Pt(1, 1)).Div(2)}
		slot = image.Pt(max(picture.Dx(), len("[x]"))+1, picture.Dy()+1)
		fit = image.Pt(max((room.Dx()+1)/slot.X, 1), max(room.Dy()/slot.Y, 1))
	}
	page := fit.X * fit.Y
	first, lines := s.Chosen/page*page, min((len(s.Palette)+fit.X-1)/fit.X, fit.Y)
	columns := min((len(s.Palette)+lines-1)/lines, fit.X)
	left := room.Min.X + (room.Dx()+1-columns*slot.X)/2
	for i, swatch := range s.Palette[first:min(first+page, len(s.Palette))] {
		area := rect(left+i%columns*slot.X, room.Min.Y+i/columns*slot.Y, slot.X-1, slot.Y)
		at := g.moved(area.Min.Sub(picture.Min).Add(image.Pt((area.Dx()-picture.Dx())/2, 1)))
		d.within(at.tiles(), func() { d.drawBoard(swatch.Picture, at) })
		label, ink := swatch.Label, pen{ink: d.theme.Dim}
		if first+i == s.Chosen {
			label, ink = "["+label+"]", d.plate(d.theme.Card, d.theme.Text).bold()
		}
		d.center(area, area.Min.Y, label, ink)
		d.addButton(area, swatch.Action)
	}
	if pages := (len(s.Palette) + page - 1) / page; pages > 1 {
		label := fmt.Sprintf(" %d/%d More ", first/page+1, pages)
		button := rect(room.Max.X-len(label), room.Min.Y-1, len(label), 1)
		d.center(button, button.Min.Y, label, d.plate(d.theme.Card, d.theme.Text))
		d.addButton(button, s.Palette[(first/page+1)%pages*page].Action)
	}
	return room.Min.Y + lines*slot.Y
}
