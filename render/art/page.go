package art

import (
	"image"
	"slices"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
)

// Lengths in units.
const (
	margin     = 16
	spacing    = 8
	clearance  = 14 // between the boards and what is above and below them
	boardGap   = 28
	frameWidth = 11
	column     = 164 // to the left and right of a board, in a low view

	titleHeight, nameHeight = 44, 26
	statHeight, lowStat     = 56, 46 // in one row, and in several
	buttonHeight, lowButton = 40, 36
	keyHeight               = 22

	leastHeader, leastTitle = 440, 130 // widths
	leastStat, leastButton  = 76, 62
	panelWidth, panelHeight = 330, 160
)

// A page is the plan of a frame: the boards, and strips above and below them or at
// their sides. It goes by how many stats and buttons there are, never by what they
// say, so that a board stays where it is while a game goes on.
type page struct {
	unit
	boards     []BoardArea
	boardsArea image.Rectangle // around the boards
	room       image.Rectangle // that the boards could fill
	head, foot image.Rectangle // for the title and stats, and for the buttons and legend
	sideways   bool
	folded     bool            // whether the head and the foot share one narrow column
	inner      image.Rectangle // that the head and the foot may widen into, or empty
	lowerHead  image.Rectangle // for the second board's name and stats, if it stands below the first

	titleRow, nameRow    bool // whether those have rows of their own
	statRows, buttonRows int
	mostButtons          int

	console image.Rectangle // for a panel, or empty if it must lie over the boards
	sidebar image.Rectangle
	menu    MenuArea
	summary image.Rectangle // of the menu's item in focus
	banner  image.Rectangle // for the title of a dialog that has the whole view
}

func arrange(scene render.Scene, view View) page {
	scale, whole := view.scale(), image.Rectangle{Max: view.Size}
	short, long := float64(min(whole.Dx(), whole.Dy()))/scale, float64(max(whole.Dx(), whole.Dy()))/scale
	u := unit(scale * max(min(short/400, 0.9), min(short/680, long/740)))
	plan := func(room image.Rectangle) page {
		if scene.Menu != nil {
			return u.menuPage(scene, room)
		}
		p := u.uprightPage(scene, room, scale)
		// The usual plan gives way only where it cramps the board.
		if len(scene.Boards) == 1 && float64(room.Dy())/scale < 560 {
			if side := u.sidewaysPage(scene, room); side.boardsArea.Dy() > p.boardsArea.Dy()*11/10 {
				p = side
			}
			if folded, ok := u.foldedPage(scene, room); ok && worthFolding(p, folded, scale) {
				return folded
			}
		}
		if len(scene.Boards) == 2 && room.Dy() > room.Dx() {
			if tall := u.stackedPage(scene, room); tall.boards[0].Cell > p.boards[0].Cell*11/10 {
				return tall
			}
		}
		return p
	}
	if scene.Sidebar != nil {
		return u.sidebarPage(whole, plan)
	}
	p := plan(whole)
	if scene.Panel == nil {
		return p
	}

	// A panel takes the room that costs the boards least, if they keep half their size.
	least, inner := p.boardHeight()/2, whole.Inset(u.px(spacing))
	beside, below := inner, inner
	beside.Min.X, below.Min.Y = inner.Max.X-u.px(panelWidth), inner.Max.Y-u.px(panelHeight)
	for _, split := range [][2]image.Rectangle{
		{beside, {Max: image.Pt(beside.Min.X, whole.Max.Y)}},
		{below, {Max: image.Pt(whole.Max.X, below.Min.Y)}},
	} {
		if q := plan(split[1]); q.boardHeight() > least && q.foot.In(split[1]) && split[1].Dx() >= u.px(360) {
			p, least = q, q.boardHeight()
			p.console = split[0]
		}
	}
	return p
}

// boardHeight returns the height of one board, however many there are.
func (p *page) boardHeight() int {
	if p.lowerHead.Empty() {
		return p.boardsArea.Dy()
	}
	return p.boards[0].outer().Dy()
}

// count works out how many rows the stats and buttons need in some width.
func (p *page) count(scene render.Scene, width int) {
	across := func(width int, least float64) int { return max((width+p.px(spacing))/p.px(least+spacing), 1) }
	boards, stats := max(len(scene.Boards), 1), mostStats(scene.Boards)
	p.titleRow = boards > 1 || stats > across(width-p.px(leastTitle+spacing), leastStat)
	p.nameRow = slices.ContainsFunc(scene.Boards, func(b render.Board) bool { return b.Name != "" })
	p.statRows = max(ceilDiv(stats, across((width-(boards-1)*p.px(boardGap))/boards, leastStat)), 1)
	const mostRows = 5
	p.mostButtons = mostRows * across(width, leastButton)
	p.buttonRows = min(max(ceilDiv(len(scene.Buttons), across(width, leastButton)), 1), mostRows)
}

func mostStats(boards []render.Board) (most int) {
	for _, b := range boards {
		most = max(most, len(b.Stats))
	}
	return most
}

func (p *page) headHeight() int {
	height := p.px(statHeight)
	if p.titleRow || p.statRows > 1 || p.nameRow {
		height = p.stack(p.statRows, lowStat)
	}
	if p.titleRow {
		height += p.px(titleHeight)
	}
	if p.nameRow {
		height += p.px(nameHeight)
	}
	return height
}

func (p *page) footHeight() int {
	if p.buttonRows > 1 {
		return p.stack(p.buttonRows, lowButton) + p.px(spacing+keyHeight)
	}
	return p.px(buttonHeight) + p.px(spacing+keyHeight)
}

// inside returns a page without its margins, which are less where height is scarce.
func (u unit) inside(whole image.Rectangle) image.Rectangle {
	return inset(whole, u.px(margin), min(max((whole.Dy()-u.px(560))/8, u.px(spacing)), u.px(margin)))
}

func (u unit) uprightPage(scene render.Scene, whole image.Rectangle, scale float64) page {
	p, inner := page{unit: u}, u.inside(whole)
	p.inner = inner
	p.count(scene, inner.Dx())
	if len(scene.Boards) > 1 && inner.Dy() < u.px(460) {
		p.titleRow = false // the boards need the height more
	}
	room := inner
	room.Min.Y += p.headHeight() + u.px(clearance)
	room.Max.Y -= p.footHeight() + u.px(clearance) + u.noticeRoom(scene, whole, scale)
	p.place(scene.Boards, room, middle(whole))

	stats := len(scene.Boards) * ceilDiv(mostStats(scene.Boards), p.statRows) * u.px(96+spacing)
	if !p.titleRow && len(scene.Boards) == 1 {
		stats += u.px(leastTitle + spacing)
	}
	buttons := ceilDiv(len(scene.Buttons), p.buttonRows) * u.px(leastButton+spacing+10)
	width := max(p.boardsArea.Dx(), min(max(u.px(leastHeader), stats, buttons), inner.Dx()))
	left := middle(whole).X - width/2
	p.head = rectAt(image.Pt(left, p.boardsArea.Min.Y-u.px(clearance)-p.headHeight()), width, p.headHeight())
	p.foot = rectAt(image.Pt(left, p.boardsArea.Max.Y+u.px(clearance)), width, p.footHeight())
	return p
}

// stackedPage puts one of two boards above the other, each under its own name and stats.
func (u unit) stackedPage(scene render.Scene, whole image.Rectangle) page {
	p, inner := page{unit: u}, u.inside(whole)
	p.count(scene, inner.Dx())
	p.titleRow = false // the boards need the height more
	p.statRows = max(ceilDiv(mostStats(scene.Boards)*u.px(leastStat+spacing), max(inner.Dx()+u.px(spacing), 1)), 1)
	above, below := p.headHeight()+u.px(spacing), u.px(clearance)
	room := image.Rect(inner.Min.X, 0, inner.Max.X, max((inner.Dy()-p.footHeight())/2-above-below, 1))
	p.place(scene.Boards[:1], room, middle(room))
	upper := p.boardsArea
	p.place(scene.Boards[1:], room, middle(room))

	pitch := above + max(upper.Dy(), p.boardsArea.Dy()) + below
	top := middle(inner).Y - pitch - p.footHeight()/2
	for i := range p.boards {
		b := &p.boards[i]
		b.Cells = b.Cells.Add(image.Pt(0, top+i*pitch+above-b.outer().Min.Y))
	}
	p.boardsArea = p.boards[0].outer().Union(p.boards[1].outer())
	width := max(p.boardsArea.Dx(), min(u.px(leastHeader), inner.Dx()))
	p.head = rectAt(image.Pt(middle(whole).X-width/2, top), width, p.headHeight())
	p.lowerHead = p.head.Add(image.Pt(0, pitch))
	p.foot = rectAt(p.head.Min.Add(image.Pt(0, 2*pitch)), width, p.footHeight())
	return p
}

func (u unit) sidewaysPage(scene render.Scene, whole image.Rectangle) page {
	p, gap := page{unit: u, sideways: true}, u.px(margin)
	p.place(scene.Boards, inset(whole, u.px(column)+gap, gap), middle(whole))
	wanted := max(u.px(300), u.stack(len(scene.Buttons), buttonHeight), u.stack(mostStats(scene.Boards)+1, statHeight))
	height, width := max(p.boardsArea.Dy(), min(wanted, whole.Dy()-2*gap)), u.px(column-margin)
	top := middle(whole).Y - height/2
	p.head = rectAt(image.Pt(p.boardsArea.Min.X-gap-width, top), width, height)
	p.foot = rectAt(image.Pt(p.boardsArea.Max.X+gap, top), width, height)
	return p
}

// place puts the boards side by side in room, with cells of one size, as near to some middle as it can.
func (p *page) place(boards []render.Board, room image.Rectangle, mid image.Point) {
	each := image.Pt((room.Dx()+p.px(boardGap))/max(len(boards), 1)-p.px(boardGap), room.Dy())
	measure := func(cell int) (size image.Point) {
		for i, b := range boards {
			_, extent := p.surround(b, cell, each)
			size.X += extent.Dx() + min(i, 1)*p.px(boardGap)
			size.Y = max(size.Y, extent.Dy())
		}
		return size
	}
	p.room = room
	cell := p.px(170)
	for _, b := range boards { // no larger cell can fit
		cell = max(min(cell, room.Dx()/max(b.Size.W, 1), room.Dy()/max(b.Size.H, 1)), 1)
	}
	for size := measure(cell); cell > 1 && (size.X > room.Dx() || size.Y > room.Dy()); size = measure(cell) {
		cell--
	}
	if len(boards) > 0 {
		cell = sharpCell(cell, boards[0].PictureSide)
	}
	p.boardsArea = movedInside(rectAround(mid, measure(cell).X, measure(cell).Y), room)
	left := p.boardsArea.Min.X
	for _, b := range boards {
		_, extent := p.surround(b, cell, each)
		corner := image.Pt(left, p.boardsArea.Min.Y+(p.boardsArea.Dy()-extent.Dy())/2).Sub(extent.Min)
		p.boards = append(p.boards, BoardArea{Cells: rectAt(corner, b.Size.W*cell, b.Size.H*cell), Cell: cell, rim: p.rimOf(b, cell), room: each, extent: extent})
		left += extent.Dx() + p.px(boardGap)
	}
}

func (u unit) rimOf(b render.Board, cell int) int {
	switch {
	case b.Field == match.Tray:
		return gapOf(cell)
	case b.Field == match.Flat && !b.Framed:
		return 0
	}
	return min(u.px(frameWidth), max(cell/5, u.px(5)))
}
