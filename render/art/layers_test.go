package art

import (
	"image"
	"testing"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/twenty48"
	"github.com/puzzles/puzzles/render"
)

func TestCoversHideAMovingTileAndAnItem(t *testing.T) {
	for _, field := range []match.Field{match.Tray, match.Chequer, match.Flat} {
		shown := func(b render.Board) *image.RGBA {
			scene := sceneOf(t, twenty48.Rules{})
			b.Size, b.Field, scene.Theme.Plain = grid.Size{W: 2, H: 1}, field, true
			scene.Boards[0] = b
			img, _ := paint(scene, View{Size: image.Pt(400, 500)})
			return img
		}
		at := func(x float64, shape match.Shape) []render.Sprite {
			return []render.Sprite{{Look: match.Look{Shape: shape, Color: gold}, At: render.Vec{X: x, Y: 0.5}, Scale: 1}}
		}
		fog, item := append(at(0.5, match.Block), at(1.5, match.Block)...), at(0.5, match.Disc)
		if difference(shown(render.Board{}), shown(render.Board{Items: item})).Empty() {
			t.Errorf("on field %d an item does not show", field)
		}
		if r := difference(shown(render.Board{Covers: fog}), shown(render.Board{Covers: fog, Items: item, Sprites: at(1, match.Disc)})); !r.Empty() {
			t.Errorf("on field %d the covers let %v show", field, r)
		}
	}
}
