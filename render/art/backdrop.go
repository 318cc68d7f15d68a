package art

import (
	"image"
	"image/color"
)

// backdrop covers the view with the game's own backdrop, a landscape, or the page.
func (f *frame) backdrop() {
	size := f.view.Size
	own := f.theme.Backdrop
	if f.theme.Styled && own.Picture == nil && !f.hasScenery() && own.Top == own.Bottom {
		f.fillView(own.Top)
		return
	}
	if !f.theme.Styled && !f.scenic {
		f.fillView(f.theme.Page)
		return
	}
	// Sizes go up in steps, so that dragging a window's corner seldom paints it anew,
	// and a huge one is enlarged.
	const step, most = 128, 2048
	zoom := (max(size.X, size.Y)-1)/most + 1
	painted := size.Div(zoom * step).Add(image.Pt(1, 1)).Mul(step)
	corner := size.Sub(painted.Mul(zoom)).Div(2)
	var p picture = landscape{painted, f.theme.Page, f.theme.Dark}
	if f.hasScenery() {
		p = scenery{own.Scenery, painted}
	} else if f.theme.Styled {
		p = wallpaper{own, painted, max(f.px(4)/zoom, 1)}
	}
	f.stamp(p, vec(corner), float64(zoom), white)
}

func (f *frame) hasScenery() bool { return sceneries[f.theme.Backdrop.Scenery] != nil }

// fillView fills the view with a colour. It overhangs, since a canvas may soften the edge of what it enlarges.
func (f *frame) fillView(c color.RGBA) {
	size := f.view.Size
	f.stamp(blank{}, vec(size.Div(2)), float64(max(size.X, size.Y)), c)
}

// blank is a small white square, placed by its middle.
type blank struct{}

func (blank) paint() *image.RGBA {
	img := image.NewRGBA(cellAround(4))
	box{fill: white}.on(img, img.Rect)
	return img
}
