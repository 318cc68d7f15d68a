package term

import (
	"image"
	"image/color"

	"github.com/gdamore/tcell/v2"
)

// onPage returns a pen for text around the boards. On the terminal's own
// background only its own foreground is sure to be legible.
func (d *display) onPage(ink color.RGBA) pen {
	if d.theme.Auto {
		return pen{}
	}
	if d.theme.Backdrop.Busy {
		return pen{ink: ink, paper: d.theme.Page}
	}
	return pen{ink: ink}
}

// plate returns a pen for text on a background of its own, with colour or without.
func (d *display) plate(ink, paper color.RGBA) pen {
	if d.palette.depth == noColor {
		return pen{attrs: tcell.AttrReverse}
	}
	return pen{ink: ink, paper: paper}
}

// pad gives a plate half a row more above and below.
func (d *display) pad(area image.Rectangle, paper color.RGBA) {
	if r := pixelsOf(area); d.hasPixels() {
		d.fill(rect(r.Min.X, r.Min.Y-1, r.Dx(), r.Dy()+2), paper)
	}
}

// lesserPen returns a pen for what matters less.
func (d *display) lesserPen() pen {
	if d.theme.Auto {
		return pen{attrs: tcell.AttrDim}
	}
	return d.onPage(d.theme.Dim)
}

// inColor returns a pen for a line or a symbol, which unlike text is coloured on the terminal's own background too.
func (d *display) inColor(ink color.RGBA) pen {
	p := d.onPage(ink).bold()
	p.ink = ink
	return p
}

func (d *display) titlePen() pen { return d.onPage(d.theme.Accent).bold() }
