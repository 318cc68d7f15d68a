//go:build unix

package main

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
)

const walkScript = "game('Walk', legend={'@': 'hero', 'o': (None, 'goal')}, levels=[\r\n\t'@.o ... ...',  # first\r\n])\r\n" +
	"def on_swipe(g, d):\r\n\tp = g.cells('hero')[0]\r\n\tg.need(g[p + d] != WALL)\r\n\tg.move(p, p + d)\r\n\tif g.floor[p + d]:\r\n\t\tg.win()\r\n"

func writeWalk(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func waitForWalk(t *testing.T, path, want string) {
	t.Helper()
	rig.Eventually(t, func() error {
		if got := string(must(os.ReadFile(path))); got != want {
			return fmt.Errorf("the file holds %q, want %q", got, want)
		}
		return nil
	})
}

func TestEditInATerminal(t *testing.T) {
	t.Parallel()
	path, data := filepath.Join(t.TempDir(), "walk.star"), t.TempDir()
	writeWalk(t, path, walkScript)
	term := rig.StartTerminal(t, rig.TerminalConfig{Env: []string{"PUZZLES_HOME=" + data}}, rig.Build(t, "cmd/puzzles"), "edit", path)
	term.WaitFor("Shortest win: 2 moves")
	term.Keys("f")
	term.WaitFor("Cannot be won")
	term.Keys("u")
	term.WaitFor("Shortest win: 2 moves")
	term.Click(image.Pt(24, 3)) // the middle of the map's top row
	term.WaitFor("Shortest win: 4 moves")
	term.Keys("t", "Down", "Right", "Right", "Up")
	term.WaitFor("You win!")
	term.Keys("Escape")
	term.WaitFor("Shortest win: 4 moves")

	term.Keys("r", "Right", "Right", "Down", "Enter", "Tab", "Space", "u")
	term.WaitFor("5x4")
	term.Keys("u")
	term.WaitFor("3x3")

	writeWalk(t, path, walkScript+"oops(")
	term.Keys("s")
	if cause, advice := term.WaitFor("want ')'"), term.WaitFor("Look for a"); cause.Y == advice.Y {
		t.Errorf("the advice runs on from the cause:\n%s", term.Screen())
	}
	term.Keys("Escape")
	term.WaitGone("Not saved")

	writeWalk(t, path, "# Mine\r\n"+walkScript)
	term.WaitFor("changed elsewhere")
	term.Keys("c", "r", "Right", "Enter", "<")
	term.WaitFor("4x3")
	term.Keys("q")
	term.WaitFor("Save before you quit?")
	term.Keys("s")
	if code := term.WaitExit(); code != 0 {
		t.Errorf("exit code %d", code)
	}
	waitForWalk(t, path, "# Mine\r\n"+strings.Replace(walkScript, "'@.o ... ...'", "'@#o. .... ....',  # first\r\n\t'@#o ... ...'", 1))
	if left := must(filepath.Glob(filepath.Join(data, "*", "*"))); len(left) > 0 {
		t.Errorf("the editor has left %v", left)
	}
}

func TestEditInAWindowThatIsClosed(t *testing.T) {
	t.Parallel()
	path, data := filepath.Join(t.TempDir(), "walk.star"), t.TempDir()
	writeWalk(t, path, walkScript)
	display, program := rig.NewDisplay(t), rig.Build(t, "cmd/puzzles")
	window := display.Start("env", "PUZZLES_HOME="+data, program, "edit", path, "--gui")
	window.Sync()
	// The map stands in the middle of what the sidebar leaves, and the drag crosses its middle row.
	size := window.Screenshot().Rect.Size()
	window.Drag(image.Pt(size.X/20, size.Y/2), image.Pt(size.X*2/3, size.Y/2))
	rig.Eventually(t, func() error {
		if kept := must(filepath.Glob(filepath.Join(data, "drafts", "*.json"))); len(kept) == 0 || !strings.Contains(string(must(os.ReadFile(kept[0]))), "###") {
			return fmt.Errorf("the stroke is in none of %v", kept)
		}
		return nil
	})
	window.Close()
	if code, output := window.Wait(); code != 0 || !strings.Contains(output, "unsaved work is kept") {
		t.Errorf("exit code %d: %s", code, output)
	}
	waitForWalk(t, path, walkScript)

	window = display.Start("env", "PUZZLES_HOME="+data, program, "edit", path, "--gui")
	window.Keys("s")
	waitForWalk(t, path, strings.Replace(walkScript, "@.o ... ...", "@.o ### ...", 1))
}

func TestEveryBrushOfALongLegendCanBeSeenAndClicked(t *testing.T) {
	t.Parallel()
	const letters = "abcdefghijklmnpqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	path := filepath.Join(t.TempDir(), "walk.star")
	writeWalk(t, path, strings.Replace(walkScript, "{'@': 'hero', 'o': (None, 'goal')}",
		"{'@': 'hero', 'o': (None, 'goal')} | {c: 'thing' + c for c in '"+letters+"'.elems()}", 1))
	term := rig.StartTerminal(t, rig.TerminalConfig{}, rig.Build(t, "cmd/puzzles"), "edit", path)
	term.WaitFor("[#]")
	term.Click(term.WaitFor("1/2 More"))
	term.Click(term.WaitFor(" Y ").Add(image.Pt(1, 1))) // the picture under that label
	term.WaitFor("[Y]")
	term.WaitFor("thingY")
	term.WaitFor("Shortest win: 2 moves")
}
