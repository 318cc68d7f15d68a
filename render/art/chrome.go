package art

import (
	"image"
	"image/color"
	"slices"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/widget"
)

// chrome draws all that stands around the boards.
func (f *frame) chrome(scene render.Scene, p page) {
	switch {
	case p.menu.Columns > 0 && scene.Menu.Search != nil:
		f.picker(scene, p)
		f.footer(scene, p)
	case p.menu.Columns > 0:
		f.levelGrid(scene, p)
		f.footer(scene, p)
	case scene.Menu != nil:
		f.menu(scene, p)
		f.keepClear(p.head, widget.Decoration)
		f.footer(scene, p)
	case p.head.Empty():
	case p.folded:
		f.rail(scene, p)
	case p.foot.Empty() && p.sideways:
		f.leftColumn(scene, p.head)
	case p.foot.Empty():
		f.header(scene, p)
	case p.sideways:
		f.leftColumn(scene, p.head)
		f.rightColumn(scene, p.foot)
		f.remarkBelow(scene.Remark, p)
	default:
		f.header(scene, p)
		f.footer(scene, p)
	}
}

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

// footer puts the legend beside the buttons if there is room, else below them.
func (f *frame) footer(scene render.Scene, p page) {
	r := p.foot
	r.Max.Y -= f.px(spacing + keyHeight)
	buttons, legend := render.Fewer(scene.Buttons, p.mostButtons), scene.Legend
	if wanted := f.rowWidth(buttons) / max(p.buttonRows, 1); !p.inner.Empty() && wanted > r.Dx()*3/2 { // for long labels
		r = nudged(rectAround(middle(r), min(wanted, p.inner.Dx()), r.Dy()), p.inner)
	}
	// The legend has no say in this, or the buttons would move as it changes.
	room := r.Dx() - f.rowWidth(buttons) - f.px(margin)
	beside := p.buttonRows == 1 && room >= f.px(320)
	if !beside {
		room = r.Dx()
	}
	for len(legend) > 0 && f.legendWidth(legend) > room {
		legend = legend[:len(legend)-1]
	}
	below := image.Pt(middle(r).X, p.foot.Max.Y-f.px(keyHeight)/2)
	if beside {
		f.legend(legend, image.Pt(r.Min.X, middle(r).Y))
		r.Min.X += room + f.px(margin)
	} else if scene.Remark == "" {
		f.legend(legend, below.Sub(image.Pt(f.legendWidth(legend)/2, 0)))
	}
	f.remark(scene.Remark, below)
	f.buttonRows(buttons, r, p.buttonRows)
}

func (f *frame) remarkBelow(remark string, p page) {
	f.remark(remark, image.Pt(middle(p.boardsArea).X, min(p.boardsArea.Max.Y+f.px(keyHeight), f.view.Size.Y-f.px(keyHeight)/2)))
}

// remark draws a line on a plate of the hints' colour.
func (f *frame) remark(remark string, mid image.Point) {
	if remark == "" {
		return
	}
	line := text{remark, f.px(15)}.fitted(f.view.Size.X-f.px(2*margin), f.px(9))
	plate := rectAround(mid, line.width()+f.px(24), f.px(keyHeight+2))
	f.keepClear(plate.Inset(-f.px(2)), widget.Essential)
	f.panel(plate, panel{box: box{radius: f.px(keyHeight/2 + 1), fill: f.theme.Accent}})
	f.writeAround(line, mid, f.theme.Card)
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

func (f *frame) rightColumn(scene render.Scene, r image.Rectangle) {
	most := max((r.Dy()+f.px(spacing))/f.px(lowButton+spacing-4), 1)
	buttons := render.Fewer(scene.Buttons, 2*most)
	rows := len(buttons)
	if rows > most {
		rows = ceilDiv(rows, 2)
	}
	height := min(f.stack(rows, buttonHeight), r.Dy())
	f.buttonRows(buttons, rectAt(r.Min, r.Dx(), height), rows)
	r.Min.Y += height + f.px(spacing)
	for i := range slices.Backward(scene.Legend) {
		if r.Dy() >= f.px(keyHeight) && f.legendWidth(scene.Legend[i:i+1]) <= r.Dx() {
			f.legend(scene.Legend[i:i+1], image.Pt(r.Min.X, r.Max.Y-f.px(keyHeight)/2))
			r.Max.Y -= f.px(keyHeight + spacing + 2)
		}
	}
}

// titleLine draws a title and its subtitle side by side, in the middle of r.
func (f *frame) titleLine(scene render.Scene, size int, r image.Rectangle) {
	subtitle, gap := text{scene.Subtitle, f.px(17)}.fitted(r.Dx()*3/5, f.px(12)), 0
	if scene.Subtitle != "" {
		gap = f.px(14)
	}
	title := text{scene.Title, size}.fitted(r.Dx()-gap-subtitle.width(), f.px(16))
	left := middle(r).Sub(image.Pt((title.width()+gap+subtitle.width())/2, 0))
	f.title(title, left)
	if scene.Subtitle != "" { // on the title's baseline
		f.writeOnPage(subtitle, left.Add(image.Pt(title.width()+gap, round(capHeight*float64(title.size-subtitle.size)/2))), f.theme.Text)
	}
}

// titleBlock draws a title above its subtitle, in the middle of r or against its left edge.
func (f *frame) titleBlock(scene render.Scene, size int, r image.Rectangle, centred bool) {
	left := func(t text, y int) image.Point {
		if centred {
			return image.Pt(middle(r).X-t.width()/2, y)
		}
		return image.Pt(r.Min.X, y)
	}
	if scene.Subtitle != "" {
		subtitle := text{scene.Subtitle, f.px(16)}.fitted(r.Dx(), f.px(11))
		f.writeOnPage(subtitle, left(subtitle, r.Max.Y-f.px(8)), f.theme.Text)
		r.Max.Y -= f.px(20)
		size = min(size, r.Dy())
	}
	title := text{scene.Title, size}.fitted(r.Dx(), f.px(16))
	f.title(title, left(title, middle(r).Y))
}

// titleIn draws a title in the middle of r, as large as it fits.
func (f *frame) titleIn(title string, size int, r image.Rectangle) {
	t := text{title, size}.fitted(r.Dx(), f.px(16))
	f.title(t, middle(r).Sub(image.Pt(t.width()/2, 0)))
}

func (f *frame) title(t text, left image.Point) {
	switch {
	case f.glossy():
		f.put(gilded{t, f.theme.Accent}, left)
	case f.theme.Styled:
		f.writeOnPage(t, left, f.theme.Accent)
	default:
		f.write(t, left, f.quiet())
	}
}

// writeOnPage writes text from its left end, with an outline if the game's backdrop is busy.
func (f *frame) writeOnPage(t text, left image.Point, ink color.RGBA) {
	if f.theme.Backdrop.Busy {
		f.put(outlined{t, ink, f.theme.Page}, left.Add(image.Pt(t.width()/2, 0)))
	} else {
		f.write(t, left, ink)
	}
}

// quiet returns the colour of lesser text on the page, where a landscape leaves no contrast to spare.
func (f *frame) quiet() color.RGBA {
	if f.scenic {
		return f.theme.Text
	}
	return f.theme.Dim
}

// gilded is text that shines like metal, placed like a text.
type gilded struct {
	text
	metal color.RGBA
}

func (g gilded) paint() *image.RGBA {
	letters, metal := g.text.paint(), tonesOf(g.metal)
	drop := image.Pt(0, g.size/16+1)
	img := image.NewRGBA(letters.Rect.Union(letters.Rect.Add(drop)))
	overlay(img, letters, drop, fade(black, 0.5))
	overlay(img, letters, drop.Div(2), metal[0])
	shade(img, letters.Rect, func(x, y float64) color.RGBA {
		return fade(metal.at(0.62-0.8*y/float64(g.size)), float64(letters.RGBAAt(round(x-0.5), round(y-0.5)).A)/0xFF)
	})
	g.addEmoji(img, image.Point{})
	return img
}
