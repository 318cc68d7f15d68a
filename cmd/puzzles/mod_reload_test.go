package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
)

// counter returns a script whose HUD counts the moves after a word. The extra line is line 4.
func counter(word, extra string) string {
	return fmt.Sprintf(`game("Counter", size=(3, 3), vars={"count": "%s-0"}, hud=["count"])
def on_swipe(g, d):
    g.v.count = "%[1]s-%%d" %% g.moves
    %s
`, word, extra)
}

// startCounter plays three moves of a counter in a terminal.
func startCounter(t *testing.T) (workDir, *rig.Terminal) {
	t.Helper()
	w := newWorkDir(t)
	term := rig.StartTerminal(t, rig.TerminalConfig{Width: 120, Height: 36}, rig.Build(t, "cmd/puzzles"), w.save("c.star", counter("old", "")))
	term.WaitFor("old-0")
	term.Keys("Left", "Right", "Up")
	term.WaitFor("old-3")
	return w, term
}

func TestSavingReplaysTheMovesAsFarAsTheyAreLegal(t *testing.T) {
	w, term := startCounter(t)
	w.save("c.star", counter("new", ""))
	term.WaitFor("new-3")
	w.saveByRename("c.star", counter("strict", "g.need(d != RIGHT)"))
	term.WaitFor("strict-1")
	w.saveByRename("c.star", counter("free", ""))
	term.WaitFor("free-3")
	w.save("c.star", "\uFEFF"+strings.ReplaceAll(counter("dos", ""), "\n", "\r\n"))
	term.WaitFor("dos-3")
}

func TestAnErrorShowsWhileTheLastGoodVersionRuns(t *testing.T) {
	w, term := startCounter(t)
	w.save("c.star", counter("bad", `g.say(f"{d}")`))
	for _, part := range []string{"c.star:4", `g.say(f"{d}")`, "f-strings"} {
		term.WaitFor(part)
	}
	term.Keys("Down")
	term.WaitFor("old-4")
	term.WaitFor("c.star:4")
	w.save("c.star", counter("mended", ""))
	term.WaitFor("mended-4")
	term.WaitGone("c.star:4")
}

func TestPrintShowsInThePanel(t *testing.T) {
	w, term := startCounter(t)
	w.save("c.star", counter("loud", `print("went", d, "\x1b[2J")`))
	term.WaitFor("loud-3")
	term.Keys("Down")
	term.WaitFor("went DOWN")
	term.WaitFor("loud-4")
}

func TestTheGameSurvivesAnEndlessLoop(t *testing.T) {
	w, term := startCounter(t)
	w.save("c.star", counter("risky", "while d == DOWN: pass"))
	term.WaitFor("risky-3")
	term.Keys("Down")
	term.WaitFor("c.star:4")
	term.WaitFor("endless")
	term.Keys("Left")
	term.WaitFor("risky-4")

	w.save("c.star", "while True: pass")
	term.WaitFor("c.star:1")
	term.Keys("Left")
	term.WaitFor("risky-5")
	if term.Keys("q"); term.WaitExit() != 0 {
		t.Error("the game did not end well")
	}
}
