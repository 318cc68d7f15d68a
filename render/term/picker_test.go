package term

import (
	"image"
	"strings"
	"testing"
	"unicode"

	"github.com/gdamore/tcell/v2"

	"github.com/puzzles/puzzles/match/jewels"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/scenetest"
)

func TestThePickerShowsItsFocusAtAnySize(t *testing.T) {
	s := scenetest.Picker(t, jewels.Rules{}, 100, 0)
	eachKind(t, func(t *testing.T, k terminalKind) {
		for size, columns := range map[image.Point]int{{80, 24}: 5, {200, 50}: 7, {48, 18}: 3, {80, 12}: 1, {30, 24}: 1} {
			d := k.open(t, size.X, size.Y)
			for _, s.Menu.Focus = range []int{99, 20, 2} {
				if d.show(s); d.frame.Menu.Columns != columns {
					t.Errorf("at %v there are %d columns, want %d", size, d.frame.Menu.Columns, columns)
				}
				wantClickable(t, d, s.Menu.Items[s.Menu.Focus].Action)
			}
			if wantText(t, d, "5/20", d.glyph(earnedStar)+"12", d.glyph(underWayGlyph)); d.ascii {
				wantASCII(t, d)
			}
			if got := pointAt(d)(image.Point{}, tcell.WheelDown); got != render.Down {
				t.Errorf("the wheel gives %v", got)
			}
		}
	})
}

func TestThePickerWritesInTheTerminalsOwnInkOnItsOwnBackground(t *testing.T) {
	d := terminalKind{depth: colors256, charset: "UTF-8"}.open(t, 80, 24)
	d.show(scenetest.Picker(t, jewels.Rules{}, 100, 0))
	letters := 0
	for i := range 80 * 24 {
		text, style, _ := d.screen.Get(i%80, i/80)
		if ink, paper, _ := style.Decompose(); paper == tcell.ColorDefault && strings.ContainsFunc(text, unicode.IsLetter) {
			if letters++; ink != tcell.ColorDefault {
				t.Fatalf("the %q at %d,%d is %v, which a white or a black terminal may hide", text, i%80, i/80, ink)
			}
		}
	}
	if letters == 0 {
		t.Error("no text lies on the terminal's background")
	}
}
