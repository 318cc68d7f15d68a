package art

import (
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
		if s.Look.Shape == match.Block && s.Look.Picture == nil {
			f.stamp(flatTile{s.Look, area.Cell}, place(b, area, s.At), 1, white)
		} else {
			f.items(b, area, s)
		}
	}
}
