//go:build unix

package main

import (
	"strings"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match/twenty48"
)

func TestTerminalIgnoresAPaste(t *testing.T) {
	for name, paste := range map[string]func(*rig.Terminal){
		"in brackets": func(term *rig.Terminal) { term.Paste("any day\nq\x03" + strings.Repeat(" sad", 2000)) },
		"without":     func(term *rig.Terminal) { term.Type("Are you in any hurry? Quite so.\r") },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g := startInTerminal(t, rig.TerminalConfig{}, twenty48.Rules{}, nil)
			g.Keys("Left", "Down")
			g.slide(grid.Left)
			g.slide(grid.Down)
			g.waitForBoard()
			paste(g.Terminal)
			g.Keys("Right", "Up")
			g.slide(grid.Right)
			g.slide(grid.Up)
			g.waitForBoard()
		})
	}
}

func TestTerminalPastesIntoAField(t *testing.T) {
	j, h := newScoreServer(t), newPlayerHome(t)
	term := h.finish(j.script, "--server", j.url)
	term.Paste("Zoë\nq\n")
	term.WaitFor("Zoë q")
	term.Paste("!")
	term.Keys("Enter")
	j.waitForNames("Zoë q!")
}

func TestTerminalKeypadAndKittyKeys(t *testing.T) {
	t.Parallel()
	g := startInTerminal(t, rig.TerminalConfig{}, twenty48.Rules{}, nil)
	g.Keys("KP4", "KP2", "KP6", "KP8")
	g.Type("\x1b[57403;129u\x1b[57401;129u\x1b[57418u\x1b[57419u") // with Num Lock, and without
	g.Type("фыВц")
	for range 3 {
		for _, d := range []grid.Dir{grid.Left, grid.Down, grid.Right, grid.Up} {
			g.slide(d)
		}
	}
	g.waitForBoard()
	if g.Type("\x1b[1089;5u"); g.WaitExit() != 0 { // Ctrl and the Cyrillic letter in the place of c
		t.Error("the program failed")
	}
}
