package art_test

import (
	"fmt"
	"image"
	"time"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/twenty48"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/art"
)

// Paint a game into an image, with no window.
func Example() {
	game, _ := match.NewGame(twenty48.Rules{}, nil)
	start, _ := game.Start(1)
	scene := render.NewController(render.Config{Session: match.NewSessionAt(game, start)}).Scene(time.Now())

	img := image.NewRGBA(image.Rect(0, 0, 600, 700))
	var painter art.Painter
	layout := painter.Paint(art.Bitmap{RGBA: img}, scene, art.View{Size: img.Rect.Size()})

	fmt.Println(img.At(300, 350), layout.Boards[0].CellAt(image.Pt(310, 340)).Cell() == grid.Pt(2, 1))
	// Output: {187 173 160 255} true
}
