package term

import (
	"image"
	"strings"

	"github.com/puzzles/puzzles/grid"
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

	g := measure(s.Palette, 1, d.hasPixels())
	for rows := 2; rows <= min(max(d.boards[0].rows(), 2), 4); rows++ {
		if larger := measure(s.Palette, rows, d.hasPixels()); larger.area.Dx() <= inner.Dx()+2 && larger.area.Dy() <= inner.Dy()-reportRows {
			g = larger
		}
	}
	g = g.moved(image.Pt(inner.Min.X+(inner.Dx()-g.area.Dx())/2, inner.Min.Y))
	d.within(pixelsOf(area.Inset(1)), func() { d.drawPalette(s.Palette, g) })
	for i, action := range s.Actions {
		d.addButton(charactersOf(g.cell(grid.Pt(i%s.Palette.Size.W, i/s.Palette.Size.W))).Intersect(area), action)
	}
	y := g.area.Max.Y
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

// drawPalette puts the chosen cell between pointers, which show on any tile.
func (d *display) drawPalette(b render.Board, g geometry) {
	marks := b.Marks
	b.Marks = nil
	d.drawBoard(b, g)
	ink := d.plate(d.theme.Card, d.theme.Text).bold()
	for _, m := range marks {
		cell := charactersOf(g.cell(m.At))
		left, right, y := cell.Min.X-1, cell.Max.X, middleRow(cell)
		d.write(left, y, d.glyph(glyph{"»", ">"}), ink)
		d.write(right, y, d.glyph(glyph{"«", "<"}), ink)
	}
}
