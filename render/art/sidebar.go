package art

import (
	"image"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/widget"
	"github.com/puzzles/puzzles/render/scene"
)

// The room of a sidebar, in units: beside the board, and below it in an upright view.
const sidebarWidth, sidebarHeight = 290, 200

// sidebarPage gives a sidebar its room, and plans the page in the rest.
func (u unit) sidebarPage(whole image.Rectangle, plan func(room image.Rectangle) page) page {
	area, rest := whole.Inset(u.px(margin)), whole
	if whole.Dx() >= whole.Dy() {
		area.Min.X = area.Max.X - u.px(sidebarWidth)
		rest.Max.X = area.Min.X
	} else {
		area.Min.Y = area.Max.Y - u.px(sidebarHeight)
		rest.Max.Y = area.Min.Y
	}
	p := plan(rest)
	if p.sidebar = area; rest.Dy() == whole.Dy() {
		p.sidebar = rectAround(middle(area), area.Dx(), min(area.Dy(), u.px(540)))
	}
	return p
}

// sidebar draws the palette first, where no report moves it, and the report below or beside it.
func (f *frame) sidebar(s scene.Sidebar, area image.Rectangle) {
	gap := f.px(margin)
	room, report := area.Inset(gap), area.Inset(gap)
	upright := area.Dy() > area.Dx()
	if upright {
		room.Max.Y -= room.Dy() * 3 / 10
	} else {
		room.Max.X = middle(area).X
		report.Min.X = room.Max.X + gap
	}
	room.Max.Y -= f.px(nameHeight)
	slots := f.slotsFor(len(s.Palette), room.Size())
	if spare := room.Dy() - slots.size().Y; upright { // the card is no taller than it needs
		area, room, report = inset(area, 0, spare/2), inset(room, 0, spare/2), inset(report, 0, spare/2)
	}
	f.textCard(area)
	f.buttons = append(f.buttons, ButtonArea{Area: area})
	corner := image.Pt(middle(room).X-slots.size().X/2, room.Min.Y)
	for i, swatch := range s.Palette {
		f.swatch(swatch, slots.at(i).Add(corner), i == s.Chosen)
	}
	caption := image.Pt(middle(room).X, corner.Y+slots.size().Y+f.px(nameHeight/2))
	f.writeAround(text{s.Caption, f.px(17)}.fitted(room.Dx(), f.px(11)), caption, f.theme.Text)
	if upright {
		f.panel(rectAt(image.Pt(report.Min.X, caption.Y+f.px(22)), report.Dx(), f.px(1)), panel{box: box{fill: fade(f.theme.Text, 0.2)}})
		report.Min.Y = caption.Y + f.px(36)
	}

	light := f.theme.Dim
	switch s.Mood {
	case render.Triumph:
		light = rgb(0x30A46C)
	case render.Defeat:
		light = rgb(0xE5484D)
	case render.Plain:
	}
	f.panel(rectAt(report.Min.Add(image.Pt(0, f.px(8))), f.px(14), f.px(14)), panel{box: box{radius: f.px(7), fill: light}})
	f.write(text{s.Title, f.px(22)}.fitted(report.Dx()-f.px(24), f.px(13)), report.Min.Add(image.Pt(f.px(24), f.px(15))), f.theme.Text)
	report.Min.Y += f.px(36)
	f.fitStrips(report, func() []strip { return f.paragraph(text{s.Detail, f.px(16)}, report.Dx(), f.theme.Dim) })
	f.keepClear(area, widget.Tiles)
}

// slots are the places of a palette's swatches, from the origin.
type slots struct {
	columns, rows int
	each          image.Point
}

// slotsFor returns the largest slots of which n fit a room. Each is a square with a strip for a label.
func (u unit) slotsFor(n int, room image.Point) (best slots) {
	for rows := 1; rows <= n; rows++ {
		columns := (n + rows - 1) / rows
		if side := max(min(room.X/columns, room.Y/rows*4/5, u.px(84)), 1); side > best.each.X {
			best = slots{columns, rows, image.Pt(side, side*5/4)}
		}
	}
	return best
}

func (s slots) size() image.Point { return image.Pt(s.columns*s.each.X, s.rows*s.each.Y) }

func (s slots) at(i int) image.Rectangle {
	return rectAt(image.Pt(i%s.columns*s.each.X, i/s.columns*s.each.Y), s.each.X, s.each.Y)
}

func (f *frame) swatch(s scene.Swatch, slot image.Rectangle, chosen bool) {
	side, ink := slot.Dx(), f.theme.Dim
	if chosen {
		f.panel(slot, panel{box: box{radius: side / 7, fill: f.theme.Text}})
		ink = f.theme.Card
	}
	cell := sharpCell(max(side*4/5, 1), s.Picture.PictureSide)
	picture := rectAround(slot.Min.Add(image.Pt(side/2, side/2)), cell, cell)
	f.board(s.Picture, BoardArea{Cells: picture, Cell: cell})
	f.writeAround(text{s.Label, min(side*3/10+1, f.px(17))}, image.Pt(middle(slot).X, slot.Max.Y-side/6), ink)
	f.buttons = append(f.buttons, ButtonArea{slot, s.Action})
}
