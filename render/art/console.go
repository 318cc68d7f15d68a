package art

import (
	"image"
	"slices"
	"strings"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
)

// console draws a panel in its own room, or else over the foot of the boards, where it lets touches through.
func (f *frame) console(c render.Panel, p page) {
	room, padding, mostLines := p.console, f.px(12), len(c.Lines)
	if room.Empty() {
		around := p.boardsArea.Inset(-f.px(margin)).Union(p.head).Union(p.foot).Intersect(f.clip.Inset(f.px(spacing)))
		room, mostLines = image.Rect(around.Min.X, middle(p.boardsArea).Y, around.Max.X, p.boardsArea.Max.Y), 2
	}
	inner := room.Inset(padding)
	content := func() []strip {
		strips := f.fault(c.Fault, inner.Dx())
		return append(strips, f.printed(c.Lines, mostLines, inner.Dx(), inner.Dy()-heightOf(strips))...)
	}
	if spare := inner.Dy() - heightOf(content()); spare > 0 && p.console.Empty() {
		room.Min.Y += spare
	}
	f.textCard(room)
	if c.Fault != nil {
		f.panel(room, panel{box: box{radius: f.px(12), fill: rgb(0xE5484D), line: float64(f.px(2))}})
	}
	f.fitStrips(room.Inset(padding), content)
}

func (f *frame) fault(e *match.SourceError, width int) []strip {
	if e == nil {
		return nil
	}
	gap := []strip{{height: f.px(4)}}
	source := f.paragraph(text{strings.TrimSpace(e.Source), f.px(14)}, width-f.px(spacing), f.theme.Text)
	for i, line := range source {
		source[i].draw = func(r image.Rectangle) {
			f.panel(r, panel{box: box{fill: fade(f.theme.Text, 0.1)}})
			f.panel(rectAt(r.Min, f.px(3), r.Dy()), panel{box: box{fill: f.theme.Accent}})
			line.draw(r.Add(image.Pt(f.px(spacing), 0)))
		}
	}
	return slices.Concat(
		f.paragraph(text{e.Place(), f.px(15)}, width, f.theme.Accent), gap, source, gap,
		f.paragraph(text{e.Message, f.px(15)}, width, f.theme.Text),
		f.paragraph(text{e.Hint, f.px(14)}, width, f.theme.Dim), gap)
}

// printed returns as many of the last lines as there is height for, and no more than most.
func (f *frame) printed(lines []string, most, width, height int) (strips []strip) {
	for _, line := range slices.Backward(lines[max(len(lines)-most, 0):]) {
		const mostRows = 3
		rows := f.paragraph(text{line, f.px(13)}.fitted(width*mostRows*4/5, f.px(13)), width, f.theme.Dim)
		if height -= heightOf(rows); height < 0 {
			break
		}
		strips = append(rows, strips...)
	}
	return strips
}
