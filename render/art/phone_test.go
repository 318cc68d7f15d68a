package art

import (
	"image"
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/jewels"
	"github.com/puzzles/puzzles/match/twenty48"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/scenetest"
)

func TestJewelsAreLargeOnAPhonesSide(t *testing.T) {
	scene, size := scenetest.Game(t, jewels.Rules{}), image.Pt(667, 375)
	scene.Boards[0].Stats, scene.Buttons = manyStats(3), manyButtons(9)
	for scale := 1; scale <= 3; scale++ {
		if cell := arrange(scene, View{Size: size.Mul(scale), Scale: float64(scale)}).boards[0].Cell; cell < 34*scale {
			t.Errorf("at a scale of %d a gem has %d pixels", scale, cell)
		}
	}
	wantReachable(t, scene, size, "button0", "button1", render.More, "button8")
}

// wordsOf returns all the text that a scene is painted with.
func wordsOf(canvas Canvas, scene render.Scene, view View) (lines []string) {
	var p Painter
	p.Paint(canvas, scene, view)
	for picture := range p.pictures.entries {
		if t, ok := picture.(text); ok {
			lines = append(lines, t.string)
		}
	}
	return lines
}

func TestLongLabelsAreNotCutWhileThereIsRoom(t *testing.T) {
	for _, size := range []image.Point{{375, 667}, {667, 375}, {900, 700}} {
		for _, rules := range []match.Rules{jewels.Rules{}, twenty48.Rules{}} {
			scene := scenetest.Game(t, rules)
			scene.Buttons[0].Label = "Shuffle all the tiles again"
			scene.Boards[0].Stats = append(scene.Boards[0].Stats, render.Stat{Label: "Moves until the flood", Value: "12"})
			for _, line := range wordsOf(nowhere{}, scene, View{Size: size}) {
				if strings.HasSuffix(line, "…") {
					t.Errorf("%s at %v shows %q", scene.Title, size, line)
				}
			}
		}
	}
}

// contrastOf is the ratio of WCAG 2.
func contrastOf(a, b color.RGBA) float64 {
	light := func(c color.RGBA) float64 {
		linear := func(v uint8) float64 { return math.Pow((float64(v)/0xFF+0.055)/1.055, 2.4) }
		return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) + 0.05
	}
	return max(light(a)/light(b), light(b)/light(a))
}

// labelContrast walks outward from each pixel of a tile's ink, in four directions, and notes the most
// contrast that it meets before the plain body. It returns what nine in ten of those walks reach.
func labelContrast(img *image.RGBA, look match.Look) float64 {
	var walks []float64
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		for x := img.Rect.Min.X; x < img.Rect.Max.X; x++ {
			for _, step := range []image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
				if img.RGBAAt(x, y) != look.Ink || img.RGBAAt(x+step.X, y+step.Y) == look.Ink {
					continue
				}
				most := 1.0
				for p := image.Pt(x, y).Add(step); img.RGBAAt(p.X, p.Y).A == 0xFF; p = p.Add(step) {
					if most = max(most, contrastOf(look.Ink, img.RGBAAt(p.X, p.Y))); img.RGBAAt(p.X, p.Y) == look.Color {
						break
					}
				}
				walks = append(walks, most)
			}
		}
	}
	if len(walks) == 0 {
		return 0
	}
	slices.Sort(walks)
	return walks[len(walks)/10]
}

func TestClassicNumbersReadOnTheirPaintedTiles(t *testing.T) {
	classic := map[int]uint32{2: 0xEEE4DA, 8: 0xF2B179, 64: 0xF65E3B, 128: 0xEDCF72, 2048: 0xEDC22E}
	for n := 2; n <= 1<<17; n *= 2 {
		look := numberTile(t, n)
		if want, ok := classic[n]; ok && look.Color != rgb(want) {
			t.Errorf("%d has the colour %v", n, look.Color)
		}
		for _, cell := range []int{80, 120, 240} {
			got := labelContrast(tile{look, cell}.paint(), look)
			if got < 3 {
				t.Errorf("%d in a cell of %d has a contrast of %.2f", n, cell, got)
			}
		}
	}
}

// filledWith is 2048 that starts with one number in every cell.
type filledWith struct {
	twenty48.Rules
	number int
}

func (r filledWith) Setup(t *match.Turn) error {
	t.Fill(func(grid.Point) match.Tile { return match.Number(r.number) })
	return nil
}

// numberTile returns how a number looks in the default theme.
func numberTile(t *testing.T, n int) match.Look {
	t.Helper()
	return scenetest.Game(t, filledWith{number: n}).Boards[0].Sprites[0].Look
}
