package art

import (
	"image"
	"slices"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/widget"
)

// A strip is one row of a card.
type strip struct {
	height int
	draw   func(r image.Rectangle) // nil for a gap
}

func heightOf(strips []strip) (height int) {
	for _, s := range strips {
		height += s.height
	}
	return height
}

// drawStrips draws strips from the top of r down.
func drawStrips(strips []strip, r image.Rectangle) {
	for _, s := range strips {
		if s.draw != nil {
			s.draw(rectAt(r.Min, r.Dx(), s.height))
		}
		r.Min.Y += s.height
	}
}

// A cardSpacing is how tightly a card is set, in units.
type cardSpacing struct{ padding, title, text, pitch, gap float64 }

var (
	roomy = cardSpacing{padding: 24, title: 34, text: 16, pitch: 23, gap: 6}
	tight = cardSpacing{padding: 14, title: 24, text: 14, pitch: 18, gap: 2}
)

// A card is a dialog set in one or two columns.
type card struct {
	size    image.Point
	padding int
	columns [][]strip
}

// dialog veils the boards and lays a card over them, as large as the view allows.
func (f *frame) dialog(d render.Dialog, p page) {
	usual := f.unit
	defer func() { f.unit, f.alpha = usual, 1 }()
	f.alpha = d.Reveal

	veil := fade(f.theme.Page, 0.62)
	if d.Mood == render.Triumph {
		glow := gold
		if f.theme.Styled {
			glow = mix(f.theme.Accent, f.theme.Page, 0.6)
		}
		veil = fade(mix(glow, f.theme.Page, 0.15), 0.45)
		if f.theme.Dark {
			veil = fade(mix(glow, f.theme.Page, 0.85), 0.5)
		}
	}
	for _, b := range p.boards {
		f.panel(b.outer(), panel{box: box{radius: b.rim * 3 / 2, fill: veil}})
	}

	room := image.Rectangle{Max: f.view.Size}.Inset(f.px(margin) / 2)
	c := f.card(d, roomy, room.Size())
	for ; c.size.Y > room.Dy() && f.unit > usual/3; f.unit *= 0.96 {
		if c = f.card(d, tight, room.Size()); c.size.Y <= room.Dy() {
			break
		}
	}
	area := nudged(rectAround(middle(p.boardsArea), c.size.X, c.size.Y), room).Add(image.Pt(0, round(float64(f.px(18))*(1-d.Reveal))))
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

// card sets a dialog for some room. Short of height in a wide one, the keys go beside the text.
func (f *frame) card(d render.Dialog, set cardSpacing, room image.Point) card {
	width, columns, padding := f.px(340), 1, f.px(set.padding)
	if len(d.Keys) > 0 {
		width = f.px(470)
		if set == tight && room.X > room.Y*5/4 {
			width, columns = f.px(760), 2
		}
	}
	width = min(width, room.X)
	inner := (width-padding)/columns - padding

	strips := []strip{{f.px(set.title * 1.4), func(r image.Rectangle) {
		title := text{d.Title, f.px(set.title)}.within(inner)
		left := image.Pt(middle(r).X-title.width()/2, r.Min.Y+f.px(set.title*0.53))
		if d.Mood == render.Triumph && !f.glossy() {
			f.write(title, left, f.theme.Accent)
		} else {
			f.title(title, left)
		}
	}}}
	for _, paragraph := range d.Text {
		for _, line := range (text{paragraph, f.px(set.text)}).wrap(inner) {
			strips = append(strips, strip{f.px(set.pitch), func(r image.Rectangle) { f.writeAround(line, middle(r), f.theme.Text) }})
		}
		strips = append(strips, strip{height: f.px(set.padding / 2)})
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

// choices puts a dialog's buttons in one row if they fit, else one below the other or, if they are many, in pairs.
func (f *frame) choices(d render.Dialog, width int) []strip {
	perRow := 1
	if f.rowWidth(d.Buttons) <= width {
		perRow = len(d.Buttons)
	} else if len(d.Buttons) > 4 {
		perRow = 2
	}
	var strips []strip
	for i := 0; i < len(d.Buttons); i += perRow {
		strips = append(strips, strip{height: f.px(10)}, strip{f.px(buttonHeight + 2), func(r image.Rectangle) {
			f.buttonRow(d.Buttons[i:min(i+perRow, len(d.Buttons))], r, d.Focus-i)
		}})
	}
	return strips
}
