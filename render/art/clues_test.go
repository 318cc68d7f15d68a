package art_test

import (
	"image"
	"testing"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/script"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/art"
)

func TestCluesAndAKeypadFitAPhone(t *testing.T) {
	for _, declared := range []string{"size=9, boxes=3, alphabet='123456789'", "size=5, alphabet='ABCDEFGHIJKLMNOPQRSTUVWXYZ'"} {
		rules, err := script.Load("t.star", "game('T', "+declared+")\ndef on_type(g, p, c): pass\ndef setup(g):\n    g.clues(LEFT, [12])\n    g.clues(UP, ['1 2'])", nil)
		if err != nil {
			t.Fatal(err)
		}
		game, _ := match.NewGame(rules, nil)
		start, _ := game.Start(1)
		scene := render.NewController(render.Config{Session: match.NewSessionAt(game, start)}).Scene(time.Unix(1e9, 0))
		img := image.NewRGBA(image.Rect(0, 0, 390, 760))
		layout := new(art.Painter).Paint(art.Bitmap{RGBA: img}, scene, art.View{Size: img.Rect.Size()})
		if want := 2 + len(game.Info().Alphabet) + 1; len(layout.Regions) != want {
			t.Fatalf("%s: there are %d regions, want %d", declared, len(layout.Regions), want)
		}
		for i, r := range layout.Regions {
			tooSmall := scene.Boards[0].Regions[i].Key != "" && r.Area.Dx() < 36
			if tooSmall || !r.Area.In(img.Rect) || r.Area.Overlaps(layout.Boards[0].Cells) || !layout.ButtonAt(r.Area.Min).Area.Empty() {
				t.Errorf("%s: region %d is at %v, and the board at %v", declared, i, r.Area, layout.Boards[0].Cells)
			}
		}
	}
}
