package art

import (
	"image"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/widget"
	"github.com/puzzles/puzzles/render/scene"
)

// makeRoom places a scene's dialog, if it has one, and moves the rest out of its way.
// A head or a foot that has to give up its room is empty.
func (f *frame) makeRoom(s render.Scene, usual page) (page, placedCard) {
	if s.Dialog == nil {
		return usual, placedCard{}
	}
	if s.Dialog.Place == scene.OverBoards || s.Menu != nil || len(s.Boards) == 0 {
		return usual, f.cardOver(*s.Dialog, usual)
	}
	room := image.Rectangle{Max: f.view.Size}
	if usual.console.Min.X > room.Dx()/8 {
		room.Max.X = usual.console.Min.X
	} else if !usual.console.Empty() {
		room.Max.Y = usual.console.Min.Y
	}
	if s.Dialog.Place == scene.WholeScreen {
		return f.titlePage(s, usual, room)
	}
	room = room.Inset(f.px(10))
	best := f.divide(s.Boards, *s.Dialog, usual, room)
	headless := usual
	headless.head, headless.lowerHead = image.Rectangle{}, image.Rectangle{}
	// The stats may bear on a question, so they stay unless they cost the boards much.
	if bare := f.divide(s.Boards, *s.Dialog, headless, room); bare.merit > 1.5*best.merit {
		best = bare
	}
	if best.merit == 0 { // on a small phone, smaller letters are better than a hidden board
		usualUnit := f.unit
		f.unit *= 0.85
		best = f.divide(s.Boards, *s.Dialog, headless, room)
		f.unit = usualUnit
	}
	if best.merit == 0 {
		return usual, f.cardOver(*s.Dialog, usual)
	}
	return best.page, best.card
}

// A division is one way to share room between boards and a card.
type division struct {
	page  page
	card  placedCard
	merit float64 // 0 if they do not fit
}

// divide tries a card of several shapes below the boards and to their right. The best
// leaves the cells largest, and then moves them least.
func (f *frame) divide(boards []render.Board, d render.Dialog, usual page, room image.Rectangle) (best division) {
	gap := f.px(clearance)
	try := func(set cardSpacing, width int, below bool) {
		c, rest := f.card(d, set, width, 1), room
		if below {
			rest.Max.Y -= c.size.Y + gap
		} else {
			rest.Max.X -= c.size.X + gap
		}
		p, ok := usual.fittedInto(boards, rest)
		if !ok || c.size.Y > room.Dy() {
			return
		}
		area := rectAt(image.Pt(middle(p.boardsArea).X-width/2, p.boardsArea.Max.Y+gap), width, c.size.Y)
		if !below {
			area = rectAt(image.Pt(p.boardsArea.Union(p.head).Max.X+gap, middle(p.boardsArea).Y-c.size.Y/2), width, c.size.Y)
		}
		if area = movedInside(area, room); p.boardsArea != usual.boardsArea || area.Inset(-gap).Overlaps(p.foot) {
			p.foot = image.Rectangle{}
		}
		moved := middle(p.boardsArea).Sub(middle(usual.boardsArea))
		merit := float64(p.boards[0].Cell) * (1 - 0.1*float64(max(moved.X, -moved.X, moved.Y, -moved.Y))/float64(room.Dx()+room.Dy()))
		if set == tight {
			merit *= 0.8
		}
		if merit > best.merit {
			best = division{p, placedCard{c, area, f.unit}, merit}
		}
	}
	for _, set := range []cardSpacing{snug, tight} {
		try(set, min(max(usual.boardsArea.Dx(), f.px(leastHeader)), f.px(640), room.Dx()), true)
		for _, width := range []float64{320, 250, 420, 520} {
			try(set, f.px(width), false)
		}
	}
	return best
}

// fittedInto returns the page with its boards and head inside some room, if they can still be made out there.
func (p page) fittedInto(boards []render.Board, room image.Rectangle) (page, bool) {
	was, head := p.boardsArea, p.head
	if was.Union(head).In(room) && len(p.boards) > 0 {
		return p, true
	}
	inner := room
	switch {
	case head.Empty():
	case p.sideways:
		inner.Min.X += was.Min.X - head.Min.X
	default:
		inner.Min.Y += was.Min.Y - head.Min.Y
	}
	if min(inner.Dx(), inner.Dy()) < p.px(90) || !p.lowerHead.Empty() || !p.sideways && head.Dx() > room.Dx()*5/4 {
		return p, false
	}
	p.boards = nil
	p.place(boards, movedInside(rectAround(middle(was), min(was.Dx(), inner.Dx()), min(was.Dy(), inner.Dy())), inner), middle(was))
	switch {
	case head.Empty():
	case p.sideways:
		p.head = head.Add(image.Pt(p.boardsArea.Min.X-was.Min.X, 0))
		if !p.head.In(room.Inset(-p.px(margin))) {
			return p, false
		}
	default:
		width := min(head.Dx(), room.Dx(), max(p.boardsArea.Dx(), head.Dx()*9/10))
		p.head = movedInside(rectAt(image.Pt(middle(p.boardsArea).X-width/2, head.Min.Y+p.boardsArea.Min.Y-was.Min.Y), width, head.Dy()), room)
	}
	return p, p.boardsArea.In(inner)
}

// glidingBoards draws the boards and what stands around them, on their way to where a dialog wants them.
func (f *frame) glidingBoards(s render.Scene, p page, glide *widget.Glide) {
	part := 1.0
	if s.Dialog != nil && s.Dialog.Place == scene.BesideBoards {
		part = s.Dialog.Reveal
	}
	canvas := f.canvas
	defer func() { f.canvas = canvas }()
	now := glide.Step(s.ScreenID, p.boardsArea, part)
	if now != p.boardsArea {
		f.canvas = scaledCanvas{canvas, p.boardsArea, now}
	}
	for i, b := range s.Boards {
		f.board(b, p.boards[i])
		f.regions(i, b, p.boards[i])
	}
	if f.canvas = canvas; now != p.boardsArea && p.foot.Empty() {
		f.canvas = scaledCanvas{canvas, p.boardsArea, p.boardsArea.Add(p.headShift(now))}
	}
	f.chrome(s, p)
}

// headShift returns how far the head is from its place while the boards are at another.
func (p *page) headShift(boards image.Rectangle) image.Point {
	if p.sideways {
		return image.Pt(boards.Min.X-p.boardsArea.Min.X, 0)
	}
	return image.Pt(middle(boards).X-middle(p.boardsArea).X, boards.Min.Y-p.boardsArea.Min.Y)
}
