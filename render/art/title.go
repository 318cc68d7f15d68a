package art

import (
	"image"
	"image/color"

	"github.com/puzzles/puzzles/render"
)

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
		f.write(t, left, f.lesserInk())
	}
}

// gilded is text that shines like metal, placed like a text.
type gilded struct {
	text
	metal color.RGBA
}

func (g gilded) paint() *image.RGBA {
	letters, metal := g.text.paint(), rampOf(g.metal)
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
