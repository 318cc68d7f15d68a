package art

import (
	"image"
	"slices"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/widget"
)

// header puts each board's name and stats over it, and the title beside or above them.
func (f *frame) header(scene render.Scene, p page) {
	r := p.head
	if p.titleRow {
		scene.Boards = f.titleRow(scene, rectAt(r.Min, r.Dx(), f.px(titleHeight-spacing)))
		f.keepClear(rectAt(r.Min, r.Dx(), f.px(titleHeight)), widget.Decoration)
		r.Min.Y += f.px(titleHeight)
	}
	for i, b := range scene.Boards {
		own := p.over(i, r)
		f.keepClear(own, widget.Essential)
		if p.nameRow {
			f.name(b.Name, rectAt(own.Min, own.Dx(), f.px(nameHeight-4)))
			own.Min.Y += f.px(nameHeight)
		}
		if p.titleRow || len(scene.Boards) > 1 {
			f.statRows(b.Stats, own, p.statRows)
		} else {
			f.titleAndStats(scene, b.Stats, own)
		}
	}
}

// titleRow draws the title in r. A stat that comes and goes stands at its end, where it leaves no hole
// among the others. It returns the boards with the stats that are left to draw.
func (f *frame) titleRow(scene render.Scene, r image.Rectangle) []render.Board {
	boards, size, width := slices.Clone(scene.Boards), f.px(34), f.px(leastStat)
	if len(boards) == 1 && len(boards[0].Stats) > 1 && boards[0].Stats[len(boards[0].Stats)-1].Occasional {
		b := &boards[0]
		place := image.Rect(r.Max.X-width, r.Min.Y, r.Max.X, r.Max.Y)
		f.stat(b.Stats[len(b.Stats)-1], place)
		f.keepClear(place, widget.Essential)
		b.Stats = b.Stats[:len(b.Stats)-1]
		r.Max.X -= width + f.px(spacing)
		if (text{scene.Title, size}).width() <= r.Dx()-width-f.px(spacing) && scene.Subtitle == "" { // it can stay in the middle
			r.Min.X += width + f.px(spacing)
		}
	}
	f.titleLine(scene, size, r)
	return boards
}

// over returns the room for a board's name and stats, given what the title leaves of the head.
func (p *page) over(board int, head image.Rectangle) image.Rectangle {
	if !p.lowerHead.Empty() {
		return []image.Rectangle{head, p.lowerHead}[board]
	}
	if board > 0 {
		head.Min.X = p.boards[board].outer().Min.X
	}
	if board < len(p.boards)-1 {
		head.Max.X = p.boards[board].outer().Max.X
	}
	return head
}

// titleAndStats puts the stats at the right end of r, and the title in the room left.
func (f *frame) titleAndStats(scene render.Scene, stats []render.Stat, r image.Rectangle) {
	if last := len(stats) - 1; last > 0 && stats[last].Occasional { // beside the title, its empty place is no hole
		stats = slices.Concat(stats[last:], stats[:last])
	}
	widest := (r.Dx()-f.px(leastTitle))/max(len(stats), 1) - f.px(spacing)
	widths := make([]int, len(stats))
	for i, s := range stats {
		widths[i] = min(max(f.statValue(s).width()+f.px(32), f.statValue(render.Stat{Value: s.Widest}).width()+f.px(16), f.px(96), len(s.Tiles)*f.px(32)), widest)
	}
	title := max(text{scene.Title, f.px(20)}.width(), text{scene.Subtitle, f.px(11)}.width()) + f.px(spacing)
	f.widenForLabels(stats, widths, max(len(stats)*widest, r.Dx()-title-len(stats)*f.px(spacing)))
	for i, s := range slices.Backward(stats) {
		width := widths[i]
		f.stat(s, image.Rect(r.Max.X-width, r.Min.Y, r.Max.X, r.Max.Y))
		r.Max.X -= width + f.px(spacing)
	}
	r.Max.X -= f.px(spacing)
	f.titleBlock(scene, f.px(54), r, false)
}

func (f *frame) name(name string, r image.Rectangle) {
	t := text{name, f.px(18)}.fitted(r.Dx(), f.px(13))
	f.writeOnPage(t, middle(r).Sub(image.Pt(t.width()/2, 0)), f.theme.Text)
}

func (f *frame) leftColumn(scene render.Scene, r image.Rectangle) {
	f.titleBlock(scene, f.px(44), rectAt(r.Min, r.Dx(), f.px(48)), true)
	f.keepClear(rectAt(r.Min, r.Dx(), f.px(56)), widget.Decoration)
	r.Min.Y += f.px(56)
	top := r.Min
	b := scene.Boards[0]
	if b.Name != "" {
		f.name(b.Name, rectAt(r.Min, r.Dx(), f.px(nameHeight-4)))
		r.Min.Y += f.px(nameHeight)
	}
	rows := len(b.Stats)
	if rows*f.px(lowStat+spacing) > r.Dy() {
		rows = ceilDiv(rows, 2)
	}
	r.Max.Y = min(r.Max.Y, r.Min.Y+f.stack(rows, statHeight))
	f.keepClear(image.Rectangle{top, r.Max}.Inset(-f.px(4)), widget.Essential)
	f.statRows(b.Stats, r, rows)
}
