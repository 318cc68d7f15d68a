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
	gap, rim, size := f.px(margin), f.px(frameWidth), s.Palette.Size
	room, report := area.Inset(gap), area.Inset(gap)
	upright := area.Dy() > area.Dx()
	if upright {
		room.Max.Y -= room.Dy() * 3 / 10
	} else {
		room.Max.X = middle(area).X
		report.Min.X = room.Max.X + gap
	}
	cell := max(min((room.Dx()-2*rim)/size.W, (room.Dy()-2*rim-f.px(nameHeight))/size.H, f.px(76)), 1)
	cell = sharpCell(cell, s.Palette.Grain)
	rim = f.rimOf(s.Palette, cell)
	if spare := room.Dy() - size.H*cell - 2*rim - f.px(nameHeight); upright { // the card is no taller than it needs
		area, room, report = inset(area, 0, spare/2), inset(room, 0, spare/2), inset(report, 0, spare/2)
	}
	f.sheet(area)
	f.buttons = append(f.buttons, ButtonArea{Area: area})
	cells := rectAt(image.Pt(middle(room).X-size.W*cell/2, room.Min.Y+rim), size.W*cell, size.H*cell)
	f.board(s.Palette, BoardArea{Cells: cells, Cell: cell, rim: rim})
	for i, action := range s.Actions {
		f.buttons = append(f.buttons, ButtonArea{rectAt(cells.Min.Add(image.Pt(i%size.W, i/size.W).Mul(cell)), cell, cell), action})
	}
	caption := image.Pt(middle(room).X, cells.Max.Y+rim+f.px(20))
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
	f.fill(report, func() []strip { return f.paragraph(text{s.Detail, f.px(16)}, report.Dx(), f.theme.Dim) })
	f.keepClear(area, widget.Tiles)
}
