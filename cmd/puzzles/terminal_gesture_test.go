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

// gestureScript numbers its cells from 701 in reading order. Its hooks report what they were given.
const gestureScript = `game("Gestures", size=(3, 3), vars={"got": ""}, hud=["got"], buttons=%s)
def setup(g):
    for i, p in enumerate(g.cells()):
        g[p] = 701 + i
def report(g, *parts):
    g.v.got = "-".join([str(part) for part in parts]) + ";"
def n(g, p):
    return g[p].value - 700
%s
`

func startScriptInTerminal(t *testing.T, buttons, hooks string) *rig.Terminal {
	t.Helper()
	file := filepath.Join(t.TempDir(), "gestures.star")
	if err := os.WriteFile(file, fmt.Appendf(nil, gestureScript, buttons, hooks), 0o600); err != nil {
		t.Fatal(err)
	}
	term := rig.StartTerminal(t, rig.TerminalConfig{}, rig.Build(t, "cmd/puzzles"), file)
	term.WaitFor("709")
	return term
}

func TestTerminalGestures(t *testing.T) {
	t.Parallel()
	const (
		tap    = "def on_tap(g, p): report(g, 'tap', n(g, p))\n"
		column = "def on_column(g, top): report(g, 'column', n(g, top))\n"
		drag   = "def on_drag(g, p, d, k): report(g, 'drag', n(g, p), d.x * k, d.y * k)\n"
		path   = "def on_path(g, cells): report(g, 'path', *[n(g, p) for p in cells])\n"
		swipe  = "def on_swipe(g, d): report(g, 'swipe', d.x)\n"
		button = "def on_button(g, name): report(g, name)\n"
		corner = "awaw" // takes the cursor to the first cell
	)
	for _, c := range []struct {
		name, hooks, keys, byKeys string
		mouse                     []string // what it is pressed on and dragged over
		byMouse                   string
	}{
		{"tap", tap, corner + "d ", "tap-2;", []string{"707"}, "tap-7;"},
		{"column", column, "aad ", "column-2;", []string{"709"}, "column-3;"},
		{"drag", drag, corner + " dd ", "drag-1-2-0;", []string{"702", "705"}, "drag-2-0-1;"},
		{"path", path, corner + " ds ", "path-1-2-5;", []string{"709", "708", "705"}, "path-9-8-5;"},
		{"button", tap + button, "1", "Stir;", []string{"Shake"}, "Shake;"},
		{"tab", swipe + tap, "\t" + corner + "s ", "tap-4;", []string{"703"}, "tap-3;"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			buttons := "[]"
			if strings.Contains(c.hooks, button) {
				buttons = `["Stir", "Shake"]`
			}
			term := startScriptInTerminal(t, buttons, c.hooks)
			term.Type(c.keys)
			term.WaitFor(c.byKeys)
			var places []image.Point
			for _, text := range c.mouse {
				places = append(places, term.WaitFor(text))
			}
			term.Drag(places[0], places[1:]...)
			term.WaitFor(c.byMouse)
		})
	}
}

func TestTerminalShowsAFaultAndPlaysOn(t *testing.T) {
	t.Parallel()
	term := startScriptInTerminal(t, "[]", "def on_tap(g, p):\n    print('tapped', n(g, p))\n    report(g, 12 // (n(g, p) - 1))")
	term.Click(term.WaitFor("701"))
	for _, text := range []string{":11", "report(g, 12", "zero", "tapped 1"} {
		term.WaitFor(text)
	}
	term.Click(term.WaitFor("704  ")) // the digits alone may be in the name of the temporary folder
	term.WaitFor("4;")
	term.WaitGone("zero")
}

// The system's sound libraries write to standard error whenever they like.
func TestTerminalKeepsStandardErrorOffTheBoard(t *testing.T) {
	t.Parallel()
	term := startScriptInTerminal(t, "[]", "def on_tap(g, p): pass")
	stderr, err := os.Readlink("/proc/" + term.Query("#{pane_pid}") + "/fd/2")
	if err != nil {
		t.Skip("there is no /proc")
	}
	if stderr != os.DevNull {
		t.Errorf("standard error goes to %s", stderr)
	}
}
