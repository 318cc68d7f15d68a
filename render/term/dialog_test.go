package term

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
	"pgregory.net/rapid"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/jewels"
	"github.com/puzzles/puzzles/match/mods"
	"github.com/puzzles/puzzles/match/script"
	"github.com/puzzles/puzzles/match/twenty48"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/scenetest"
	"github.com/puzzles/puzzles/render/internal/widget"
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

func wantClickable(t *testing.T, d *display, action render.Action) {
	t.Helper()
	if !slices.ContainsFunc(d.frame.Buttons, func(b widget.Button) bool {
		return b.Area.In(image.Rectangle{Max: d.size}) && clickOn(d, b.Area.Min) == action
	}) {
		t.Errorf("%q cannot be clicked:\n%s", action, textOf(d))
	}
}

func TestAResultOrAStoryLeavesTheBoardInView(t *testing.T) {
	for _, game := range []match.Rules{twenty48.Rules{}, jewels.Rules{}, crates(t)} {
		s := scenetest.Game(t, game)
		for _, size := range []image.Point{{80, 24}, {81, 25}, {60, 40}, {132, 43}} {
			for _, kind := range []terminalKind{terminalKinds[1], terminalKinds[5]} {
				d := kind.open(t, size.X, size.Y)
				for name, dialog := range scenetest.Dialogs() {
					s.Dialog = dialog
					d.show(s)
					board := d.boards[0].area
					if !board.In(image.Rectangle{Max: size}) || slices.ContainsFunc(d.frame.Buttons, func(b widget.Button) bool { return b.Area.Overlaps(board) }) {
						t.Errorf("the %s covers %s:\n%s", name, s.Title, textOf(d))
					}
					words := strings.Fields(strings.Join(dialog.Text, " "))
					for _, b := range dialog.Buttons {
						words = append(words, strings.Fields(b.Label)...)
						wantClickable(t, d, b.Action)
					}
					slices.Sort(words)
					wantText(t, d, slices.Compact(words)...)
				}
			}
		}
	}
}

func TestStarsAndASubtitleShowWithoutColour(t *testing.T) {
	d, s := terminalKinds[3].open(t, 80, 24), scenetest.Game(t, crates(t))
	s.Subtitle = ""
	d.show(s)
	was := d.boards[0].area
	s.Subtitle = "The Gate"
	if d.show(s); d.boards[0].area != was {
		t.Error("the subtitle has moved the board")
	}
	s.Dialog = scenetest.Dialogs()["result"]
	d.show(s)
	wantText(t, d, "★  ★  ☆", "The Gate")
}

func TestTheLevelMenuShowsItsFocusAtAnySize(t *testing.T) {
	eachKind(t, func(t *testing.T, k terminalKind) {
		for size, columns := range map[image.Point]int{{80, 24}: 4, {200, 60}: 5, {45, 20}: 2, {80, 12}: 1, {30, 24}: 1} {
			d := k.open(t, size.X, size.Y)
			for _, focus := range []int{0, 7, 1999, 1000} {
				s := scenetest.Levels(t, crates(t), 2000, focus)
				if d.show(s); d.frame.Menu.Columns != columns {
					t.Errorf("at %v there are %d columns, want %d", size, d.frame.Menu.Columns, columns)
				}
				wantClickable(t, d, s.Menu.Items[focus].Action)
				if got := pointAt(d)(image.Point{}, tcell.WheelDown); got != render.Down {
					t.Errorf("the wheel gives %v", got)
				}
				if columns == 4 && focus == 7 {
					wantText(t, d, "Locked", "16 moves", fmt.Sprint("8 ", s.Menu.Items[7].Title[:4]), s.Menu.Items[7].Summary, d.glyph(earnedStar)+d.glyph(missedStar))
				}
				if d.ascii {
					wantASCII(t, d)
				}
			}
		}
	})
}

func TestAShortResultLeavesJewelsTheirSize(t *testing.T) {
	d, s := terminalKinds[1].open(t, 80, 24), scenetest.Game(t, jewels.Rules{})
	d.show(s)
	was := d.boards[0].pitch
	s.Dialog = scenetest.Dialogs()["result"]
	if d.show(s); d.boards[0].pitch != was {
		t.Errorf("the board has shrunk:\n%s", textOf(d))
	}
	wantText(t, d, "You win level 12!  ★ ★ ☆", "Score")
}

func TestAnyDialogOrLevelMenuStaysOnAnyScreen(t *testing.T) {
	draw := scenetest.Any(t, crates(t), twenty48.Rules{})
	rapid.Check(t, func(r *rapid.T) {
		d := rapid.SampledFrom(terminalKinds).Draw(r, "kind").open(t, rapid.IntRange(1, 130).Draw(r, "w"), rapid.IntRange(1, 45).Draw(r, "h"))
		d.show(draw(r))
		for _, g := range d.boards {
			if !g.area.In(image.Rectangle{Max: d.size}) {
				r.Fatalf("a board is at %v:\n%s", g.area, textOf(d))
			}
		}
	})
}
