package art

import (
	"image"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
)

// Portrait returns a board alone, in the middle of a clear picture of some size.
func Portrait(board render.Board, theme render.Theme, size image.Point) *image.RGBA {
	img := image.NewRGBA(image.Rectangle{Max: size})
	p := page{unit: unit(min(size.X, size.Y)) / 440}
	p.place([]render.Board{board}, img.Rect.Inset(p.px(margin)), middle(img.Rect))
	f := &frame{canvas: Bitmap{img}, pictures: new(cache), view: View{Size: size}, theme: theme, unit: p.unit, clip: img.Rect, alpha: 1}
	f.board(board, p.boards[0])
	return img
}

// Icon returns a square picture that stands for a scene: one of its tiles.
func Icon(scene render.Scene, size int) image.Image {
	look := match.Look{Shape: match.Hexagon, Color: gold}
	if scene.Icon != nil {
		look = *scene.Icon
	} else if len(scene.Boards) > 0 && len(scene.Boards[0].Sprites) > 0 {
		look = scene.Boards[0].Sprites[0].Look
	}
	img := image.NewRGBA(image.Rect(0, 0, size, size))
	overlay(img, tile{look, size}.paint(), middle(img.Rect), white)
	return img
}
