package term

import (
	"testing"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
)

func TestCoversHideAMovingTileAndAnItem(t *testing.T) {
	at := func(x float64, look match.Look) []render.Sprite {
		return []render.Sprite{{Look: look, At: render.Vec{X: x, Y: 1.5}, Scale: 1}}
	}
	block, gem := match.Look{Shape: match.Block, Color: rgb(0x4060E0), Ink: white}, match.Look{Shape: match.Diamond, Color: rgb(0xE03030), Ink: white, Label: "K"}
	fog := append(at(0.5, block), at(1.5, block)...)
	eachKind(t, func(t *testing.T, k terminalKind) {
		d := k.open(t, 80, 24)
		for _, field := range []match.Field{match.Tray, match.Chequer, match.Flat} {
			for _, side := range []int{3, 6, 9, 16} {
				shown := func(b render.Board) string {
					scene := bare(t, field, side, side)
					b.Size, b.Field = scene.Boards[0].Size, field
					scene.Boards[0] = b
					d.show(scene)
					return appearance(d, d.hasPixels())
				}
				if shown(render.Board{}) == shown(render.Board{Items: at(0.5, gem)}) {
					t.Errorf("on field %d of side %d an item does not show", field, side)
				}
				if shown(render.Board{Covers: fog}) != shown(render.Board{Covers: fog, Items: at(0.5, gem), Sprites: at(1, gem)}) {
					t.Errorf("on field %d of side %d something shows through:\n%s", field, side, textOf(d))
				}
			}
		}
	})
}
