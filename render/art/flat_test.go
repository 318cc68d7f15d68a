package art

import (
	"image"
	"image/color"
	"testing"

	"pgregory.net/rapid"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
)

// A row of sprites, at rest or on its way, shows their two colours and nothing else.
func TestSpritesOnAFlatFieldJoinWithoutASeam(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		view := View{Size: image.Pt(rapid.IntRange(300, 700).Draw(t, "w"), rapid.IntRange(300, 700).Draw(t, "h"))}
		view.Scale = rapid.SampledFrom([]float64{1, 1.25, 1.5}).Draw(t, "scale")
		shift, look := float64(rapid.IntRange(0, 20).Draw(t, "shift"))/20, match.Look{Shape: match.Block, Color: gold, Picture: chequeredSprite()}
		b := render.Board{Size: grid.Size{W: 5, H: 2}, Field: match.Flat, PictureSide: 8, Wall: look, Ground: [2]match.Look{look, look}, Walls: []grid.Point{{X: 1, Y: 1}}}
		b.Ground[0].Picture, b.Ground[1].Picture = nil, nil
		for x := range 4 {
			b.Sprites = append(b.Sprites, render.Sprite{Look: look, At: render.Vec{X: float64(x) + 0.5 + shift, Y: 0.5}, Scale: 1})
		}
		img := image.NewRGBA(image.Rectangle{Max: view.Size})
		area := new(Painter).Paint(Bitmap{img}, render.Scene{Boards: []render.Board{b}}, view).Boards[0]
		if area.Cell >= 40 && area.Cell%8 != 0 {
			t.Errorf("cells of %d give pixels of two sizes", area.Cell)
		}
		for _, part := range []image.Rectangle{image.Rect(1, 0, 4, 1), image.Rect(1, 1, 2, 2)} {
			r := image.Rectangle{part.Min.Mul(area.Cell), part.Max.Mul(area.Cell)}.Add(area.Cells.Min)
			for i := range r.Dx() * r.Dy() {
				at := r.Min.Add(image.Pt(i%r.Dx(), i/r.Dx()))
				if c := img.RGBAAt(at.X, at.Y); c != gold && c != rgb(0x803010) {
					t.Fatalf("%v is %v, in cells of %d", at, c, area.Cell)
				}
			}
		}
	})
}

func TestAStyledPageHasNoLandscapeAndNoGilt(t *testing.T) {
	page, frame := rgb(0x104010), rgb(0x2040C0)
	theme := render.Theme{Styled: true, Dark: true, Page: page, Frame: frame}
	theme.Backdrop.Top, theme.Backdrop.Bottom = page, page
	img := image.NewRGBA(image.Rect(0, 0, 700, 500))
	scene := render.Scene{Theme: theme, Boards: []render.Board{emptyBoard(4, 4, match.Chequer, 0)}}
	area := new(Painter).Paint(Bitmap{img}, scene, View{Size: img.Rect.Size()}).Boards[0]
	for at, want := range map[image.Point]color.RGBA{{0, 0}: page, {699, 499}: page, {area.Cells.Max.X + area.rim/2, middle(area.Cells).Y}: frame} {
		if got := img.RGBAAt(at.X, at.Y); got != want {
			t.Errorf("%v is %v, want %v", at, got, want)
		}
	}
}
