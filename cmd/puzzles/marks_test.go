//go:build unix

package main

import (
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

// heart is the first picture of Mosaic, as runs along its rows.
var heart = []struct{ y, from, to int }{{0, 1, 1}, {0, 3, 3}, {1, 0, 4}, {2, 0, 4}, {3, 1, 3}, {4, 2, 2}}

func TestMosaicByKeysInATerminal(t *testing.T) {
	t.Parallel()
	term := rig.StartTerminal(t, rig.TerminalConfig{}, rig.Build(t, "cmd/puzzles"), "mosaic")
	term.WaitFor("Keepsake")
	term.Type("wwaaf")
	term.WaitFor("x")
	term.Type("d dd " + "\t" + "ds aaaa " + "s dddd " + "sa aa " + "\t" + "sd ")
	term.WaitFor("A heart.")
}

func TestMosaicByMouseInAWindow(t *testing.T) {
	t.Parallel()
	entry, _ := catalog.New().Find("mosaic")
	g := openWindow(t, must(entry.Load(nil)), "mosaic", nil, 96)
	g.Do(g.MouseTo(g.cell(grid.Pt(0, 0))), "click 3")
	g.expect(match.Move{Gesture: match.Mark})
	g.waitForBoard()
	g.Hold(g.cell(grid.Pt(4, 4)), func() {
		g.expect(match.Move{Gesture: match.Mark, At: grid.Pt(4, 4)})
		g.waitForBoard()
	})
	for _, run := range heart {
		from, to := g.cell(grid.Pt(run.from, run.y)), g.cell(grid.Pt(run.to, run.y))
		g.Do(g.MouseTo(from), "mousedown 1 mousemove_relative", to.X-from.X, "0 mouseup 1") // in one go, or it could be a long press
		for x := run.from; x <= run.to; x++ {
			g.expect(match.Move{Gesture: match.Tap, At: grid.Pt(x, run.y)})
		}
		g.waitForBoard()
	}
	if !g.session.State().Won {
		t.Error("the picture is not finished")
	}
}

func TestMosaicByTouchOnAPage(t *testing.T) {
	t.Parallel()
	g := newPageGame(t, rig.NewBrowser(t), "mosaic", nil)
	g.Phone(image.Pt(390, 760), 1)
	g.Open(newWorkDir(t).export("mosaic", "--seed", "7"))
	g.WaitForGame()
	_, layout, _ := g.paint()
	place := func(p grid.Point) image.Point { return middleOf(layout.Boards[0], p) }
	game, s := g.session.Game(), g.session.State()
	// The test goes on from what the page has played, since on a busy machine any touch may last long enough to mark.
	waitForMove := func() {
		rig.Eventually(t, func() error {
			if g.Eval("document.body.dataset.dialog") == "true" {
				s.Won = true
				return nil
			}
			for _, text := range stored(g.Tab, ".save") {
				if saved := must(must(match.ParseSave(text)).Resume(game, nil)).State(); saved.Moves > s.Moves {
					s = saved
					return nil
				}
			}
			return errors.New("no move was saved")
		})
	}
	g.Hold(place(grid.Pt(0, 0)), waitForMove)
	if got := s.Board.At(grid.Pt(0, 0)).Kind; got != "cross" {
		t.Fatalf("a long press lays a %q", got)
	}
	g.Eval(fmt.Sprintf(`document.querySelector("canvas").dispatchEvent(new PointerEvent("pointerdown",
		{button: 2, isPrimary: true, pointerType: "mouse", clientX: %d, clientY: %d, bubbles: true}))`, place(grid.Pt(4, 4)).X, place(grid.Pt(4, 4)).Y))
	if waitForMove(); s.Moves != 2 || s.Board.At(grid.Pt(4, 4)).Kind != "cross" {
		t.Fatalf("a right click leaves %q after %d moves", match.FormatBoard(s.Board), s.Moves)
	}
	if g.Eval(`document.querySelector("canvas").dispatchEvent(new MouseEvent("contextmenu", {bubbles: true, cancelable: true}))`) != "false" {
		t.Error("a right click opens the browser's menu")
	}
	for !s.Won {
		m, _, err := game.Advise(s)
		switch {
		case err != nil || s.Moves > 60:
			t.Fatalf("after %d moves: %v", s.Moves, err)
		case m.Gesture == match.Mark:
			g.Hold(place(m.At), waitForMove)
			continue
		case m.Gesture == match.Tap:
			g.Touch(place(m.At))
		default:
			g.Touch(place(m.Cells[0]), place(m.Cells[len(m.Cells)-1]))
		}
		waitForMove()
	}
}

func TestTerminalTypesAndMarks(t *testing.T) {
	t.Parallel()
	w := newWorkDir(t)
	file := filepath.Join(t.TempDir(), "words.star")
	must(0, os.WriteFile(file, []byte(`game("Words", size=3, alphabet="ABCDEFGHIJKLMNOPQRSTUVWXYZ", mark="Ring", vars={"got": ""}, hud=["got"])
def setup(g):
    g[0, 2] = 707
def on_type(g, p, c):
    g.v.got = g.v.got + c if c else "erased"
def on_mark(g, p):
    g.v.got = "ring-%d-%d" % (p.x, p.y)`), 0o600))
	program := rig.Build(t, "cmd/puzzles")
	term := rig.StartTerminal(t, rig.TerminalConfig{}, program, file)
	cell := term.WaitFor("707")
	term.Type("quebecox") // all at once, which without the alphabet would pass for a paste
	term.WaitFor("QUEBECOX")
	term.Keys("DC")
	term.WaitFor("erased")
	term.Click(term.WaitFor(" W ").Add(image.Pt(1, 0)))
	term.WaitFor("erasedW")
	term.Type(fmt.Sprintf("\x1b[<2;%d;%dM\x1b[<2;%[1]d;%[2]dm", cell.X+1, cell.Y+1))
	term.WaitFor("ring-0-2")
	if term.Keys("C-c"); term.WaitExit() != 0 {
		t.Error("Ctrl-C does not quit")
	}
	if _, problems, _ := w.try(program, "", file, "--versus", "human"); !strings.Contains(problems, "cannot share a keyboard") {
		t.Errorf("--versus human says %q", problems)
	}
}

func TestTheMarksPagesExample(t *testing.T) {
	program, w := rig.Build(t, "cmd/puzzles"), newWorkDir(t)
	sources := codeBlocks(t, readProjectFile(t, "docs/marks.md"), "python")
	w.save("sums.star", sources[0])
	end := w.play(program, []string{"type 0,0 4", "mark 0,0", "type 0,0", "type 0,0 1", "type 1,0 2", "type 0,1 3", "type 1,1 4"}, "sums.star")
	if got := fmt.Sprint(end.Clues); !end.Won || got != "map[down:[4 6] right:[3 7]]" {
		t.Errorf("the game ends as %+v", end)
	}
}
