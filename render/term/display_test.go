package term

import (
	"fmt"
	"image"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/uniseg"
	"pgregory.net/rapid"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/jewels"
	"github.com/puzzles/puzzles/match/twenty48"
	"github.com/puzzles/puzzles/render"
)

var ladder = []string{"2 4 8 16", "32 64 128 256", "512 1024 2048 4096", "8192 16384 131072 1048576"}

func cellText(d *display, p grid.Point) string {
	return textIn(d, charactersOf(d.boards[0].cell(p)))
}

func wantASCII(t *testing.T, d *display) {
	t.Helper()
	if strings.ContainsFunc(textOf(d), func(r rune) bool { return r > unicode.MaxASCII }) {
		t.Errorf("not ASCII:\n%s", textOf(d))
	}
}

func TestSevenGemsDifferInColourAndInPattern(t *testing.T) {
	eachKind(t, func(t *testing.T, k terminalKind) {
		for _, size := range []image.Point{{40, 14}, {80, 24}, {110, 33}, {140, 42}, {200, 55}} {
			d, scene := k.open(t, size.X, size.Y), settled(newSession(t, jewels.Rules{}, map[string]string{"kinds": "7"}))
			scene.Boards[0].Marks = nil
			d.show(scene)
			patterns, colors := map[match.Shape]string{}, map[tcell.Color]bool{}
			for _, s := range scene.Boards[0].Sprites {
				patterns[s.Look.Shape] = cellText(d, s.At.Cell())
				face, _ := d.palette.tile(s)
				colors[d.palette.code(face)] = true
			}
			if n := len(slices.Compact(slices.Sorted(maps.Values(patterns)))); n != 7 {
				t.Errorf("at %v there are %d patterns:\n%s", size, n, textOf(d))
			}
			if k.depth != noColor && len(colors) != 7 {
				t.Errorf("at %v there are %d colours", size, len(colors))
			}
			if k.charset != "UTF-8" {
				wantASCII(t, d)
			}
		}
	})
}

func TestMarksAndWallsShowWithoutColour(t *testing.T) {
	eachKind(t, func(t *testing.T, k terminalKind) {
		for _, size := range []image.Point{{40, 14}, {80, 24}, {200, 55}} {
			d, seen := k.open(t, size.X, size.Y), map[string]bool{}
			for _, change := range []func(*render.Board){
				func(b *render.Board) { b.Marks = nil },
				func(b *render.Board) { b.Marks[0].Kind = render.Cursor },
				func(b *render.Board) { b.Marks[0].Kind = render.Selected },
				func(b *render.Board) { b.Sprites = b.Sprites[1:] },
				func(b *render.Board) { b.Sprites, b.Walls = b.Sprites[1:], []grid.Point{{}} },
			} {
				scene := settled(newSession(t, jewels.Rules{}, nil))
				change(&scene.Boards[0])
				d.show(scene)
				if seen[textOf(d)] {
					t.Errorf("at %v, change %d does not show:\n%s", size, len(seen), textOf(d))
				}
				seen[textOf(d)] = true
			}
		}
	})
}

func TestBlankBlocksAndArrowsShowWithoutColour(t *testing.T) {
	eachKind(t, func(t *testing.T, k terminalKind) {
		for _, height := range []int{8, 12, 24} {
			d := k.open(t, 80, height)
			if d.palette.depth != noColor {
				return
			}
			scene := settled(newSession(t, twenty48.Rules{}, nil, "2 . .", ". . .", ". . ."))
			scene.Boards[0].Sprites[0].Look.Label = ""
			for _, dir := range grid.Dirs() {
				scene.Boards[0].Arrows = []render.Arrow{{From: grid.Pt(1, 1), Dir: dir}}
				d.show(scene)
				board := textIn(d, d.boards[0].area)
				if !strings.Contains(board, d.glyph(blockGlyph)) || !strings.Contains(board, d.glyph(arrowGlyphs[dir])) {
					t.Errorf("want a block and an arrow %v:\n%s", dir, board)
				}
			}
		}
	})
}

func TestAmbiguousWidthFallsBackToASCII(t *testing.T) {
	defer func(was int) { uniseg.EastAsianAmbiguousWidth = was }(uniseg.EastAsianAmbiguousWidth)
	uniseg.EastAsianAmbiguousWidth = 2
	d := best.open(t, 80, 24)
	d.show(settled(newSession(t, jewels.Rules{}, nil), render.Help))
	wantASCII(t, d)
}

func TestHelpFits(t *testing.T) {
	eachKind(t, func(t *testing.T, k terminalKind) {
		for _, rules := range []match.Rules{twenty48.Rules{}, jewels.Rules{}} {
			d, scene := k.open(t, 80, 24), settled(newSession(t, rules, nil), render.Help)
			d.show(scene)
			wantText(t, d, append(strings.Fields(rules.Info().Help), "How to play", "Esc Back", "q Quit")...)
			for _, key := range scene.Dialog.Keys {
				wantText(t, d, d.keys(key.Keys), key.Does)
			}
		}
	})
}

func TestOutcomeLeavesTheBoardInView(t *testing.T) {
	eachKind(t, func(t *testing.T, k terminalKind) {
		d := k.open(t, 80, 24)
		d.show(settled(newSession(t, twenty48.Rules{}, nil, "1024 1024 . .", "8 16 32 64", "16 32 64 128", "32 64 256 512"), render.Left))
		wantText(t, d, "You win!", "Keep going")
		for at, want := range map[grid.Point]string{{}: "2048", {X: 3, Y: 2}: "128", {X: 2, Y: 3}: "256", {X: 3, Y: 3}: "512"} {
			if got := readTile(d, at); got.label != want {
				t.Errorf("%s reads as %q:\n%s", want, got.label, textOf(d))
			}
		}
	})
}

func TestLargestBoardsUseSmallestCells(t *testing.T) {
	eachKind(t, func(t *testing.T, k terminalKind) {
		d := k.open(t, 80, 24)
		rows := slices.Repeat([]string{strings.Repeat(". ", 13) + "512 2048 131072"}, 16)
		d.show(settled(newSession(t, twenty48.Rules{}, map[string]string{"size": "16"}, rows...)))
		wantText(t, d, "512", "2k", "128k")

		scene := settled(newSession(t, jewels.Rules{}, map[string]string{"size": "32x32"}))
		d.show(scene)
		wantText(t, d, "Score 000000", "q Quit", "scroll")
		d = k.open(t, 20, 6)
		d.show(scene)
		wantText(t, d, "Needs 24x8, has 20x6")
		d = k.open(t, 67, 36)
		d.show(scene)
		wantText(t, d, "Score 000000", "q Quit")
	})
}

func TestTwoBoardsFitSideBySide(t *testing.T) {
	for _, rules := range []match.Rules{twenty48.Rules{}, jewels.Rules{}} {
		d, scene := best.open(t, 80, 24), settled(newSession(t, rules, nil))
		scene.Boards = append(scene.Boards, scene.Boards[0])
		d.show(scene)
		if strings.Count(textOf(d), "Score") != 2 || d.boards[0].area.Overlaps(d.boards[1].area) {
			t.Errorf("not side by side:\n%s", textOf(d))
		}
	}
}

func TestPageIsPaintedOnlyForAChosenTheme(t *testing.T) {
	d, scene := best.open(t, 80, 24), settled(newSession(t, twenty48.Rules{}, nil))
	for auto, want := range map[bool]tcell.Color{true: tcell.ColorDefault, false: tcell.FromImageColor(scene.Theme.Page)} {
		scene.Theme.Auto = auto
		d.show(scene)
		_, style, _ := d.screen.Get(0, 10)
		if _, paper, _ := style.Decompose(); paper != want {
			t.Errorf("with Auto %v the page is %v, want %v", auto, paper, want)
		}
	}
}

func TestWideAndCombiningText(t *testing.T) {
	d, scene := best.open(t, 80, 24), settled(newSession(t, twenty48.Rules{}, nil))
	scene.Title, scene.Notice = "宝石 Cafe\u0301", "やった！"
	scene.Boards[0].Sprites[0].Look.Label = "王将"
	d.show(scene)
	wantText(t, d, scene.Title, scene.Notice, " 王将 ", "Score 0")
}

func TestLargeDigitsAllDiffer(t *testing.T) {
	seen := map[string]int{}
	for _, size := range typeSizes {
		for digit := range 10 {
			var c canvas
			c.reset(image.Pt(12, 8), black)
			c.writeDigits(c.clip, numeral{strconv.Itoa(digit), size}, white)
			key := fmt.Sprint(c.cells)
			if other, ok := seen[key]; ok && other != digit {
				t.Errorf("at %v, %d looks like %d", size, digit, other)
			}
			seen[key] = digit
		}
	}
	d := best.open(t, 200, 55)
	d.show(settled(newSession(t, twenty48.Rules{}, nil, ladder...)))
	if text := cellText(d, grid.Pt(2, 2)); strings.Contains(text, "2048") || !strings.Contains(text, "▄") {
		t.Errorf("2048 is not in large digits:\n%s", text)
	}
}

func TestAbbreviate(t *testing.T) {
	for _, c := range []struct {
		label string
		room  int
		want  string
	}{
		{"1048576", 7, "1048576"}, {"1048576", 5, "1024k"}, {"1048576", 4, "1M"}, {"131072", 4, "128k"},
		{"131072", 3, "128k"}, {"25000", 3, "25k"}, {"512", 2, "512"}, {"王将", 3, "王"},
	} {
		if got := abbreviate(c.label, c.room); got != c.want {
			t.Errorf("abbreviate(%q, %d) = %q, want %q", c.label, c.room, got, c.want)
		}
	}
}

func anyScene(t *rapid.T, scene render.Scene) render.Scene {
	text := rapid.StringOfN(rapid.SampledFrom([]rune("12 ab王\u0301←")), 0, 30, -1)
	place := func() render.Vec {
		return render.Vec{X: rapid.Float64Range(-2, 8).Draw(t, "x"), Y: rapid.Float64Range(-2, 8).Draw(t, "y")}
	}
	part := func() float64 { return rapid.Float64Range(0, 1).Draw(t, "part") }
	tint := rgb(rapid.Uint32().Draw(t, "colour"))
	b := render.Board{
		Size:   grid.Size{W: rapid.IntRange(1, 9).Draw(t, "w"), H: rapid.IntRange(1, 9).Draw(t, "h")},
		Field:  rapid.SampledFrom([]match.Field{match.Tray, match.Chequer}).Draw(t, "field"),
		Stats:  []render.Stat{{Label: text.Draw(t, "stat"), Value: "1", Gain: "+4", GainAge: part()}},
		Shake:  render.Vec{X: part() / 10},
		Walls:  []grid.Point{{}},
		Marks:  []render.Mark{{}},
		Path:   []grid.Point{{}, {X: 1}, {X: 1, Y: 1}},
		Beams:  []render.Beam{{From: place(), To: place(), Width: 3 * part(), Color: tint, Alpha: part()}},
		Sparks: []render.Spark{{At: place(), Radius: part(), Color: tint, Alpha: part()}},
		Floats: []render.Float{{Text: text.Draw(t, "float"), At: place(), Color: tint, Alpha: part()}},
	}
	for _, shape := range []match.Shape{match.Block, match.Star, match.Ring, "unheard of"} {
		look := match.Look{Shape: shape, Color: tint, Ink: white, Label: text.Draw(t, "label")}
		look.Aura = rapid.SampledFrom([]match.Aura{"", match.Flame, match.Hyper}).Draw(t, "aura")
		b.Floor = append(b.Floor, render.Sprite{Look: look, At: place(), Scale: 1})
		b.Sprites = append(b.Sprites, render.Sprite{Look: look, At: place(), Scale: 1.3 * part(), Flash: part()})
	}
	scene.Boards = slices.Repeat([]render.Board{b}, rapid.IntRange(1, 2).Draw(t, "boards"))
	scene.Title, scene.Notice = text.Draw(t, "title"), text.Draw(t, "notice")
	if rapid.Bool().Draw(t, "panel") {
		scene.Panel = &render.Panel{Fault: &match.SourceError{Message: text.Draw(t, "fault")}, Lines: rapid.SliceOfN(text, 0, 9).Draw(t, "lines")}
	}
	if rapid.Bool().Draw(t, "menu") {
		item := render.MenuItem{Title: text.Draw(t, "item"), Summary: text.Draw(t, "summary"), Note: text.Draw(t, "note")}
		scene.Menu = &render.Menu{Items: slices.Repeat([]render.MenuItem{item}, rapid.IntRange(0, 30).Draw(t, "items"))}
	}
	if rapid.Bool().Draw(t, "dialog") {
		scene.Dialog = &render.Dialog{
			Mood: render.Mood(rapid.IntRange(0, 2).Draw(t, "mood")), Title: text.Draw(t, "heading"), Reveal: part(),
			Text: rapid.SliceOfN(text, 0, 9).Draw(t, "text"), Keys: scene.Legend, Buttons: scene.Buttons,
		}
	}
	return scene
}

// Any scene can be drawn at any size, and sending only what changed shows the same as sending all.
func TestChangesEqualAWholeFrame(t *testing.T) {
	base := settled(newSession(t, twenty48.Rules{}, nil))
	rapid.Check(t, func(rt *rapid.T) {
		k := rapid.SampledFrom(terminalKinds).Draw(rt, "terminal")
		w, h := rapid.IntRange(1, 120).Draw(rt, "columns"), rapid.IntRange(1, 45).Draw(rt, "rows")
		quick, plain := k.open(t, w, h), k.open(t, w, h)
		plain.palette = quick.palette
		quick.show(anyScene(rt, base))
		scene := anyScene(rt, base)
		quick.show(scene)
		plain.show(scene)
		for y := range h {
			for x := 0; x < w; {
				got, gotStyle, _ := quick.screen.Get(x, y)
				want, wantStyle, width := plain.screen.Get(x, y)
				if got != want || gotStyle != wantStyle {
					rt.Fatalf("at %d,%d:\n%s\nwant\n%s", x, y, textOf(quick), textOf(plain))
				}
				x += width
			}
		}
	})
}
