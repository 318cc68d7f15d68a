package term

import (
	"cmp"
	"image"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/widget"
)

// summaryRows are kept for the summary of the item in focus.
const summaryRows = 3

// arrangeMenu puts the list on the left, and the preview on the right if it fits.
func arrangeMenu(scene render.Scene, screen image.Point, pixels bool) layout {
	size := image.Pt(min(screen.X, 124), min(screen.Y, 42))
	if scene.Menu.Search != nil {
		size = image.Pt(min(screen.X, widestPicker), screen.Y)
	}
	page := image.Rectangle{Max: size}.Add(screen.Sub(size).Div(2))
	_, footer := footerRows(scene, screen.X)
	l := layout{
		header: rect(page.Min.X, page.Min.Y, size.X, 1),
		footer: rect(0, page.Max.Y-min(footer, 2), screen.X, min(footer, 2)),
	}
	l.menu = image.Rect(page.Min.X, l.header.Max.Y, page.Max.X, l.footer.Min.Y)
	if scene.Menu.Search != nil {
		l.columns = pickerColumns(l.menu.Size())
	} else if scene.Menu.Grid {
		l.columns = gridColumns(l.menu.Size())
	}
	if size.X >= 60 && l.columns == 0 {
		l.menu.Max.X = page.Min.X + min(size.X*3/8, 38)
		room := image.Rect(l.menu.Max.X+1, l.header.Min.Y, page.Max.X, l.menu.Max.Y-summaryRows)
		for rows := mostRows; rows > 0 && l.boards == nil; rows-- {
			if all, need := measureAll(scene.Boards, rows, pixels, room.Size()); need.X <= room.Dx() && need.Y <= room.Dy() {
				l.boards = all
				l.place(room.Min.Add(room.Size().Sub(need).Div(2)))
			}
		}
	}
	l.area = page
	if scene.Panel != nil {
		left := page.Min.X
		if l.menu.Max.X < page.Max.X { // it leaves the list in view
			left = l.menu.Max.X + 1
		}
		height := panelHeight(*scene.Panel, page.Max.X-left)
		l.panel = rect(left, max(l.footer.Min.Y-height, 0), page.Max.X-left, height)
	}
	return l
}

// drawMenu draws the title, the items around the focus, and the summary of that one.
func (d *display) drawMenu(scene render.Scene, l layout) {
	menu, list := scene.Menu, l.menu
	summary := image.Rect(list.Max.X+1, list.Max.Y-summaryRows, l.area.Max.X, list.Max.Y)
	if list.Max.X == l.area.Max.X { // there is no room beside the list
		summary.Min.X, list.Max.Y = list.Min.X, summary.Min.Y
	}
	d.frame.Menu = widget.Menu{Area: list, Pitch: 1}
	if menu.Grid {
		d.frame.Menu.Columns = 1
	}
	d.write(list.Min.X+2, l.header.Min.Y, truncate(d.fullTitle(scene), l.area.Dx()-2), d.titlePen())
	if !d.theme.Auto { // or else the list would flash light and dark with each preview
		d.fill(pixelsOf(list), d.theme.Card)
	}
	d.box(list, d.lines(false), d.lesserPen())
	d.addButton(list, "")

	inner := list.Inset(1)
	first := widget.Scroll(d.scroll, menu.Focus, len(menu.Items), 1, inner.Dy(), 1)
	d.scroll = first
	shown := menu.Items[first:min(first+inner.Dy(), len(menu.Items))]
	for i, item := range shown {
		d.drawMenuItem(item, rect(inner.Min.X, inner.Min.Y+i, inner.Dx(), 1), first+i == menu.Focus)
	}
	if first > 0 {
		d.center(list, list.Min.Y, d.keys(" ↑ more "), d.onPage(d.theme.Accent))
	}
	if first+len(shown) < len(menu.Items) {
		d.center(list, list.Max.Y-1, d.keys(" ↓ more "), d.onPage(d.theme.Accent))
	}
	if menu.Focus < 0 || menu.Focus >= len(menu.Items) {
		return
	}
	item := menu.Items[menu.Focus]
	lines := wrap(item.Summary, summary.Dx())
	if len(lines) > summaryRows {
		lines[summaryRows-1] = truncate(lines[summaryRows-1]+" "+lines[summaryRows], summary.Dx())
	}
	for i, line := range lines[:min(len(lines), summaryRows)] {
		d.center(summary, summary.Min.Y+i, line, d.onPage(d.theme.Text))
	}
}

func (d *display) drawMenuItem(item render.MenuItem, row image.Rectangle, focused bool) {
	title, note, pointer := d.onPage(d.theme.Text), d.lesserPen(), " "
	if focused {
		note = d.plate(d.palette.inkOn(d.theme.Accent), d.theme.Accent)
		title, pointer = note.bold(), d.glyph(glyph{"▸", ">"})
		d.hatch(row, glyph{" ", " "}, note)
	}
	text := cmp.Or(d.levelStatus(item), item.Note)
	if item.Group != "" {
		text = d.progressOf(item, row.Dx()/2)
	}
	text = truncate(text, row.Dx()/2)
	d.write(row.Min.X, row.Min.Y, pointer+" "+truncate(item.Title, row.Dx()-4-widthOf(text)), title)
	d.write(row.Max.X-1-widthOf(text), row.Min.Y, text, note)
	d.addButton(row, item.Action)
}
