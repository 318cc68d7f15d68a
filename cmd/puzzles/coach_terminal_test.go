//go:build unix

package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
)

func startAtHome(t *testing.T, home string, args ...string) *rig.Terminal {
	t.Helper()
	cfg := rig.TerminalConfig{Env: []string{"PUZZLES_HOME=" + home, "NO_COLOR=1"}}
	return rig.StartTerminal(t, cfg, append([]string{rig.Build(t, "cmd/puzzles")}, args...)...)
}

func scoresAt(t *testing.T, home string) string {
	t.Helper()
	cmd := exec.Command(rig.Build(t, "cmd/puzzles"), "scores", "--json")
	cmd.Env = append(rig.Env(t), "PUZZLES_HOME="+home)
	out, err := cmd.Output()
	if err != nil || !json.Valid(out) {
		t.Fatalf("%v: %s", err, out)
	}
	return string(out)
}

func TestTerminalIdleHintSolvesALevel(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	if err := os.WriteFile(filepath.Join(home, "config.toml"), []byte("idle_hint = 0.2\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	term := startAtHome(t, home, "crates")
	term.WaitFor("wins in")
	term.Click(term.WaitFor("p Auto"))
	term.Type("++++")
	term.WaitFor("You win level 1!")
}

func TestTerminalAutoplayEndsAsAnAssistedGame(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	term := startAtHome(t, home, "2048", "--auto", "--size=3", "--target=8", "--seed=7")
	term.WaitFor("Autoplay at 4 moves a second")
	term.Type("++++++")
	term.WaitFor("Game over")
	term.Keys("u")
	term.Wait("a forecast", func(screen string) bool { return strings.Contains(screen, "%") })
	term.Keys("q")
	if term.WaitExit(); !strings.Contains(scoresAt(t, home), "autoplay") {
		t.Errorf("the score is not marked: %s", scoresAt(t, home))
	}
}

func TestTerminalTheFirstToSolveWins(t *testing.T) {
	t.Parallel()
	term := startAtHome(t, t.TempDir(), "lights", "--versus=bot", "--seed=7")
	term.WaitFor("Ready?")
	term.Keys("Enter")
	term.WaitGone("Ready?")
	term.Click(term.WaitFor("Pause"))
	term.Click(term.WaitFor("End match"))
	term.WaitFor("Bot wins")
	term.WaitFor("Bot: solved in")
	term.WaitFor("You: not solved")
}

func TestTerminalVersusBot(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	term := startAtHome(t, home, "2048", "--versus=Bot:Hard", "--seed=7")
	term.WaitFor("Hard bot")
	term.Keys("Enter", "Left", "Down", "i")
	term.WaitFor("No help in a match")
	term.Keys("Escape")
	term.Click(term.WaitFor("End match"))
	term.WaitFor("Hard bot wins")
	term.Keys("q")
	if term.WaitExit(); strings.Count(scoresAt(t, home), `"moves"`) != 1 {
		t.Errorf("want the player's score alone: %s", scoresAt(t, home))
	}
}
