package term

import (
	"image"

	"github.com/puzzles/puzzles/render"
)

// A layout says where the parts of a scene go, in columns and rows. It follows
// from how many stats and buttons there are and never from what they say, so a
// new label does not move the boards.
type layout struct {
	boards         []geometry
	area           image.Rectangle // around all boards
	header, footer image.Rectangle // whole rows
	roomy          bool            // whether those have a free row on each side
	panel, menu    image.Rectangle
	sidebar        image.Rectangle
	columns        int    // of a menu that is a grid
	banner         banner // of a title screen
}

const (
	leastColumns = 24 // for the score, and for a dialog's buttons
	boardSpacing = 2
	// Stats and buttons are reckoned at these widths.
	statColumns, buttonColumns = 13, 11
)

// measureAll returns the boards side by side, and the size that they need.
func measureAll(boards []render.Board, rows int, pixels bool, room image.Point) (all []geometry, need image.Point) {
	for i, b := range boards {
		b.PowersOfTwo = b.PowersOfTwo && len(boards) == 1 // two boards have no columns to spare
		var g geometry
		if share := image.Pt((room.X+boardSpacing)/len(boards)-boardSpacing, room.Y); rows == narrowRows {
			g = measureNarrow(b, share)
		} else {
			g = measure(b, rows, pixels).surrounded(b, share)
		}
		size := g.whole().Size()
		need.X += min(i, 1) * boardSpacing
		slot := max(size.X, leastColumns)
		all = append(all, g.moved(image.Pt(need.X+(slot-size.X)/2, 0)))
		need = image.Pt(need.X+slot, max(need.Y, size.Y))
	}
	return all, need
}

// leastSize returns the smallest screen that a scene fits, as near to some screen as there is one.
func leastSize(scene render.Scene, screen image.Point) image.Point {
	if scene.Menu != nil {
		return image.Pt(leastColumns, 8)
	}
	_, need := measureAll(scene.Boards, narrowRows, false, screen)
	for size := image.Pt(need.X, 1); ; size.Y++ {
		if _, ok := arrangeNarrow(scene, size, size.X); ok {
			return size
		}
		if size.Y > need.Y+8 { // clues take more columns as they are given more
			size = image.Pt(size.X+1, 0)
		}
	}
}

// rowsFor returns how many rows some items of one width fill, from one to most.
func rowsFor(items, width, columns, most int) int {
	perRow := max(columns/width, 1)
	return min(max((items+perRow-1)/perRow, 1), most)
}

// headerRows returns the rows of the header, and how many of them are the title's alone.
func headerRows(scene render.Scene, columns int) (all, title int) {
	title, stats := min(max(len(scene.Boards)-1, 0), 1), 1
	for _, b := range scene.Boards { // a title or a name counts as a stat
		stats = max(stats, rowsFor(len(b.Stats)+1, statColumns, columns/len(scene.Boards), 2+title))
	}
	return stats + title, title
}

// footerRows returns the rows that the footer needs, and those in which it is at ease.
func footerRows(scene render.Scene, columns int) (needs, likes int) {
	const legend = 3 // as wide as this many buttons
	n := len(scene.Buttons)
	return rowsFor(n, buttonColumns, columns, 2), rowsFor(n+legend, buttonColumns, columns, 3)
}

// arrange lays a scene out on a screen, if it fits.
func arrange(scene render.Scene, screen image.Point, pixels bool) (layout, bool) {
	if scene.Menu != nil {
		if least := leastSize(scene, screen); screen.X < least.X || screen.Y < least.Y {
			return layout{}, false
		}
		return arrangeMenu(scene, screen, pixels), true
	}
	if scene.Sidebar != nil {
		if l, ok := arrangeSidebar(scene, screen, pixels); ok {
			return l, true
		}
	}
	l, rows := arrangeBoards(scene, screen, screen.X, pixels)
	if rows == 0 { // plain text can be narrower than strips
		pixels = false
		if l, rows = arrangeBoards(scene, screen, screen.X, pixels); rows == 0 {
			return arrangeNarrowWithPanel(scene, screen)
		}
	}
	if scene.Panel == nil {
		return l, true
	}
	// The panel goes beside or below, whichever leaves the larger cells, and at worst over the boards' foot.
	height := min(panelHeight(*scene.Panel, screen.X), screen.Y)
	l.panel = rect(0, max(l.footer.Min.Y-height, 0), screen.X, height)
	best, width := 0, min(max(screen.X*3/8, 30), 60)
	if beside, rows := arrangeBoards(scene, screen, screen.X-width-1, pixels); rows > 0 {
		top, bottom := beside.header.Max.Y, beside.footer.Min.Y
		if need := panelHeight(*scene.Panel, width); need <= bottom-top {
			top = min(beside.area.Min.Y, bottom-need)
			l, best = beside, rows
			l.panel = rect(screen.X-width, top, width, max(need, beside.area.Max.Y-top))
		}
	}
	if above, rows := arrangeBoards(scene, screen.Sub(image.Pt(0, height)), screen.X, pixels); rows > best {
		l = above
		l.panel = rect(0, screen.Y-height, screen.X, height)
	}
	return l, true
}

// arrangeBoards centres the boards in a screen's first columns, with the largest cells
// that fit between a header and a footer. It returns their height, or 0 if none fit.
func arrangeBoards(scene render.Scene, screen image.Point, columns int, pixels bool) (layout, int) {
	const air = 4 // rows around the header and the footer
	header, titleRows := headerRows(scene, screen.X)
	footer, likes := footerRows(scene, screen.X)
	for rows := mostRows; rows > 0; rows-- {
		all, need := measureAll(scene.Boards, rows, pixels, image.Pt(columns, screen.Y-header-footer))
		if rows == 1 && (need.X > columns || need.Y > screen.Y-header-footer) { // the header and the footer give way
			all, need = measureAll(scene.Boards, rows, pixels, image.Pt(columns, screen.Y-titleRows-2))
		}
		spare := image.Pt(columns, screen.Y-header-footer).Sub(need)
		for ; rows == 1 && spare.Y < 0 && header+footer > titleRows+2; spare.Y++ {
			if footer > 1 {
				footer--
			} else {
				header--
			}
		}
		if spare.X < 0 || spare.Y < 0 || rows > 5 && spare.Y < air {
			continue
		}
		more := min(likes-footer, spare.Y)
		if len(all) == 1 && scene.Boards[0].PowersOfTwo && spare.Y == 1 { // the row does more good below the header
			more = 0
		}
		footer, spare.Y = footer+more, spare.Y-more
		above, below := min(spare.Y, 1), min(spare.Y/2, 1)
		l := layout{boards: all, roomy: spare.Y >= air}
		l.header = rect(0, (spare.Y-above-below+1)/2, screen.X, header)
		l.footer = rect(0, l.header.Max.Y+above+need.Y+below, screen.X, footer)
		l.place(image.Pt(spare.X/2, l.header.Max.Y+above))
		return l, rows
	}
	return layout{}, 0
}

// place moves the boards from the screen's top left corner to another.
func (l *layout) place(corner image.Point) {
	for i, g := range l.boards {
		l.boards[i] = g.moved(corner)
		l.area = l.area.Union(l.boards[i].whole())
	}
}
