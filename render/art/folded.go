package art

import (
	"cmp"
	"image"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/widget"
)

// The narrow column of a folded page, in units.
const (
	railWidth, railGap = 84, 6
	railTitle          = 38
	railStat           = 44
	leastRailButtons   = 3
)

// foldedPage gives a board all of a low view but one narrow column, with the stats and as
// many buttons as fit. It reports false if the view or the scene does not suit that.
func (u unit) foldedPage(scene render.Scene, whole image.Rectangle) (page, bool) {
	p, gap := page{unit: u, sideways: true, folded: true}, u.px(railGap)
	inner := whole.Inset(gap)
	headHeight := u.px(railTitle) + mostStats(scene.Boards)*(u.px(railStat)+gap)
	p.mostButtons = (inner.Dy() - headHeight) / (u.px(buttonHeight) + gap)
	if p.mostButtons < leastRailButtons || len(scene.Buttons) == 0 || scene.Sidebar != nil || whole.Dx() <= whole.Dy() {
		return p, false
	}
	room := inner
	room.Min.X += u.px(railWidth) + gap
	p.place(scene.Boards, room, middle(room))
	left := p.boardsArea.Min.X - gap - u.px(railWidth) - min((p.boardsArea.Min.X-room.Min.X)/2, gap)
	footHeight := min(len(scene.Buttons), p.mostButtons) * (u.px(buttonHeight) + gap)
	column := rectAround(middle(inner), 0, max(p.boardsArea.Dy(), headHeight+footHeight))
	p.head = rectAt(image.Pt(left, column.Min.Y), u.px(railWidth), headHeight)
	p.foot = rectAt(image.Pt(left, column.Max.Y-footHeight), u.px(railWidth), footHeight)
	return p, true
}

// worthFolding reports whether small cells gain much on a folded page, or are so small that the zoom needs its room.
func worthFolding(usual, folded page, scale float64) bool {
	before, after := float64(usual.boards[0].Cell)/scale, float64(folded.boards[0].Cell)/scale
	return before < zoomsBelow && after > 1.2*before || before < smallCell && after >= before
}

// rail draws the column of a folded page. Its one line of text says what matters most: whose
// turn it is, the level, or else the game.
func (f *frame) rail(scene render.Scene, p page) {
	b, gap := scene.Boards[0], f.px(railGap)
	heading := rectAt(p.head.Min, p.head.Dx(), f.px(railTitle)-gap)
	if words := cmp.Or(b.Name, scene.Subtitle); words == "" {
		f.titleIn(scene.Title, f.px(26), heading)
	} else {
		lines := text{words, f.px(15)}.inTwoLines(heading.Dx(), f.px(13), f.px(10))
		for i, line := range lines {
			f.writeOnPage(line, lineMiddle(heading, i, len(lines), line.size).Sub(image.Pt(line.width()/2, 0)), f.theme.Text)
		}
	}
	for i, s := range b.Stats {
		f.stat(s, rectAt(p.head.Min.Add(image.Pt(0, f.px(railTitle)+i*(f.px(railStat)+gap))), p.head.Dx(), f.px(railStat)))
	}
	f.keepClear(p.head, widget.Essential)
	if p.foot.Empty() {
		return
	}
	for i, button := range render.Fewer(scene.Buttons, p.mostButtons) {
		corner := p.foot.Min.Add(image.Pt(0, gap+i*(f.px(buttonHeight)+gap)))
		f.buttonRow([]render.Button{button}, rectAt(corner, p.foot.Dx(), f.px(buttonHeight)), -1)
	}
	f.remarkBelow(scene.Remark, p)
}
