package art

import (
	"image"

	"golang.org/x/image/draw"

	"github.com/puzzles/puzzles/render/internal/look"
	"github.com/puzzles/puzzles/render/scene"
)

// A wallpaper is the backdrop of a game's style, placed by its top left corner.
type wallpaper struct {
	scene.Backdrop
	size image.Point
	zoom int // of the pixels of a small pattern
}

func (w wallpaper) paint() *image.RGBA {
	img := image.NewRGBA(image.Rectangle{Max: w.size})
	for y := range w.size.Y {
		fillRow(img, y, mix(w.Top, w.Bottom, float64(y)/float64(w.size.Y)))
	}
	switch {
	case w.Picture == nil || w.Picture.Rect.Empty():
	case max(w.Picture.Rect.Dx(), w.Picture.Rect.Dy()) <= look.LargestPattern:
		w.repeat(img)
	default:
		w.stretch(img)
	}
	return img
}

// repeat tiles the picture outward from the middle, which so stays in place as the view grows.
func (w wallpaper) repeat(img *image.RGBA) {
	const largestSprite = 32
	from, zoom := w.Picture.Rect, w.zoom
	if max(from.Dx(), from.Dy()) > largestSprite {
		zoom = max(zoom/2, 1)
	}
	pattern := image.NewRGBA(image.Rectangle{Max: from.Size().Mul(zoom)})
	draw.NearestNeighbor.Scale(pattern, pattern.Rect, w.Picture, from, draw.Src, nil)
	step := pattern.Rect.Size()
	first := middle(img.Rect).Mod(pattern.Rect).Sub(step)
	for y := first.Y; y < w.size.Y; y += step.Y {
		for x := first.X; x < w.size.X; x += step.X {
			draw.Draw(img, pattern.Rect.Add(image.Pt(x, y)), pattern, image.Point{}, draw.Over)
		}
	}
}

// stretch covers the image with the picture, and cuts off what overhangs.
func (w wallpaper) stretch(img *image.RGBA) {
	from := w.Picture.Rect
	scale := max(float64(w.size.X)/float64(from.Dx()), float64(w.size.Y)/float64(from.Dy()))
	scaler := draw.ApproxBiLinear
	if scale >= 2 { // it is pixel art
		scaler = draw.NearestNeighbor
	}
	to := rectAround(middle(img.Rect), round(scale*float64(from.Dx()))+2, round(scale*float64(from.Dy()))+2)
	scaler.Scale(img, to, w.Picture, from, draw.Over, nil)
}
