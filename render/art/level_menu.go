package art

import (
	"image"
	"image/color"
	"strconv"
	"strings"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/widget"
)

// Lengths in units.
const (
	leastCard, idealCard = 118, 176 // widths, with the gap between cards
	captionHeight        = 46
)

// planGrid divides some room between a menu's cards and a line for the summary.
func (p *page) planGrid(r image.Rectangle) {
	p.summary = image.Rect(r.Min.X, r.Max.Y-p.px(keyHeight), r.Max.X, r.Max.Y+p.px(4))
	r.Max.Y = p.summary.Min.Y - p.px(4)
	width := min(max(min(r.Dx()/4, r.Dy()*2/5), p.px(leastCard)), p.px(idealCard))
	p.menu = MenuArea{Area: r, Columns: max(r.Dx()/width, 1)}
	p.menu.Pitch = p.rowHeight() / 2 // so that a drag outruns the finger a little
}

// rowHeight returns the distance from one row of a grid to the next.
func (p *page) rowHeight() int {
	return max(min(p.menu.Area.Dx()/p.menu.Columns*7/10+p.px(captionHeight+spacing), p.menu.Area.Dy()), 1)
}

// levelGrid draws the title, the rows of cards around the focus, and the summary of that one.
func (f *frame) levelGrid(s render.Scene, p page) {
	f.titleLine(s, p.head.Dy()*6/10, p.head)
	f.keepClear(p.head, widget.Decoration)
	m, r, columns, pitch := s.Menu, p.menu.Area, p.menu.Columns, p.rowHeight()
	if m.Focus < 0 || m.Focus >= len(m.Items) || r.Empty() {
		return
	}
	f.summaryLine(m.Items[m.Focus], p.summary)

	rows := ceilDiv(len(m.Items), columns)
	*f.scroll = widget.Scroll(*f.scroll, m.Focus/columns, rows, pitch, r.Dy(), r.Dy())
	f.scrollBar(r, rows*pitch)
	width := r.Dx() / columns
	corner := r.Min.Add(image.Pt((r.Dx()-min(columns, len(m.Items))*width)/2, max(r.Dy()-rows*pitch, 0)/2-*f.scroll))
	whole := f.clip
	f.clip = r.Intersect(whole)
	for i := *f.scroll / pitch * columns; i < min(ceilDiv(*f.scroll+r.Dy(), pitch)*columns, len(m.Items)); i++ {
		f.level(m.Items[i], i+1, rectAt(corner.Add(image.Pt(i%columns*width, i/columns*pitch)), width, pitch).Inset(f.px(5)), i == m.Focus)
	}
	f.clip = whole
}

// summaryLine draws an item's title and summary on a plate.
func (f *frame) summaryLine(item render.MenuItem, r image.Rectangle) {
	summary := text{strings.TrimSuffix(item.Title+"  ·  "+item.Summary, "  ·  "), f.px(15)}.fitted(r.Dx()-f.px(24), f.px(10))
	f.panel(rectAround(middle(r), summary.width()+f.px(24), r.Dy()), panel{box: box{radius: f.px(13), fill: f.theme.Card}})
	f.writeAround(summary, middle(r), f.theme.Text)
}

// scrollBar shows, beside r, which part of some length is in view there.
func (f *frame) scrollBar(r image.Rectangle, length int) {
	if length > r.Dy() {
		height := max(r.Dy()*r.Dy()/length, f.px(24))
		top := r.Min.Y + round(float64(r.Dy()-height)*float64(*f.scroll)/float64(length-r.Dy()))
		f.panel(rectAt(image.Pt(r.Max.X+f.px(3), top), f.px(4), height), panel{box: box{radius: f.px(2), fill: fade(f.lesserInk(), 0.7)}})
	}
}

// thumbnail draws a board as large as it fits in r.
func (f *frame) thumbnail(b render.Board, r image.Rectangle) {
	small := page{unit: f.unit / 3}
	small.place([]render.Board{b}, r, middle(r))
	f.board(b, small.boards[0])
}

// menuCard draws a blank card, and returns the colour of its text.
func (f *frame) menuCard(r image.Rectangle, locked, focused bool) (ink color.RGBA) {
	face, ink := panel{box: box{radius: f.px(12), fill: f.theme.Card}, edge: fade(f.theme.Text, 0.25), edgeWidth: f.px(1)}, f.theme.Text
	if locked {
		face.fill, face.edge, ink = fade(f.theme.Card, 0.7), fade(f.theme.Text, 0.12), f.theme.Dim
		if f.hasScenery() {
			face.fill = fade(f.theme.Page, 0.9)
		}
	} else if r.Intersect(f.clip) == f.view.Hovered {
		face.fill = mix(face.fill, f.theme.Accent, 0.12)
	}
	f.panel(r, face)
	if focused {
		f.panel(r.Inset(-f.px(3)), panel{box: box{radius: f.px(15), fill: f.theme.Accent, line: float64(f.px(3.5))}})
	}
	return ink
}

// level draws a card: a picture with a number, above a name and a result.
func (f *frame) level(item render.MenuItem, number int, r image.Rectangle, focused bool) {
	shown := r.Intersect(f.clip)
	if shown.Empty() {
		return
	}
	f.buttons = append(f.buttons, ButtonArea{shown, item.Action})
	ink := f.menuCard(r, item.Locked, focused)
	inner := r.Inset(f.px(spacing))
	picture := image.Rect(inner.Min.X, inner.Min.Y, inner.Max.X, r.Max.Y-f.px(captionHeight))
	if item.Locked {
		f.stamp(lockBadge{f.px(34)}, vec(middle(picture).Add(image.Pt(0, f.px(4)))), 1, fade(f.theme.Dim, 0.6))
	} else if item.Picture != nil && !picture.Empty() {
		f.thumbnail(*item.Picture, picture)
	}

	label, side := text{strconv.Itoa(number), f.px(13)}, f.px(22)
	tag := rectAt(r.Min.Add(image.Pt(f.px(5), f.px(5))), max(label.width()+f.px(10), side), side)
	f.panel(tag, panel{box: box{radius: side / 2, fill: f.theme.Button}})
	f.writeAround(label, middle(tag), f.theme.OnButton)
	if item.Done {
		tag = rectAt(image.Pt(r.Max.X-f.px(5)-side, tag.Min.Y), side, side)
		f.panel(tag, panel{box: box{radius: side / 2, fill: f.theme.Accent}})
		f.stamp(checkBadge{side}, vec(middle(tag)), 1, f.theme.Card)
	}
	f.levelCaption(item, image.Rect(inner.Min.X, picture.Max.Y, inner.Max.X, r.Max.Y), ink)
}

func (f *frame) levelCaption(item render.MenuItem, r image.Rectangle, ink color.RGBA) {
	if item.Locked {
		item.Stars.Of = 0
	}
	star, gap := f.px(15), 0
	if item.Stars.Of > 0 && item.Note != "" {
		gap = f.px(5)
	}
	note := text{item.Note, f.px(12)}.fitted(r.Dx()-star*item.Stars.Of-gap, f.px(9))
	width, name := star*item.Stars.Of+gap+note.width(), middle(r)
	if width > 0 {
		name.Y = r.Min.Y + f.px(14)
	}
	f.writeAround(text{item.Title, f.px(15)}.fitted(r.Dx(), f.px(11)), name, ink)
	left := image.Pt(middle(r).X-width/2, r.Max.Y-f.px(14))
	f.stars(item.Stars, left, star, 1)
	f.write(note, left.Add(image.Pt(width-note.width(), 0)), f.theme.Dim)
}
