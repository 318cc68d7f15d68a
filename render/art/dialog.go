package art

import (
	"image"
	"slices"
	"strings"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/widget"
	"github.com/puzzles/puzzles/render/scene"
)

// A cardSpacing is how tightly a card is set, in units.
type cardSpacing struct{ padding, title, text, pitch, paragraph, gap float64 }

var (
	roomy = cardSpacing{padding: 24, title: 34, text: 16, pitch: 23, paragraph: 12, gap: 6}
	snug  = cardSpacing{padding: 16, title: 26, text: 16, pitch: 22, paragraph: 5, gap: 4}
	tight = cardSpacing{padding: 14, title: 24, text: 14, pitch: 18, paragraph: 7, gap: 2}
)

// A card is a dialog set in one or two columns.
type card struct {
	size    image.Point
	padding int
	columns [][]strip
}

// A placedCard is a card, its area, and the unit that it is set in.
type placedCard struct {
	card
	area image.Rectangle
	unit unit
}

// cardOver lays a card over the boards, as large as the view allows.
func (f *frame) cardOver(d render.Dialog, p page) placedCard {
	usual := f.unit
	defer func() { f.unit = usual }()
	room := image.Rectangle{Max: f.view.Size}.Inset(f.px(margin) / 2)
	c := f.cardWithin(d, roomy, room.Size())
	for ; c.size.Y > room.Dy() && f.unit > usual/3; f.unit *= 0.96 {
		if c = f.cardWithin(d, tight, room.Size()); c.size.Y <= room.Dy() {
			break
		}
	}
	around := room
	if len(p.boards) > 0 {
		around = p.boardsArea
	}
	return placedCard{c, movedInside(rectAround(middle(around), c.size.X, c.size.Y), room), f.unit}
}

// veil dims the boards, or a menu's grid.
func (f *frame) veil(mood render.Mood, boards []render.Board, p page) {
	veil := fade(f.theme.Page, 0.62)
	if mood == render.Triumph {
		glow := gold
		if f.theme.Styled {
			glow = mix(f.theme.Accent, f.theme.Page, 0.6)
		}
		veil = fade(mix(glow, f.theme.Page, 0.15), 0.45)
		if f.theme.Dark {
			veil = fade(mix(glow, f.theme.Page, 0.85), 0.5)
		}
	}
	for i, b := range p.boards {
		if ground := fieldOf(boards[i], b, f.theme); ground.shaped() && b.shown.Empty() && len(boards[i].Regions) == 0 {
			f.stamp(fieldMask{ground}, vec(b.Cells.Min), 1, veil)
		} else {
			f.panel(b.outer(), panel{box: box{radius: ground.cornerRadius(), fill: veil}})
		}
	}
	if p.menu.Columns > 0 {
		f.fillView(veil)
	}
}

// dialog draws a card, which rises as it fades in.
func (f *frame) dialog(s render.Scene, c placedCard, p page) {
	d, usual := *s.Dialog, f.unit
	defer func() { f.unit, f.alpha = usual, 1 }()
	if !p.banner.Empty() {
		f.banner(d.Title, p.banner)
	}
	if f.alpha = d.Reveal; d.Place == scene.OverBoards {
		f.veil(d.Mood, s.Boards, p)
	}
	f.unit = c.unit
	area := c.area.Add(image.Pt(0, round(float64(f.px(18))*(1-d.Reveal))))
	face := panel{box: box{radius: f.px(16), fill: f.theme.Card}, shadow: f.px(16)}
	if f.glossy() {
		face.fill, face.bottom = mix(f.theme.Card, f.theme.Button, 0.4), f.theme.Card
	}
	if f.theme.Dark || f.theme.Plain {
		face.edge, face.edgeWidth = fade(f.theme.Accent, 0.7), f.px(1.5)
	}
	f.panel(area, face)
	f.keepClear(area, widget.Prose)
	f.buttons = append(f.buttons, ButtonArea{Area: area})
	r := area.Inset(c.padding)
	pitch := (r.Dx() + c.padding) / len(c.columns)
	for i, strips := range c.columns {
		drawStrips(strips, rectAt(r.Min.Add(image.Pt(i*pitch, (r.Dy()-heightOf(strips))/2)), pitch-c.padding, r.Dy()))
	}
}

// cardWithin sets a dialog for some room. Short of height in a wide one, the keys go beside the text.
func (f *frame) cardWithin(d render.Dialog, set cardSpacing, room image.Point) card {
	width, columns := f.px(340), 1
	switch {
	case len(d.Keys) > 0 && set == tight && room.X > room.Y*5/4:
		width, columns = f.px(760), 2
	case len(d.Keys) > 0:
		width = f.px(470)
	case d.Place != scene.OverBoards:
		width = f.px(760)
	}
	return f.card(d, set, min(width, room.X), columns)
}

// card sets a dialog in some width.
func (f *frame) card(d render.Dialog, set cardSpacing, width, columns int) card {
	padding := f.px(set.padding)
	inner := (width-padding)/columns - padding
	strips := f.cardHeading(d, set, inner)
	// Long text reads best against the left edge.
	prose := d.Place != scene.OverBoards && text{strings.Join(d.Text, ""), f.px(set.text)}.width() > 3*inner
	for _, paragraph := range d.Text {
		for _, line := range (text{paragraph, f.px(set.text)}).wrap(inner) {
			strips = append(strips, strip{f.px(set.pitch), func(r image.Rectangle) {
				if prose {
					r.Max.X = r.Min.X + line.width()
				}
				f.writeAround(line, middle(r), f.theme.Text)
			}})
		}
		strips = append(strips, strip{height: f.px(set.paragraph)})
	}
	if d.Field != nil {
		strips = append(strips, strip{f.px(buttonHeight + 6), func(r image.Rectangle) { f.textField(*d.Field, r) }}, strip{height: f.px(set.gap)})
	}
	keys, choices := f.keyTable(d.Keys, inner, f.px(set.gap)), f.choices(d, inner)
	c := card{padding: padding, columns: [][]strip{slices.Concat(strips, keys, choices)}}
	if columns == 2 {
		c.columns = [][]strip{slices.Concat(strips, choices), keys}
	}
	c.size = image.Pt(width, max(heightOf(c.columns[0]), heightOf(c.columns[columns-1]))+2*padding)
	return c
}

// cardHeading sets a dialog's title and stars, which share a row if it is wide.
func (f *frame) cardHeading(d render.Dialog, set cardSpacing, width int) (strips []strip) {
	title, star := text{d.Title, f.px(set.title)}.fitted(width, f.px(12)), f.px(set.title*1.25)
	stars := 0 // their width, in the title's row
	if d.Stars.Of > 0 && d.Title != "" && title.width()+star*(d.Stars.Of+2) <= width {
		stars = star*d.Stars.Of + f.px(14)
	}
	if d.Title != "" {
		strips = append(strips, strip{f.px(set.title * 1.4), func(r image.Rectangle) {
			left := image.Pt(middle(r).X-(title.width()+stars)/2, r.Min.Y+f.px(set.title*0.53))
			if d.Mood == render.Triumph && !f.glossy() {
				f.write(title, left, f.theme.Accent)
			} else {
				f.title(title, left)
			}
			if stars > 0 {
				f.stars(d.Stars, left.Add(image.Pt(title.width()+f.px(14), 0)), star, d.Reveal)
			}
		}})
	}
	if d.Stars.Of > 0 && stars == 0 {
		strips = append(strips, strip{star + f.px(6), func(r image.Rectangle) {
			f.stars(d.Stars, middle(r).Sub(image.Pt(star*d.Stars.Of/2, f.px(3))), star, d.Reveal)
		}})
	}
	return strips
}

func (f *frame) textField(field render.TextField, r image.Rectangle) {
	f.typingArea = r
	f.panel(r, panel{box: box{radius: f.px(7), fill: f.theme.Page}, edge: f.theme.Accent, edgeWidth: f.px(2)})
	line := text{field.Text, f.px(20)}.within(r.Dx() - f.px(28))
	letters := rectAround(middle(r), line.width()+f.px(4), f.px(28))
	if field.Selected {
		f.panel(letters, panel{box: box{radius: f.px(3), fill: fade(f.theme.Accent, 0.3)}})
	} else {
		f.panel(rectAt(image.Pt(letters.Max.X, letters.Min.Y), f.px(2), letters.Dy()), panel{box: box{radius: f.px(1), fill: f.theme.Accent}})
	}
	f.writeAround(line, middle(r), f.theme.Text)
}

func (f *frame) keyTable(keys []render.KeyHelp, width, gap int) []strip {
	var strips []strip
	left, right := 0, 0
	for _, help := range keys {
		left, right = max(left, f.keysWidth(help.Keys)), max(right, text{help.Does, f.px(14)}.width())
	}
	indent := max(width-left-f.px(12)-right, 0) / 2
	for _, help := range keys {
		for i, line := range (text{help.Does, f.px(14)}).wrap(max(width-left-f.px(12), width/4)) {
			strips = append(strips, strip{f.px(keyHeight), func(r image.Rectangle) {
				end := image.Pt(r.Min.X+indent+left, middle(r).Y)
				if i == 0 {
					f.keys(help.Keys, end.Sub(image.Pt(f.keysWidth(help.Keys), 0)))
				}
				f.write(line, end.Add(image.Pt(f.px(12), 0)), f.theme.Dim)
			}})
		}
		strips = append(strips, strip{height: gap})
	}
	return strips
}
