package art

import (
	"image"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/widget"
)

// titlePage plans a title screen: a large title above the first board and a card. Short of room, the board goes.
func (f *frame) titlePage(s render.Scene, usual page, room image.Rectangle) (page, placedCard) {
	d := *s.Dialog
	d.Title = ""
	room = f.inside(room)
	room = rectAround(middle(room), min(room.Dx(), f.px(900)), min(room.Dy(), f.px(780)))
	banner := rectAt(room.Min, room.Dx(), min(room.Dy()/5, f.px(140)))
	room.Min.Y = banner.Max.Y
	bare := page{unit: f.unit, console: usual.console}
	bare.boardsArea = rectAround(middle(room), min(room.Dx(), f.px(420)), min(room.Dy(), f.px(380)))
	best := f.divide(s.Boards[:1], d, bare, room)
	if best.merit == 0 {
		bare.boardsArea = room
		return bare, f.cardOver(*s.Dialog, bare)
	}
	p, c := best.page, best.card
	group := p.boardsArea.Union(c.area)
	by := middle(room).Sub(middle(group))
	p.boardsArea, p.boards[0].Cells, c.area = p.boardsArea.Add(by), p.boards[0].Cells.Add(by), c.area.Add(by)
	p.banner = banner.Add(image.Pt(0, (room.Dy()-group.Dy())/3))
	return p, c
}

// banner draws a title as large as it fits, in two lines if it is long.
func (f *frame) banner(title string, r image.Rectangle) {
	f.keepClear(r, widget.Decoration)
	r = inset(r, f.px(margin), 0)
	lines := []text{text{title, r.Dy() * 6 / 10}.within(r.Dx())}
	for size := r.Dy() * 38 / 100; size > lines[0].size; size -= max(size/16, 1) {
		if wrapped := (text{title, size}).wrap(r.Dx()); len(wrapped) == 2 && wrapped[0].string+" "+wrapped[1].string == title {
			lines = wrapped
		}
	}
	for i, line := range lines {
		left := middle(r).Add(image.Pt(-line.width()/2, (2*i+1-len(lines))*line.size*55/100))
		if f.glossy() {
			f.title(line, left)
		} else {
			f.writeOnPage(line, left, f.theme.Accent)
		}
	}
}
