package art

import (
	"image"
	"slices"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/widget"
)

// footer puts the legend beside the buttons if there is room, else below them.
func (f *frame) footer(scene render.Scene, p page) {
	r := p.foot
	r.Max.Y -= f.px(spacing + keyHeight)
	buttons, legend := render.Fewer(scene.Buttons, p.mostButtons), scene.Legend
	if wanted := f.rowWidth(buttons) / max(p.buttonRows, 1); !p.inner.Empty() && wanted > r.Dx()*3/2 { // for long labels
		r = movedInside(rectAround(middle(r), min(wanted, p.inner.Dx()), r.Dy()), p.inner)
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
