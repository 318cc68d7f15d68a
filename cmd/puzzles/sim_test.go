package main

import (
	"regexp"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
)

func TestSimShowsProgressAndReportsWhenInterrupted(t *testing.T) {
	t.Parallel()
	term := rig.StartTerminal(t, rig.TerminalConfig{}, rig.Build(t, "cmd/puzzles"), "sim", "2048", "--bot=random", "--games=2000000000", "--seed=1")
	term.Wait("some games done", func(screen string) bool { return countsGames.MatchString(screen) })
	term.Keys("C-c")
	if code := term.WaitExit(); code != 0 {
		t.Errorf("the exit code is %d", code)
	}
	for _, want := range []string{"Interrupted", "Score: mean 1", "Reached"} {
		if text := term.History(); !strings.Contains(text, want) {
			t.Errorf("%q is missing from:\n%s", want, text)
		}
	}
}

var countsGames = regexp.MustCompile(`Playing .*\([1-9]\d{3,}/`)
