package art

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/jewels"
	"github.com/puzzles/puzzles/match/twenty48"
	"github.com/puzzles/puzzles/render"
)

var gemShapes = []match.Shape{match.Circle, match.Square, match.Diamond, match.Triangle, match.Hexagon, match.Star, match.Heart}

// play returns a controller for a game, on a given board if there are rows.
func play(t testing.TB, rules match.Rules, rows ...string) (*render.Controller, *match.Session) {
	t.Helper()
	game, err := match.NewGame(rules, nil)
	if err != nil {
		t.Fatal(err)
	}
	s, err := game.Start(1)
	if err == nil && len(rows) > 0 {
		var board match.Board
		if board, err = match.ParseBoard(rows...); err == nil {
			s, err = game.StartAt(s, board)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	session := match.NewSessionAt(game, s)
	return render.NewController(render.Config{Session: session}), session
}

var epoch = time.Unix(0, 0)

// sceneOf returns a game's first scene, after some input has had its effect.
func sceneOf(t testing.TB, rules match.Rules, inputs ...render.Input) render.Scene {
	c, _ := play(t, rules)
	for _, in := range inputs {
		c.Handle(in, epoch)
	}
	c.Scene(epoch)
	return c.Scene(epoch.Add(time.Second))
}

func paint(scene render.Scene, view View) (*image.RGBA, Layout) {
	img := image.NewRGBA(image.Rectangle{Max: view.Size})
	return img, new(Painter).Paint(Bitmap{img}, scene, view)
}

// nowhere is a canvas that draws nothing.
type nowhere struct{}

func (nowhere) Draw(Stamp) {}

// areaOf returns the bounds of the pixels of img that pass a test.
func areaOf(img *image.RGBA, test func(x, y int) bool) (area image.Rectangle) {
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		for x := img.Rect.Min.X; x < img.Rect.Max.X; x++ {
			if test(x, y) {
				area = area.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return area
}

func difference(a, b *image.RGBA) image.Rectangle {
	return areaOf(a, func(x, y int) bool { return a.RGBAAt(x, y) != b.RGBAAt(x, y) })
}

func TestTrayHasTheClassicColors(t *testing.T) {
	c, _ := play(t, twenty48.Rules{}, "2 4 8 16", "32 64 128 256", "512 1024 2048 4096", ". . . .")
	img, layout := paint(c.Scene(epoch), View{Size: image.Pt(600, 700)})
	board := layout.Boards[0]
	for i, want := range []uint32{
		0xEEE4DA, 0xEDE0C8, 0xF2B179, 0xF59563, 0xF67C5F, 0xF65E3B, 0xEDCF72, 0xEDCC61,
		0xEDC850, 0xEDC53F, 0xEDC22E, 0x3C3A32, 0xCDC1B4,
	} {
		p := board.Cells.Min.Add(image.Pt(i%4*6+3, i/4*6+1).Mul(board.Cell).Div(6))
		if got := img.RGBAAt(p.X, p.Y); got != rgb(want) {
			t.Errorf("cell %d is %v, want %06X", i, got, want)
		}
	}
	for p, want := range map[image.Point]uint32{{}: 0xFAF8EF, {599, 699}: 0xFAF8EF, middle(board.Cells): 0xBBADA0} {
		if got := img.RGBAAt(p.X, p.Y); got != rgb(want) {
			t.Errorf("%v is %v, want %06X", p, got, want)
		}
	}
}

func TestDigitsAreCentredAndShrinkToFit(t *testing.T) {
	const cell = 120
	block, _ := blockIn(cellAround(cell))
	for n := 1; n <= 7; n++ {
		img := tile{match.Look{Shape: match.Block, Color: black, Ink: white, Label: strings.Repeat("8", n)}, cell}.paint()
		ink := areaOf(img, func(x, y int) bool { return img.RGBAAt(x, y).R > 0x80 })
		if off := middle(ink); !ink.In(block.Inset(6)) || !off.In(image.Rect(-2, -2, 3, 3)) {
			t.Errorf("%d digits cover %v of %v", n, ink, block)
		}
		if n <= 2 && ink.Dy() < cell/2*7/10 {
			t.Errorf("%d digits are only %d high", n, ink.Dy())
		}
	}
}

func TestFontHasArrowsAndAnOpenZero(t *testing.T) {
	for _, r := range "←↑↓→…" {
		if index, err := typeface().GlyphIndex(nil, r); index == 0 || err != nil {
			t.Errorf("no glyph for %c", r)
		}
	}
	zero := text{"0", 100}
	if c := zero.paint().RGBAAt(zero.width()/2, 0); c.A != 0 {
		t.Errorf("the middle of a zero is %v", c)
	}
}

func TestGemsAreSolidFacetedAndUnalike(t *testing.T) {
	var outlines []*image.RGBA
	for _, shape := range gemShapes {
		for _, body := range []color.RGBA{black, white, rgb(0x2F8CFF)} {
			gem, girdle := paintGem(shape, body, 64), cutOf(shape).girdle
			colors := map[color.RGBA]bool{}
			holes := areaOf(gem, func(x, y int) bool {
				if depthIn(girdle, point{float64(x) / (64 * gemRadius), float64(y) / (64 * gemRadius)}) < 0.1 {
					return false
				}
				colors[gem.RGBAAt(x, y)] = true
				return gem.RGBAAt(x, y).A < 0xFF
			})
			if !holes.Empty() || len(colors) < 50 {
				t.Errorf("a %s of %v has holes in %v, and %d colours", shape, body, holes, len(colors))
			}
		}
		outline := silhouette{shape, nil, 64}.paint()
		for i, other := range outlines {
			if bytes.Equal(outline.Pix, other.Pix) {
				t.Errorf("a %s is shaped like a %s", shape, gemShapes[i])
			}
		}
		outlines = append(outlines, outline)
	}
}

func TestAurasDifferInGrey(t *testing.T) {
	const cell = 40
	for _, shape := range []match.Shape{match.Block, match.Disc, match.Ring, match.Cross, match.Square} {
		var seen []*image.Gray
		for _, aura := range slices.Concat(auras, []match.Aura{""}) {
			grey := image.NewGray(cellAround(cell))
			draw.Draw(grey, grey.Rect, tile{match.Look{Shape: shape, Color: rgb(0xF0334B), Aura: aura}, cell}.paint(), grey.Rect.Min, draw.Src)
			for i, other := range seen {
				unlike := 0
				for j, v := range grey.Pix {
					if max(v, other.Pix[j])-min(v, other.Pix[j]) > 48 {
						unlike++
					}
				}
				if unlike < cell*cell/8 {
					t.Errorf("on a %s, %q and %q differ in %d pixels", shape, aura, auras[i], unlike)
				}
			}
			seen = append(seen, grey)
		}
	}
}

func TestPicturesKeepTheirPixels(t *testing.T) {
	img := paintPixels(chequeredSprite(), 84)
	blurred := areaOf(img, func(x, y int) bool { return img.RGBAAt(x, y) != gold && img.RGBAAt(x, y) != rgb(0x803010) })
	if img.Rect != cellAround(80) || !blurred.Empty() {
		t.Errorf("the picture covers %v, and is blurred in %v", img.Rect, blurred)
	}
}

func TestAWallInAChequerIsAHole(t *testing.T) {
	scene := sceneOf(t, jewels.Rules{})
	scene.Theme.Plain, scene.Boards = true, []render.Board{emptyBoard(3, 3, match.Chequer, 1)}
	scene.Boards[0].Walls = []grid.Point{{X: 1, Y: 1}}
	img, layout := paint(scene, View{Size: image.Pt(400, 500)})
	for _, p := range []image.Point{{}, middle(layout.Boards[0].Cells)} {
		if got := img.RGBAAt(p.X, p.Y); got != scene.Theme.Page {
			t.Errorf("%v is %v, want the page", p, got)
		}
	}
}

func TestABeamRunsBetweenItsEnds(t *testing.T) {
	scene, view := sceneOf(t, twenty48.Rules{}), View{Size: image.Pt(320, 480)}
	scene.Boards[0].Sprites = nil
	before, layout := paint(scene, view)
	board := layout.Boards[0]
	for _, to := range []image.Point{{2, 2}, {3, 2}, {2, 0}, {0, 3}, {0, 0}} {
		scene.Boards[0].Beams = []render.Beam{{From: render.Vec{X: 2, Y: 2}, To: vec(to), Width: 0.2, Color: gold, Alpha: 1}}
		after, _ := paint(scene, view)
		want := image.Rectangle{image.Pt(2, 2).Mul(board.Cell), to.Mul(board.Cell)}.Canon().Add(board.Cells.Min)
		mid := middle(want)
		if got := difference(before, after); !got.In(want.Inset(-board.Cell/4)) || !want.Inset(-1).In(got) || after.RGBAAt(mid.X, mid.Y).B < 0xE0 {
			t.Errorf("a beam to %v covers %v, want about %v with a white core", to, got, want)
		}
	}
}

func TestSpritesAreCutOffAtTheField(t *testing.T) {
	scene, view := sceneOf(t, jewels.Rules{}), View{Size: image.Pt(640, 560)}
	before, layout := paint(scene, view)
	b := &scene.Boards[0]
	b.Sprites = append(b.Sprites, render.Sprite{Look: b.Sprites[0].Look, At: render.Vec{X: 3}, Scale: 1.2, Flash: 0.5})
	after, _ := paint(scene, view)
	if changed := difference(before, after); changed.Empty() || !changed.In(layout.Boards[0].Cells) {
		t.Errorf("a falling gem changed %v, and the field is %v", changed, layout.Boards[0].Cells)
	}
}

func TestEveryPartOfASceneShows(t *testing.T) {
	view, spot := View{Size: image.Pt(400, 500)}, render.Vec{X: 1.5, Y: 1.5}
	seen := map[string]string{}
	for name, change := range map[string]func(s *render.Scene, b *render.Board){
		"nothing":  func(*render.Scene, *render.Board) {},
		"title":    func(s *render.Scene, _ *render.Board) { s.Title = "Other" },
		"notice":   func(s *render.Scene, _ *render.Board) { s.Notice = "Sound off" },
		"legend":   func(s *render.Scene, _ *render.Board) { s.Legend = nil },
		"disabled": func(s *render.Scene, _ *render.Board) { s.Buttons[0].Disabled = !s.Buttons[0].Disabled },
		"dialog":   func(s *render.Scene, _ *render.Board) { s.Dialog = &render.Dialog{Reveal: 1} },
		"reveal":   func(s *render.Scene, _ *render.Board) { s.Dialog = &render.Dialog{Reveal: 0.5} },
		"triumph":  func(s *render.Scene, _ *render.Board) { s.Dialog = &render.Dialog{Reveal: 1, Mood: render.Triumph} },
		"chequer":  func(_ *render.Scene, b *render.Board) { b.Field = match.Chequer },
		"gain":     func(_ *render.Scene, b *render.Board) { b.Stats[0].Gain = "+4" },
		"shake":    func(_ *render.Scene, b *render.Board) { b.Shake.X = 0.05 },
		"wall":     func(_ *render.Scene, b *render.Board) { b.Walls = []grid.Point{{}} },
		"cursor":   func(_ *render.Scene, b *render.Board) { b.Marks = []render.Mark{{Kind: render.Cursor}} },
		"selected": func(_ *render.Scene, b *render.Board) { b.Marks = []render.Mark{{Kind: render.Selected}} },
		"hinted":   func(_ *render.Scene, b *render.Board) { b.Marks = []render.Mark{{Kind: render.Hinted}} },
		"path":     func(_ *render.Scene, b *render.Board) { b.Path = []grid.Point{{}, {X: 1}} },
		"name":     func(_ *render.Scene, b *render.Board) { b.Name = "Игрок" },
		"preview":  func(_ *render.Scene, b *render.Board) { b.Stats[0].Tiles = []match.Look{b.Sprites[0].Look} },
		"picture":  func(_ *render.Scene, b *render.Board) { b.Sprites[0].Look.Picture = chequeredSprite() },
		"panel":    func(s *render.Scene, _ *render.Board) { s.Panel = faultPanel() },
		"menu":     func(s *render.Scene, _ *render.Board) { s.Menu = longMenu(0) },
		"plain":    func(s *render.Scene, b *render.Board) { s.Theme.Plain, b.Field = true, match.Chequer },
		"goal under a block": func(_ *render.Scene, b *render.Board) {
			b.Floor = []render.Sprite{{Look: match.Look{Shape: match.Ring, Color: gold}, At: b.Sprites[0].At, Scale: 1}}
		},
		"beam": func(_ *render.Scene, b *render.Board) {
			b.Beams = []render.Beam{{To: spot, Width: 0.2, Color: gold, Alpha: 1}}
		},
		"flash": func(_ *render.Scene, b *render.Board) { b.Sprites[0].Flash = 1 },
		"scale": func(_ *render.Scene, b *render.Board) { b.Sprites[0].Scale = 0.5 },
		"spark": func(_ *render.Scene, b *render.Board) {
			b.Sparks = []render.Spark{{At: spot, Radius: 0.1, Color: gold, Alpha: 1}}
		},
		"float": func(_ *render.Scene, b *render.Board) {
			b.Floats = []render.Float{{Text: "+3", At: spot, Size: 0.5, Color: gold, Alpha: 1}}
		},
	} {
		scene := sceneOf(t, twenty48.Rules{})
		change(&scene, &scene.Boards[0])
		img, _ := paint(scene, view)
		if other, taken := seen[string(img.Pix)]; taken {
			t.Errorf("%s looks like %s", name, other)
		}
		seen[string(img.Pix)] = name
	}
}

func TestTinyViewsAreCovered(t *testing.T) {
	for _, rules := range []match.Rules{twenty48.Rules{}, jewels.Rules{}} {
		scene := sceneOf(t, rules, render.Help, render.Mute)
		scene.Panel = faultPanel()
		if scene.Theme.Dark {
			scene.Menu = longMenu(3)
		}
		for _, size := range []image.Point{{1, 1}, {7, 300}, {300, 7}, {90, 90}, {2100, 40}} {
			if img, _ := paint(scene, View{Size: size}); !img.Opaque() {
				t.Errorf("%s leaves holes at %v", scene.Title, size)
			}
		}
	}
}

func TestWrappingLosesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, width := rapid.StringOf(rapid.RuneFrom([]rune("iW é世"))).Draw(t, "text"), rapid.IntRange(20, 200).Draw(t, "width")
		joined := ""
		for _, line := range (text{s, 16}).wrap(width) {
			if joined += line.string; line.width() > width {
				t.Fatalf("%q is too wide", line.string)
			}
		}
		if strings.ReplaceAll(joined, " ", "") != strings.ReplaceAll(s, " ", "") {
			t.Fatalf("got %q", joined)
		}
	})
}

func TestCacheKeepsWhatShowsAndIsBounded(t *testing.T) {
	var c cache
	kept := c.get(blank{})
	for i := range 30 {
		c.get(blank{})
		c.get(panel{size: image.Pt(1000, 1000+i)})
		c.endFrame()
		if c.bytes > cacheBytes+5<<20 {
			t.Fatalf("the cache holds %d bytes", c.bytes)
		}
	}
	if c.get(blank{}) != kept {
		t.Error("a picture in every frame was painted twice")
	}
}

// BenchmarkCascade is all the work for a frame of a 16x9 cascade, short of the canvas.
func BenchmarkCascade(b *testing.B) {
	c, session := play(b, jewels.Rules{})
	var painter Painter
	now, scene := epoch, c.Scene(epoch)
	view := View{Size: NaturalSize(scene)}
	painter.Paint(nowhere{}, scene, view)
	var took []time.Duration
	for b.Loop() {
		if !scene.Animating {
			moves, _ := session.Game().Legal(session.State())
			c.Handle(render.Pointer{Phase: render.Press, Cell: render.Center(moves[0].At)}, now)
			c.Handle(render.Pointer{Phase: render.Release, Cell: render.Center(moves[0].To)}, now)
		}
		start := time.Now()
		now = now.Add(time.Second / 60)
		scene = c.Scene(now)
		painter.Paint(nowhere{}, scene, view)
		took = append(took, time.Since(start))
	}
	slices.Sort(took)
	b.ReportMetric(took[len(took)*99/100].Seconds()*1000, "p99-ms")
}

// BenchmarkFirstFrame paints every picture anew, as after a resize.
func BenchmarkFirstFrame(b *testing.B) {
	scene := sceneOf(b, jewels.Rules{})
	for b.Loop() {
		new(Painter).Paint(nowhere{}, scene, View{Size: NaturalSize(scene)})
	}
}

func TestAStatThatComesAndGoesMovesNothingElse(t *testing.T) {
	for _, size := range []image.Point{{600, 700}, {360, 640}} {
		wantAStatToMoveNothing(t, View{Size: size})
	}
}

func wantAStatToMoveNothing(t *testing.T, view View) {
	scene := sceneOf(t, twenty48.Rules{})
	last := len(scene.Boards[0].Stats) - 1
	show := func(label, value string) *image.RGBA {
		scene.Boards[0].Stats[last] = render.Stat{Label: label, Value: value, Widest: ">99.9%", Occasional: true}
		img, _ := paint(scene, view)
		return img
	}
	if shown := difference(show("Survival", "-"), show("Other", "-")); !shown.Empty() {
		t.Errorf("a stat without a value shows at %v", shown)
	}
	if changed := difference(show("Survival", "-"), show("Survival", "42%")); changed.Empty() || changed.Dx() > 120 {
		t.Errorf("its value changes %v, want one box", changed)
	}
}
