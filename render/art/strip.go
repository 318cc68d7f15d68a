package art

import (
	"image"
	"image/color"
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

// paragraph wraps text, set against the left edge.
func (f *frame) paragraph(t text, width int, ink color.RGBA) (strips []strip) {
	if t.string == "" {
		return nil
	}
	for _, line := range t.wrap(width) {
		strips = append(strips, strip{t.size * 4 / 3, func(r image.Rectangle) { f.write(line, image.Pt(r.Min.X, middle(r).Y), ink) }})
	}
	return strips
}

// fitStrips draws strips in r, set smaller if they need it. What still does not fit is cut off.
func (f *frame) fitStrips(r image.Rectangle, set func() []strip) {
	usual, whole := f.unit, f.clip
	strips := set()
	for heightOf(strips) > r.Dy() && f.unit > usual*0.6 {
		f.unit *= 0.92
		strips = set()
	}
	f.clip = r.Inset(-f.px(2)).Intersect(whole)
	drawStrips(strips, r)
	f.unit, f.clip = usual, whole
}
