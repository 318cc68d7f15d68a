package term

import (
	"image"
	"strings"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/scene"
)

// makeRoom places a scene's dialog, if it has one, and moves the rest out of its way.
// A header or a footer that has to give up its room is empty.
func (d *display) makeRoom(s render.Scene, l layout) (layout, placedCard) {
	if s.Dialog == nil || s.Dialog.Place == scene.OverBoards || s.Menu != nil || len(s.Boards) == 0 {
		d.glide.Step(s.ScreenID, l.area, 1)
		if s.Dialog == nil {
			return l, placedCard{}
		}
		return l, d.cardOver(*s.Dialog)
	}
	room := image.Rectangle{Max: d.size}
	if l.panel.Min.X > 0 {
		room.Max.X = l.panel.Min.X
	} else if !l.panel.Empty() {
		room.Max.Y = l.panel.Min.Y
	}
	if s.Dialog.Place == scene.WholeScreen {
		d.glide.Step(s.ScreenID, image.Rectangle{}, 1)
		return d.arrangeTitleScreen(s, l, room)
	}
	beside, c := d.arrangeBeside(s, l, room)
	now := d.glide.Step(s.ScreenID, beside.area, s.Dialog.Reveal)
	if now.Size() == beside.area.Size() { // cells have too few sizes to shrink smoothly
		beside.shift(image.Pt(now.Min.X-beside.area.Min.X, 0))
	}
	return beside, c
}

// arrangeBeside keeps the header if the boards can do without its rows.
func (d *display) arrangeBeside(s render.Scene, usual layout, room image.Rectangle) (layout, placedCard) {
	below := room
	below.Min.Y += usual.header.Dy()
	l, c, ok := d.divide(s.Boards, *s.Dialog, usual, below)
	if ok {
		l.header = usual.header.Sub(image.Pt(0, min(max(usual.area.Min.Y-min(l.area.Min.Y, c.area.Min.Y), 0), usual.header.Min.Y)))
		l.roomy = usual.roomy && l.header.Min.Y > 0 && l.header.Max.Y < min(l.area.Min.Y, c.area.Min.Y)
	} else if l, c, ok = d.divide(s.Boards, *s.Dialog, usual, room); !ok {
		return usual, d.cardOver(*s.Dialog)
	}
	if taken := l.area.Union(c.area); taken.Max.Y <= usual.footer.Min.Y && l.area.Max.Y == usual.area.Max.Y {
		l.footer = usual.footer
	} else {
		l.footer = rect(0, d.size.Y, d.size.X, 0)
	}
	return l, c
}

// divide shares some room between boards and a dialog to their right or below them. The
// cells stay as large as they can, and the boards where they usually are if that leaves room.
func (d *display) divide(boards []render.Board, dialog render.Dialog, usual layout, room image.Rectangle) (layout, placedCard, bool) {
	const narrowest, widest = 22, 72 // cards
	most, least := usual.boards[0].rows(), 1
	if usual.boards[0].narrow {
		most, least = narrowRows, narrowRows
	}
	for rows := most; rows >= least; rows-- {
		all, _ := measureAll(boards, rows, d.hasPixels(), room.Size())
		l := layout{boards: all, panel: usual.panel}
		if l.place(image.Point{}); l.area.Dx() > room.Dx() || l.area.Dy() > room.Dy() {
			continue
		}
		size := l.area.Size()
		moveTo := func(x, y int) { l.shift(image.Pt(x, y).Sub(l.area.Min)) }
		home := usual.area.Min.Add(usual.area.Size().Sub(size).Div(2))
		home.Y = max(min(home.Y, room.Max.Y-size.Y), room.Min.Y)
		margin, free := room.Max.X-home.X-size.X-1, room.Dx()-size.X-1
		for _, frame := range []int{4, 2} { // the columns around the text
			airy := frame > 2
			if !airy && dialog.Place == scene.WholeScreen && rows > 2 { // a picture may as well be smaller
				break
			}
			for _, width := range []int{min(margin, 40), min(free-2, 40), min(free, widest)} {
				c := d.setCard(dialog, max(width, narrowest)-frame, airy)
				if height := len(c.rows) + 2; width >= narrowest && height <= room.Dy() {
					width = min(c.width+6, width)
					gap := min(1+(free-width)/3, 3)
					if width <= margin {
						gap = min(gap, 1+(margin-width)/2)
					}
					if width > margin || dialog.Place == scene.WholeScreen {
						home.X = room.Min.X + (room.Dx()-size.X-gap-width)/2
					}
					moveTo(home.X, home.Y)
					top := max(min(home.Y+(size.Y-height)/2, room.Max.Y-height), room.Min.Y)
					return l, placedCard{c, rect(l.area.Max.X+gap, top, width, height)}, true
				}
			}
			c := d.setCard(dialog, min(room.Dx(), widest)-frame, airy)
			if !airy && size.Y+len(c.rows)+2 > room.Dy() {
				c = d.slimCard(dialog, room.Dx()-frame)
			}
			if width, height := min(c.width+6, room.Dx()), len(c.rows)+2; size.Y+height <= room.Dy() {
				moveTo(room.Min.X+(room.Dx()-size.X)/2, min(home.Y, room.Max.Y-height-size.Y))
				return l, placedCard{c, rect(room.Min.X+(room.Dx()-width)/2, l.area.Max.Y, width, height)}, true
			}
		}
	}
	return layout{}, placedCard{}, false
}

// slimCard sets a dialog in the fewest rows: its title and stars go in the border, and its paragraphs run on.
func (d *display) slimCard(dialog render.Dialog, room int) card {
	title := strings.TrimSpace(dialog.Title + "  " + d.starsOf(dialog.Stars, " "))
	dialog.Title, dialog.Stars, dialog.Text = "", scene.Stars{}, []string{strings.Join(dialog.Text, d.glyph(glyph{" · ", " - "}))}
	c := d.setCard(dialog, room, false)
	if title != "" {
		title = " " + truncate(title, room-2) + " "
		c.width = max(c.width, widthOf(title))
		c.heading = func(area image.Rectangle, y int) {
			d.center(area, y, title, pen{ink: d.cardStyle(dialog.Mood).accent}.bold())
		}
	}
	return c
}

// shift moves the boards.
func (l *layout) shift(by image.Point) {
	l.area = image.Rectangle{}
	l.place(by)
}
