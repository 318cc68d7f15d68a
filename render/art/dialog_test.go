package art

import (
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/jewels"
	"github.com/puzzles/puzzles/match/mods"
	"github.com/puzzles/puzzles/match/script"
	"github.com/puzzles/puzzles/match/twenty48"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/scenetest"
)

func crates(t *testing.T) match.Rules {
	t.Helper()
	source, _ := mods.Source("crates")
	rules, err := script.Load("crates.star", source, nil)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func TestAResultOrAStoryLeavesTheBoardInView(t *testing.T) {
	var painter Painter
	for _, game := range []match.Rules{twenty48.Rules{}, jewels.Rules{}, crates(t)} {
		s := scenetest.Game(t, game)
		for _, size := range []image.Point{NaturalSize(s), {360, 640}, {640, 360}, {390, 844}, {844, 390}, {1280, 720}} {
			for name, dialog := range scenetest.Dialogs() {
				s.Dialog = dialog
				layout, whole := painter.Paint(nowhere{}, s, View{Size: size}), image.Rectangle{Max: size}
				for _, b := range dialog.Buttons {
					if !slices.ContainsFunc(layout.Buttons, func(a ButtonArea) bool { return a.Action == b.Action && a.Area.In(whole) && a.Area.Dy() >= 22 }) {
						t.Errorf("at %v in %s, the %s has %q out of reach", size, s.Title, name, b.Label)
					}
				}
				board := layout.Boards[0].outer()
				if !board.In(whole) || slices.ContainsFunc(layout.Buttons, func(b ButtonArea) bool { return b.Area.Overlaps(board) }) {
					t.Errorf("at %v, the %s covers %s", size, name, s.Title)
				}
			}
		}
	}
}

func TestABoardGlidesAsideUnveiledAndStaysThere(t *testing.T) {
	var painter Painter
	s, view := scenetest.Game(t, twenty48.Rules{}), View{Size: image.Pt(844, 390)}
	tray := func(layer int, reveal float64) image.Rectangle {
		if s.ScreenID = layer; layer > 0 {
			s.Dialog = scenetest.Dialogs()["page"]
			s.Dialog.Reveal = reveal
		}
		img := image.NewRGBA(image.Rectangle{Max: view.Size})
		painter.Paint(Bitmap{img}, s, view)
		return areaOf(img, func(x, y int) bool { return img.RGBAAt(x, y) == s.Theme.Well && img.RGBAAt(x+9, y+9) == s.Theme.Well })
	}
	usual, start, half, end, next := tray(0, 0), tray(1, 0), tray(1, 0.5), tray(1, 1), tray(2, 0)
	if start.Min.X < usual.Min.X-2 || half.Min.X >= start.Min.X || end.Min.X >= half.Min.X || end.Empty() || next.Min.X != end.Min.X {
		t.Errorf("from %v, the board goes to %v, %v, %v and %v", usual, start, half, end, next)
	}
}

func TestTheLevelMenuShowsItsFocusAtAnySize(t *testing.T) {
	for _, size := range append([]image.Point{{240, 240}, {1920, 1080}}, phones...) {
		for _, focus := range []int{0, 7, 1000, 1999} {
			s := scenetest.Levels(t, crates(t), 2000, focus)
			wantReachable(t, s, size, s.Menu.Items[focus].Action)
			if layout := new(Painter).Paint(nowhere{}, s, View{Size: size}); layout.Menu.Columns < 2 || len(layout.Buttons) > 60 {
				t.Errorf("at %v there are %d columns and %d buttons", size, layout.Menu.Columns, len(layout.Buttons))
			}
		}
	}
}

func TestAnyDialogOrLevelMenuStaysInAnyView(t *testing.T) {
	var painter Painter
	draw := scenetest.Any(t, crates(t), twenty48.Rules{})
	rapid.Check(t, func(t *rapid.T) {
		s, size := draw(t), image.Pt(rapid.IntRange(1, 700).Draw(t, "w"), rapid.IntRange(1, 700).Draw(t, "h"))
		s.Theme.Plain = true // which is quick to paint
		for _, b := range painter.Paint(nowhere{}, s, View{Size: size}).Boards {
			if min(size.X, size.Y) >= 320 && !b.outer().In(image.Rectangle{Max: size}) {
				t.Fatalf("a board is at %v", b.outer())
			}
		}
	})
}

func TestADialogVeilsNoSkyBesideAShapedBoard(t *testing.T) {
	rules, err := script.Load("g.star", `game("G", field="chequer", style={"background": ["#004", "#f80"]}, levels=["..## .... .... ...."])
def on_tap(g, p): pass`, nil)
	if err != nil {
		t.Fatal(err)
	}
	s, size := scenetest.Game(t, rules), image.Pt(800, 800)
	plain, veiled := image.NewRGBA(image.Rectangle{Max: size}), image.NewRGBA(image.Rectangle{Max: size})
	cells := new(Painter).Paint(Bitmap{plain}, s, View{Size: size}).Boards[0].Cells
	s.Dialog = &render.Dialog{Title: "Paused", Reveal: 1}
	new(Painter).Paint(Bitmap{veiled}, s, View{Size: size})
	for x, want := range map[int]bool{cells.Min.X + 20: true, cells.Max.X - 20: false} {
		if y := cells.Min.Y + 20; (plain.RGBAAt(x, y) != veiled.RGBAAt(x, y)) != want {
			t.Errorf("at %d,%d, veiled is %v", x, y, !want)
		}
	}
}
