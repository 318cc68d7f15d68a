package art

import (
	"image"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/widget"
)

// Lengths in units.
const (
	itemHeight    = 46
	summaryHeight = 92
)

// menuPage plans a menu, with the preview beside the list in a wide view and above it in a tall one.
func (u unit) menuPage(scene render.Scene, whole image.Rectangle) page {
	p, gap := page{unit: u}, u.px(clearance)
	r := u.inside(whole)
	widest := 940.0
	if scene.Menu.Search != nil {
		widest = widestPicker
	}
	r = rectAround(middle(r), min(r.Dx(), u.px(widest)), min(r.Dy(), u.px(960)))
	p.count(scene, r.Dx())
	p.head = rectAt(r.Min, r.Dx(), min(max(r.Dy()/9, u.px(36)), u.px(72)))
	p.foot = image.Rect(r.Min.X, r.Max.Y-p.footHeight(), r.Max.X, r.Max.Y)
	r.Min.Y, r.Max.Y = p.head.Max.Y+u.px(4), p.foot.Min.Y-gap

	if scene.Menu.Search != nil {
		p.planPicker(r)
		return p
	}
	if scene.Menu.Grid {
		p.planGrid(r)
		return p
	}
	list, preview := r, r
	if whole.Dx() > whole.Dy()*4/5 {
		list.Max.X = r.Min.X + r.Dx()*44/100
		preview.Min.X, preview.Max.Y = list.Max.X+2*gap, r.Max.Y-u.px(summaryHeight+spacing)
		p.summary = image.Rect(preview.Min.X, r.Max.Y-u.px(summaryHeight), r.Max.X, r.Max.Y)
	} else { // the preview and the summary share the top
		preview.Max = r.Min.Add(image.Pt(r.Dx()*46/100, min(r.Dx()*46/100, r.Dy()*36/100)))
		p.summary = image.Rect(preview.Max.X+gap, r.Min.Y, r.Max.X, preview.Max.Y)
		list.Min.Y = preview.Max.Y + gap
	}
	p.place(scene.Boards, preview, middle(preview))
	p.menu = MenuArea{Area: list, Pitch: u.px(itemHeight)}
	return p
}

// textCard draws the ground for a menu's or a panel's text.
func (f *frame) textCard(r image.Rectangle) {
	f.panel(r, panel{box: box{radius: f.px(12), fill: f.theme.Card}, edge: fade(f.theme.Text, 0.3), edgeWidth: f.px(1)})
}

func (f *frame) menu(scene render.Scene, p page) {
	f.titleIn(scene.Title, p.head.Dy()*7/10, p.head)
	m := scene.Menu
	f.textCard(p.menu.Area)
	if m.Focus < 0 || m.Focus >= len(m.Items) {
		return
	}
	f.summary(m.Items[m.Focus], p.summary)

	r, pitch := p.menu.Area.Inset(f.px(6)), p.menu.Pitch
	length := len(m.Items) * pitch
	scrolled := widget.Scroll(*f.scroll, m.Focus, len(m.Items), pitch, r.Dy(), pitch*3/4)
	*f.scroll = scrolled
	if length > r.Dy() && !r.Empty() {
		thumb := rectAt(image.Pt(r.Max.X-f.px(4), r.Min.Y+scrolled*r.Dy()/length), f.px(4), r.Dy()*r.Dy()/length)
		f.panel(thumb, panel{box: box{radius: f.px(2), fill: fade(f.theme.Dim, 0.7)}})
		r.Max.X -= f.px(10)
	}
	whole := f.clip
	f.clip = r.Intersect(whole)
	for i, item := range m.Items {
		if row := rectAt(r.Min.Add(image.Pt(0, i*pitch-scrolled)), r.Dx(), pitch); row.Overlaps(r) {
			f.item(item, row, i == m.Focus)
		}
	}
	f.clip = whole
}

func (f *frame) item(item render.MenuItem, r image.Rectangle, focused bool) {
	shown := r.Intersect(f.clip)
	f.buttons = append(f.buttons, ButtonArea{shown, item.Action})
	ink, faint, face := f.theme.Text, f.theme.Dim, panel{box: box{radius: f.px(8)}}
	if focused {
		ink, faint, face.fill = f.theme.Card, f.theme.Card, f.theme.Accent
		f.panel(r.Inset(f.px(1)), face)
	} else if shown == f.view.Hovered {
		face.fill = fade(f.theme.Text, 0.1)
		f.panel(r.Inset(f.px(1)), face)
	}
	r = inset(r, f.px(12), 0)
	note := text{item.Note, f.px(13)}.fitted(r.Dx()*2/5, f.px(11))
	f.write(note, image.Pt(r.Max.X-note.width(), middle(r).Y), faint)
	f.write(text{item.Title, f.px(19)}.fitted(r.Dx()-note.width()-f.px(spacing), f.px(14)), image.Pt(r.Min.X, middle(r).Y), ink)
}

func (f *frame) summary(item render.MenuItem, r image.Rectangle) {
	f.textCard(r)
	r = inset(r, f.px(12), f.px(spacing))
	f.fitStrips(r, func() []strip {
		title := f.paragraph(text{item.Title, f.px(20)}.fitted(r.Dx(), f.px(14)), r.Dx(), f.theme.Accent)
		return append(title, f.paragraph(text{item.Summary, f.px(15)}, r.Dx(), f.theme.Text)...)
	})
}
