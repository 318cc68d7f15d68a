package art

import (
	"image"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
)

// items draws a layer's tiles at rest. Unlike a moving tile, each shows on a wall too.
func (f *frame) items(b render.Board, area BoardArea, items ...render.Sprite) {
	for _, s := range items {
		body, _ := tileOn(b.Field, s.Look, area.Cell)
		f.stamp(body, place(b, area, s.At), s.Scale, white)
	}
}

// covers draws what lies over the tiles. Blocks join, so that no tile shows between them on its way.
func (f *frame) covers(b render.Board, area BoardArea) {
	for _, s := range b.Covers {
		if b.Field != match.Flat && s.Look.Shape == match.Block && s.Look.Picture == nil {
			f.stamp(lid{s.Look, area.Cell}, place(b, area, s.At), 1, white)
		} else {
			f.items(b, area, s)
		}
	}
}

// A lid is a block that fills its cell to the edge, placed by its middle.
type lid struct {
	match.Look
	cell int
}

func (l lid) paint() *image.RGBA {
	img := image.NewRGBA(cellAround(l.cell))
	box{fill: l.Color}.on(img, img.Rect)
	if l.Label != "" {
		overlay(img, edged(text{l.Label, l.cell * 2 / 5}.within(l.cell*3/4), l.Ink, l.Color), image.Point{}, white)
	}
	return img
}
