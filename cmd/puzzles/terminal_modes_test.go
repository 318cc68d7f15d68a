//go:build unix

package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
	"github.com/puzzles/puzzles/match/twenty48"
)

func TestTerminalPickerByMouse(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	script := "game(\"Homemade\", size=(3, 3))\ndef setup(g): g[pos(1, 1)] = 777\ndef on_tap(g, p): g[p] = 888\n"
	if err := os.Mkdir(filepath.Join(home, "games"), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(home, "games", "mine.star"), []byte(script), 0o600); err != nil {
		t.Fatal(err)
	}
	term := rig.StartTerminal(t, rig.TerminalConfig{Height: 24, Width: 80, Env: []string{"PUZZLES_HOME=" + home}}, rig.Build(t, "cmd/puzzles"))
	term.WaitFor("Voyage")
	term.Keys(slices.Repeat([]string{"Down", "Right"}, 20)...) // scrolls to the user's games
	term.WaitFor("╔ Homemade")
	term.Click(term.WaitFor("Play"))
	term.WaitFor("Undo")
	term.Click(term.WaitFor("777"))
	term.WaitGone("777")
	term.Click(term.WaitFor("Games"))
	term.WaitFor("Under way")
	term.Click(term.WaitFor("╔ Homemade"))
	term.WaitFor("Undo")
	if screen := term.Screen(); !strings.Contains(screen, "888") || strings.Contains(screen, "777") {
		t.Errorf("the game has not resumed:\n%s", screen)
	}
}

func TestTerminalPickerFindsAGameBesideAnEndlessScript(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	if err := os.Mkdir(filepath.Join(home, "games"), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(home, "games", "endless.star"), []byte("while True: pass\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	term := rig.StartTerminal(t, rig.TerminalConfig{Height: 24, Width: 80, Env: []string{"PUZZLES_HOME=" + home}}, rig.Build(t, "cmd/puzzles"))
	term.WaitFor("Voyage")
	term.Type("yours")
	term.WaitFor("Has a fault")
	term.Type("!")
	term.WaitFor("No game matches")
	term.Keys("Escape")
	term.WaitFor("Type to find")
	term.Type("quilt")
	term.WaitFor("╔ Quilt")
	term.Keys("Enter")
	term.WaitFor("Undo")
}

func TestTerminalVersus(t *testing.T) {
	t.Parallel()
	term := rig.StartTerminal(t, rig.TerminalConfig{}, rig.Build(t, "cmd/puzzles"), "2048", "--versus", "human", "--seed", "3")
	term.WaitFor("Player 2")
	term.Keys(slices.Repeat([]string{"Left", "Down", "Right", "Up"}, 3)...)
	term.Click(term.WaitFor("Pause"))
	term.Click(term.WaitFor("End match"))
	term.WaitFor("Player 2 wins!")
}

func TestTerminalReplayAndRace(t *testing.T) {
	t.Parallel()
	session := terminalSession(t, twenty48.Rules{}, nil)
	file, program := recordSomeMoves(t, session.Game(), 3), rig.Build(t, "cmd/puzzles")
	g := terminalGame{rig.StartTerminal(t, rig.TerminalConfig{}, program, "replay", file), t, session}
	g.WaitFor("Move 6/6")
	g.Click(g.WaitFor("Back"))
	g.WaitFor("Move 5/6")
	g.Keys("n")
	g.waitForBoard()

	race := rig.StartTerminal(t, rig.TerminalConfig{}, program, "2048", "--versus", file)
	race.Click(race.WaitFor("Pause"))
	race.Click(race.WaitFor("End match"))
	race.WaitFor("Record wins")
}

func TestTerminalStopsTheClock(t *testing.T) {
	t.Parallel()
	g := startInShell(t, `"$GAME" 2048 --timed 1h`)
	g.WaitFor("Ready?")
	g.Keys("Space")
	g.WaitGone("Ready?")
	g.Keys("C-z")
	g.wantRestored(128 + int(syscall.SIGTSTP))
	g.Type("fg\n")
	g.Click(g.WaitFor("Resume"))
	g.WaitGone("Paused")

	g.Resize(20, 6)
	g.WaitFor("too small")
	g.Resize(80, 24)
	g.WaitFor("Paused")
}
