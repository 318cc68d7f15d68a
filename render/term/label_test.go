package term

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"
	"pgregory.net/rapid"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/twenty48"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/look"
	"github.com/puzzles/puzzles/render/scene"
)

// colorsAt returns the colours that were sent for a character. The terminal's own are white on black.
func colorsAt(d *display, x, y int) (ink, paper color.RGBA) {
	_, style, _ := d.screen.Get(x, y)
	fore, back, attrs := style.Decompose()
	seen := func(c tcell.Color, own color.RGBA) color.RGBA {
		switch {
		case c == tcell.ColorDefault:
			return own
		case d.palette.depth == colors8:
			return basicColors[c-tcell.ColorValid]
		case d.palette.depth == colors16:
			return sixteenColors[c-tcell.ColorValid]
		}
		return rgb(uint32(c.Hex()))
	}
	if ink, paper = seen(fore, white), seen(back, black); attrs&tcell.AttrReverse != 0 {
		return paper, ink
	}
	return ink, paper
}

// pixelAt returns the colour of a pixel on the screen, where text counts as its background.
func pixelAt(d *display, x, y int) color.RGBA {
	text, _, _ := d.screen.Get(x/2, y/2)
	ink, paper := colorsAt(d, x/2, y/2)
	if max(slices.Index(quadrants[:], text), 0)>>(y%2*2+x%2)&1 != 0 {
		return ink
	}
	return paper
}

// A reading is what a player sees on a tile.
type reading struct {
	label     string
	large     bool
	face, ink color.RGBA
}

// readTile reads a cell off the screen: its text, or else the large digits that match its pixels.
func readTile(d *display, at grid.Point) (r reading) {
	cell := d.boards[0].cell(at)
	for y, area := 0, charactersOf(cell); y < area.Dy(); y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if text, _, _ := d.screen.Get(x, area.Min.Y+y); strings.ContainsAny(text, "0123456789kMG") {
				r.label += text
				r.ink, r.face = colorsAt(d, x, area.Min.Y+y)
			}
		}
	}
	if r.label != "" {
		return r
	}
	if !d.hasPixels() {
		cell.Max.Y--
	}
	r.face, r.large = pixelAt(d, cell.Min.X+2, cell.Min.Y+1), true
	var inked image.Rectangle
	for y := cell.Min.Y + 1; y < cell.Max.Y-1; y++ {
		for x := cell.Min.X; x < cell.Max.X; x++ {
			if c := pixelAt(d, x, y); c != r.face {
				r.ink, inked = c, inked.Union(rect(x, y, 1, 1))
			}
		}
	}
	for _, size := range typeSizes {
		if r.label = readDigits(d, inked, size, r.ink); r.label != "" {
			break
		}
	}
	return r
}

func readDigits(d *display, area image.Rectangle, size typeSize, ink color.RGBA) (label string) {
	for x := area.Min.X; x < area.Max.X; {
		i := strings.IndexFunc("MGk0123456789", func(digit rune) bool {
			var want canvas
			extent := size.measure(string(digit))
			want.reset(extent, black)
			want.writeDigits(image.Rectangle{Max: extent}, numeral{string(digit), size}, white)
			for i := range extent.X * extent.Y {
				if dx, dy := i%extent.X, i/extent.X; (want.pixel(dx, dy) == white) != (pixelAt(d, x+dx, area.Min.Y+dy) == ink) {
					return false
				}
			}
			return extent.Y == area.Dy()
		})
		if i < 0 {
			return ""
		}
		digit := "MGk0123456789"[i : i+1]
		label, x = label+digit, x+size.measure(digit).X+size.spacing
	}
	return label
}

// themed returns the still scene of a position of 2048 in a theme.
func themed(t testing.TB, theme string, rows ...string) render.Scene {
	settings := render.DefaultSettings()
	settings.Theme, settings.Pace = theme, 0
	c := render.NewController(render.Config{Session: newSession(t, twenty48.Rules{}, nil, rows...), Settings: &settings})
	c.Scene(epoch)
	return c.Scene(epoch.Add(time.Minute))
}

func leastIn(theme string) float64 {
	if theme == "high-contrast" {
		return 7
	}
	return 3
}

func TestEveryPowerOfTwoReadsInEveryThemeAndDepth(t *testing.T) {
	eachKind(t, func(t *testing.T, k terminalKind) {
		for _, theme := range look.ThemeNames() {
			lowest := 21.0
			for _, size := range []image.Point{{60, 16}, {80, 24}, {100, 30}} {
				d, faces := k.open(t, size.X, size.Y), []color.RGBA{}
				for first := 0; first < 30; first += 15 {
					cells := []string{15: "."}
					for i := range 15 {
						cells[i] = strconv.Itoa(2 << (first + i))
					}
					var rows []string
					for row := range slices.Chunk(cells, 4) {
						rows = append(rows, strings.Join(row, " "))
					}
					d.show(themed(t, theme, rows...))
					for i, want := range cells[:15] {
						got, name := readTile(d, grid.Pt(i%4, i/4)), fmt.Sprintf("in %s at %v, %s", theme, size, want)
						if got.label != want && got.label != abbreviate(want, len(got.label)) || size.Y >= 24 && len(want) <= 6 && got.label != want {
							t.Fatalf("%s reads as %q:\n%s", name, got.label, textOf(d))
						}
						if got.large != (size.Y >= 24 && !d.ascii) {
							t.Errorf("%s is large: %v", name, got.large)
						}
						lowest, faces = min(lowest, look.Contrast(got.ink, got.face)), append(faces, got.face)
					}
				}
				if k.depth != noColor {
					wantFacesApart(t, d, theme, faces)
				}
			}
			if t.Logf("in %s, the least contrast is %.2f", theme, lowest); lowest < leastIn(theme) {
				t.Fail()
			}
		}
	})
}

// wantFacesApart checks the faces of 2, 4 and so on against each other, and against the empty last cell.
func wantFacesApart(t *testing.T, d *display, theme string, faces []color.RGBA) {
	t.Helper()
	empty := d.boards[0].point(render.Center(grid.Pt(3, 3)))
	if got := look.Contrast(faces[0], pixelAt(d, empty.X, empty.Y)); got < 2 {
		t.Errorf("in %s, a 2 has contrast %.2f with an empty cell", theme, got)
	}
	for i := 1; i < len(faces); i++ {
		if faces[i] == faces[i-1] {
			t.Errorf("in %s, %d and %d have one colour", theme, 1<<i, 2<<i)
		}
	}
	if d.palette.depth == colors8 && d.palette.stark { // which leaves four colours
		return
	}
	const from128, to2048, apart = 6, 10, 0.2
	for i := from128; i <= to2048; i++ {
		for j := from128; j < i; j++ {
			a, b := labOf(faces[i]), labOf(faces[j])
			if l, x, y := a[0]-b[0], a[1]-b[1], a[2]-b[2]; l*l+x*x+y*y < apart*apart {
				t.Errorf("in %s, %d and %d are alike: %v and %v", theme, 2<<j, 2<<i, faces[j], faces[i])
			}
		}
	}
}

func TestAnyLabelReadsInEveryThemeAndDepth(t *testing.T) {
	base := bare(t, match.Tray, 4, 4)
	rapid.Check(t, func(rt *rapid.T) {
		d, name := rapid.SampledFrom(terminalKinds).Draw(rt, "terminal").open(t, 80, 24), rapid.SampledFrom(look.ThemeNames()).Draw(rt, "theme")
		side := rapid.SampledFrom([]int{5, 8, 12}).Draw(rt, "side")
		b := render.Board{Size: grid.Size{W: side, H: side}, Field: rapid.SampledFrom([]match.Field{match.Tray, match.Chequer, match.Flat}).Draw(rt, "field")}
		for i := range 16 {
			l := match.Look{Label: "7", Color: rgb(rapid.Uint32().Draw(rt, "face")), Ink: rgb(rapid.Uint32().Draw(rt, "ink"))}
			l.Shape = rapid.SampledFrom([]match.Shape{match.Block, match.Disc, match.Star, match.Ring}).Draw(rt, "shape")
			layer := []*[]render.Sprite{&b.Sprites, &b.Sprites, &b.Floor, &b.Covers}[i/4]
			*layer = append(*layer, render.Sprite{Look: l, At: render.Center(grid.Pt(i%4, i/4)), Scale: 1})
		}
		base.Boards[0], base.Theme = b, look.ThemeFor(name, b.Field)
		look.ClearLabels(&base)
		d.show(base)
		for at := range (grid.Size{W: 4, H: 4}).Points() {
			if got := readTile(d, at); got.label != "7" || look.Contrast(got.ink, got.face) < leastIn(name) {
				rt.Fatalf("%v reads as %+v:\n%s", at, got, textOf(d))
			}
		}
	})
}

func TestTheForecastComesAndGoesAndNothingElseMoves(t *testing.T) {
	eachKind(t, func(t *testing.T, k terminalKind) {
		for _, size := range []image.Point{{60, 24}, {80, 24}, {100, 30}} {
			d, s := k.open(t, size.X, size.Y), themed(t, "auto", "2 . . .", ". . . .", ". . . .", ". . . 4")
			stats := s.Boards[0].Stats
			show := func(value string) []rune {
				s.Boards[0].Stats = append(slices.Clip(stats), render.Stat{Label: "Survival", Value: value, Widest: ">99.9%", Occasional: true})
				d.show(s)
				return []rune(textOf(d))
			}
			without := show(scene.NoValue)
			if strings.Contains(string(without), "Surv") {
				t.Errorf("there is no forecast:\n%s", textOf(d))
			}
			for i, r := range show("42.4%") {
				if without[i] != ' ' && without[i] != r {
					t.Fatalf("%q has moved:\n%s\n%s", without[i], string(without), textOf(d))
				}
			}
			wantText(t, d, "Survival", "42.4%", "Score 0")
			if top := d.boards[0].tiles().Min.Y; top < 2*find(t, d, "Score").Y+4 {
				t.Errorf("the header touches the tiles:\n%s", textOf(d))
			}
		}
	})
}
