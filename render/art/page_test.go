package art

import (
	"image"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
)

var phones = []image.Point{{320, 480}, {480, 320}, {390, 844}, {844, 390}}

func TestPartsOfAPageKeepClearAndStill(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		scale := rapid.SampledFrom([]float64{1, 1.5, 2, 3}).Draw(t, "scale")
		short, long := rapid.IntRange(round(320*scale), 2160).Draw(t, "short"), rapid.IntRange(round(480*scale), 3840).Draw(t, "long")
		view := View{Size: rapid.SampledFrom([]image.Point{{short, long}, {long, short}}).Draw(t, "size"), Scale: scale}
		boards := rapid.IntRange(1, 2).Draw(t, "boards")
		board := emptyBoard(rapid.IntRange(2, 64).Draw(t, "w"), rapid.IntRange(2, 64).Draw(t, "h"),
			rapid.SampledFrom([]match.Field{match.Tray, match.Chequer}).Draw(t, "field"), rapid.IntRange(1, 8/boards).Draw(t, "stats"))
		scene := render.Scene{
			Boards:  slices.Repeat([]render.Board{board}, boards),
			Buttons: manyButtons(rapid.IntRange(1, 16/boards).Draw(t, "buttons")),
			Panel:   rapid.SampledFrom([]*render.Panel{nil, {}}).Draw(t, "panel"),
		}
		p, whole := arrange(scene, view), image.Rectangle{Max: view.Size}

		if off := middle(p.boardsArea).Sub(middle(whole)); p.console.Empty() && !p.folded && (off.X < -1 || off.X > 1) {
			t.Fatalf("the boards are %v off centre", off)
		}
		parts := []image.Rectangle{p.head, p.lowerHead, p.foot, p.console}
		for i, b := range p.boards {
			last := grid.Pt(board.Size.W-1, board.Size.H-1)
			corner := b.Cells.Max.Sub(image.Pt(1, 1))
			if b.CellAt(corner).Cell() != last || b.CellAt(b.Cells.Min).Cell() != (grid.Point{}) || (Layout{Boards: p.boards}).BoardNear(corner) != i {
				t.Fatalf("board %d is not where it says: %+v", i, b)
			}
			parts = append(parts, b.outer())
		}
		for i, r := range parts {
			if !r.In(whole) || slices.ContainsFunc(parts[:i], r.Overlaps) {
				t.Fatalf("%v do not fit in %v", parts, whole)
			}
		}

		wordy := strings.Repeat("wide ", 20)
		scene.Title, scene.Notice, scene.Legend = wordy, wordy, []render.KeyHelp{{Keys: "Space", Does: wordy}}
		scene.Buttons[0].Label, board.Stats[0] = wordy, render.Stat{Label: wordy, Value: wordy}
		if scene.Panel != nil {
			scene.Panel = faultPanel()
		}
		if after := arrange(scene, view); !slices.Equal(after.boards, p.boards) {
			t.Fatalf("other words moved the boards from %v to %v", p.boards, after.boards)
		}
	})
}

func TestAnUprightPhoneStacksTwoBoards(t *testing.T) {
	for _, board := range []render.Board{emptyBoard(4, 4, match.Tray, 2), emptyBoard(16, 9, match.Chequer, 2)} {
		p := arrange(render.Scene{Boards: []render.Board{board, board}, Buttons: manyButtons(4)}, View{Size: image.Pt(390, 844)})
		if upper, lower := p.boards[0].outer(), p.boards[1].outer(); upper.Dx() < 270 || lower.Min.Y < upper.Max.Y {
			t.Errorf("boards of %v are at %v and %v", board.Size, upper, lower)
		}
	}
}

// wantReachable checks that a finger can hit an action's topmost button.
func wantReachable(t *testing.T, scene render.Scene, size image.Point, actions ...render.Action) {
	t.Helper()
	layout := new(Painter).Paint(nowhere{}, scene, View{Size: size})
	for _, action := range actions {
		if !slices.ContainsFunc(layout.Buttons, func(b ButtonArea) bool {
			return b.Action == action && layout.ButtonAt(middle(b.Area)) == b && b.Area.In(image.Rectangle{Max: size}) && min(b.Area.Dx(), b.Area.Dy()) >= 24
		}) {
			t.Errorf("at %v, %q is out of reach", size, action)
		}
	}
}

func TestEverythingCanBeReachedOnAPhone(t *testing.T) {
	for _, size := range phones {
		scene := render.Scene{Boards: []render.Board{emptyBoard(8, 8, match.Tray, 8)}, Buttons: manyButtons(16)}
		var actions []render.Action
		for _, b := range scene.Buttons {
			actions = append(actions, b.Action)
		}
		wantReachable(t, scene, size, actions...)

		scene.Buttons, scene.Dialog = nil, longHelp()
		wantReachable(t, scene, size, scene.Dialog.Buttons[0].Action)

		scene.Dialog = &render.Dialog{Title: "More", Buttons: manyButtons(9)}
		wantReachable(t, scene, size, actions[:9]...)

		scene.Buttons, scene.Dialog = manyButtons(2), nil
		for _, focus := range []int{0, 9, 18} {
			scene.Menu = longMenu(focus)
			wantReachable(t, scene, size, scene.Menu.Items[focus].Action, scene.Menu.Items[focus+1].Action, "button1")
		}
	}
}

func TestTooManyButtonsKeepTheFirstAndTheLast(t *testing.T) {
	scene := render.Scene{Boards: []render.Board{emptyBoard(4, 4, match.Tray, 1)}, Buttons: manyButtons(60)}
	for _, size := range phones {
		wantReachable(t, scene, size, "button0", "button1", render.More, "button59")
	}
}

func TestFittedTextFits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, width := rapid.StringOf(rapid.RuneFrom([]rune("iW Жλ"))).Draw(t, "text"), rapid.IntRange(20, 200).Draw(t, "width")
		got := text{s, 20}.fitted(width, 12)
		if got.width() > width || got.size < 12 || !strings.HasPrefix(s, strings.TrimSuffix(got.string, "…")) {
			t.Fatalf("got %+v, which is %d wide", got, got.width())
		}
	})
}

func TestAClickedItemStaysUnderTheMouse(t *testing.T) {
	var painter Painter
	scene, view := render.Scene{Boards: []render.Board{emptyBoard(4, 4, match.Tray, 0)}, Menu: longMenu(0)}, View{Size: image.Pt(920, 720)}
	layout := painter.Paint(nowhere{}, scene, view)
	mouse := image.Pt(middle(layout.Menu.Area).X, layout.Menu.Area.Max.Y-2*layout.Menu.Pitch)
	clicked := layout.ButtonAt(mouse)
	scene.Menu.Focus = slices.IndexFunc(scene.Menu.Items, func(item render.MenuItem) bool { return item.Action == clicked.Action })
	if after := painter.Paint(nowhere{}, scene, view).ButtonAt(mouse); after != clicked || scene.Menu.Focus < 5 {
		t.Errorf("%v has become %v", clicked, after)
	}
}
