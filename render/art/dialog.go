package art

import (
	"image"

	"github.com/puzzles/puzzles/render"
)

const cardPadding = 24 // in units

// A strip is one row of a dialog.
type strip struct {
	height int
	draw   func(r image.Rectangle) // nil for a gap
}

// dialog veils the boards and lays a card over them, as large as the view allows.
func (f *frame) dialog(d render.Dialog, p page) {
	usual := f.unit
	defer func() { f.unit, f.alpha = usual, 1 }()
	f.alpha = d.Reveal

	veil := fade(f.theme.Page, 0.62)
	if d.Mood == render.Triumph {
		veil = fade(mix(gold, f.theme.Page, 0.15), 0.45)
		if f.theme.Dark {
			veil = fade(mix(gold, f.theme.Page, 0.85), 0.5)
		}
	}
	for _, b := range p.boards {
		f.panel(b.outer(), panel{box: box{radius: b.rim * 3 / 2, fill: veil}})
	}

	room := f.view.Size.Sub(image.Pt(f.px(margin), f.px(margin)))
	strips, size := f.card(d, room.X)
	for size.Y > room.Y && f.unit > usual/3 {
		f.unit *= 0.94
		strips, size = f.card(d, room.X)
	}
	card := rectAround(middle(p.stage), size.X, size.Y).Add(image.Pt(0, round(float64(f.px(18))*(1-d.Reveal))))
	face := panel{box: box{radius: f.px(16), fill: f.theme.Card}, shadow: f.px(16)}
	if f.theme.Dark {
		face.fill, face.bottom = mix(f.theme.Card, f.theme.Button, 0.4), f.theme.Card
		face.edge, face.edgeWidth = fade(f.theme.Accent, 0.7), f.px(1.5)
	}
	f.panel(card, face)
	f.buttons = append(f.buttons, ButtonArea{Area: card})
	r := card.Inset(f.px(cardPadding))
	for _, s := range strips {
		if s.draw != nil {
			s.draw(rectAt(r.Min, r.Dx(), s.height))
		}
		r.Min.Y += s.height
	}
}

// card returns the rows of a dialog, and the size of a card that holds them.
func (f *frame) card(d render.Dialog, widest int) ([]strip, image.Point) {
	width := f.px(340)
	if len(d.Keys) > 0 {
		width = f.px(470)
	}
	width = min(width, widest)
	inner := width - 2*f.px(cardPadding)

	strips := []strip{{f.px(48), func(r image.Rectangle) {
		title := text{d.Title, f.px(34)}.within(inner)
		left := image.Pt(middle(r).X-title.width()/2, r.Min.Y+f.px(18))
		if d.Mood == render.Triumph && !f.theme.Dark {
			f.write(title, left, f.theme.Accent)
		} else {
			f.title(title, left)
		}
	}}}
	for _, paragraph := range d.Text {
		for _, line := range (text{paragraph, f.px(16)}).wrap(inner) {
			strips = append(strips, strip{f.px(23), func(r image.Rectangle) { f.writeAround(line, middle(r), f.theme.Text) }})
		}
		strips = append(strips, strip{height: f.px(12)})
	}
	strips = append(strips, f.keyTable(d.Keys, inner)...)
	strips = append(strips, f.choices(d, inner)...)

	height := 2 * f.px(cardPadding)
	for _, s := range strips {
		height += s.height
	}
	return strips, image.Pt(width, height)
}

func (f *frame) keyTable(keys []render.KeyHelp, width int) []strip {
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
		strips = append(strips, strip{height: f.px(6)})
	}
	return strips
}

// choices puts a dialog's buttons in one row if they fit, else one below the other.
func (f *frame) choices(d render.Dialog, width int) []strip {
	perRow := 1
	if f.rowWidth(d.Buttons) <= width {
		perRow = len(d.Buttons)
	}
	var strips []strip
	for i := 0; i < len(d.Buttons); i += perRow {
		strips = append(strips, strip{height: f.px(10)}, strip{f.px(buttonHeight + 2), func(r image.Rectangle) {
			f.buttonRow(d.Buttons[i:i+perRow], r, d.Focus-i)
		}})
	}
	return strips
}
