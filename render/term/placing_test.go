package term

import (
	"image"
	"testing"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match/script"
	"github.com/puzzles/puzzles/render"
)

func TestPiecesAndGhostsShowWithoutColour(t *testing.T) {
	rules, err := script.Load("t.star", `game("T", hand=3, field="flat")
def setup(g): g.hand = [piece("x x x x x", "red")] * 3
def on_place(g, i, p): pass`, nil)
	if err != nil {
		t.Fatal(err)
	}
	cell := grid.Pt(1, 1)
	eachKind(t, func(t *testing.T, k terminalKind) {
		for _, size := range []image.Point{{40, 14}, {30, 30}, {80, 24}, {200, 55}} {
			d, seen := k.open(t, size.X, size.Y), map[string]string{}
			for name, change := range map[string]func(b *render.Board, ghost []render.Sprite){
				"nothing": func(*render.Board, []render.Sprite) {},
				"a tile":  func(b *render.Board, ghost []render.Sprite) { b.Sprites = ghost },
				"a ghost": func(b *render.Board, ghost []render.Sprite) { b.Placing.Ghost = ghost },
				"a barred ghost": func(b *render.Board, ghost []render.Sprite) {
					b.Placing.Ghost, b.Placing.Barred = ghost, []grid.Point{cell}
				},
				"a target":       func(b *render.Board, _ []render.Sprite) { b.Placing.Targets = []grid.Point{cell} },
				"an unfit piece": func(b *render.Board, _ []render.Sprite) { b.Regions[1].Dim = true },
				"a chosen piece": func(b *render.Board, _ []render.Sprite) {
					b.Regions[1].Marks = append(b.Regions[1].Marks, render.Selected)
				},
			} {
				scene := settled(newSession(t, rules, nil))
				b := &scene.Boards[0]
				change(b, []render.Sprite{{Look: b.Regions[0].Sprites[0].Look, At: render.Center(cell), Scale: 1}})
				if d.show(scene); d.tooSmall || len(d.frame.Regions) != 3 {
					t.Fatalf("at %v there is no room:\n%s", size, textOf(d))
				}
				if other, same := seen[textOf(d)]; same {
					t.Errorf("at %v, %s looks like %s:\n%s", size, name, other, textOf(d))
				}
				if seen[textOf(d)] = name; k.charset != "UTF-8" {
					wantASCII(t, d)
				}
			}
		}
	})
}
