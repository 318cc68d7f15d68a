package anim

import (
	"slices"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/scene"
)

// drawLayers adds what lies under and over the tiles of s. By default, the floor and
// a cover fill their cells, and what lies between the floor and the tiles looks like a tile.
func (v *View) drawLayers(b *scene.Board, s match.State) {
	floor, tiles := slices.Index(v.layers, match.FloorLayer), slices.Index(v.layers, match.TileLayer)
	for i, name := range v.layers {
		list, lookOf := &b.Items, v.looks.Tile
		switch {
		case i == tiles:
			continue
		case i > tiles:
			list, lookOf = &b.Covers, v.looks.Floor
		case i <= floor:
			list, lookOf = &b.Floor, v.looks.Floor
		}
		for p, tile := range s.Layer(name).All() {
			if tile.IsPiece() {
				*list = append(*list, scene.Sprite{Look: lookOf(tile), At: grid.Center(p), Scale: 1})
			}
		}
	}
}
