package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/script"
)

// windowScript opens a game on a 5x5 board, whose cursor starts at 2,2. Its hook
// calls stamp with the cells of a move, so that the board shows what was played.
func windowScript(t *testing.T, declared, hook string) *windowGame {
	source := `game("Gestures", size=(5, 5)` + declared + `)
def setup(g):
    g[pos(4, 4)] = 1
def stamp(g, cells):
    for i, p in enumerate(cells):
        g[p] = 10 * (g.moves + 1) + i
` + hook + "\n"
	file := filepath.Join(t.TempDir(), "gestures.star")
	if err := os.WriteFile(file, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	rules, err := script.Load(file, source, func(string) {})
	if err != nil {
		t.Fatal(err)
	}
	return openWindow(t, rules, file, nil, 96)
}

func TestWindowPlaysEachGestureByKeyboardAndByMouse(t *testing.T) {
	t.Parallel()
	pt := grid.Pt
	for name, test := range map[string]struct {
		declared, hook  string
		keys            string
		mouse           func(g *windowGame)
		byKeys, byMouse match.Move
	}{
		"tap": {
			hook: "def on_tap(g, p): stamp(g, [p])",
			keys: "Left Up space", byKeys: match.Move{Gesture: match.Tap, At: pt(1, 1)},
			mouse: func(g *windowGame) { g.Click(g.cell(pt(4, 0))) }, byMouse: match.Move{Gesture: match.Tap, At: pt(4, 0)},
		},
		"column": {
			hook: "def on_column(g, top): stamp(g, [top])",
			keys: "Right Down", byKeys: match.Move{Gesture: match.Column, At: pt(3, 0)},
			mouse: func(g *windowGame) { g.Click(g.cell(pt(1, 3))) }, byMouse: match.Move{Gesture: match.Column, At: pt(1, 0)},
		},
		"drag": {
			hook: "def on_drag(g, p, d, n): stamp(g, g.line(p, d)[:n + 1])",
			keys: "space Left Left space", byKeys: match.Move{Gesture: match.Drag, At: pt(2, 2), Dir: grid.Left, N: 2},
			mouse:   func(g *windowGame) { g.Drag(g.cell(pt(0, 1)), g.cell(pt(0, 4))) },
			byMouse: match.Move{Gesture: match.Drag, At: pt(0, 1), Dir: grid.Down, N: 3},
		},
		"path": {
			hook: "def on_path(g, cells): stamp(g, cells)\ndef can_link(g, path, p): return p not in path",
			keys: "space Right Down Down Up Return", byKeys: match.Move{Gesture: match.Path, Cells: []grid.Point{pt(2, 2), pt(3, 2), pt(3, 3)}},
			mouse: func(g *windowGame) {
				from := g.cell(pt(0, 1))
				g.Do(g.MouseTo(from), "mousedown 1")
				g.Hover(g.cell(pt(0, 0)))
				g.Hover(g.cell(pt(2, 0)))
				g.Do("mouseup 1")
			},
			byMouse: match.Move{Gesture: match.Path, Cells: []grid.Point{pt(0, 1), pt(0, 0), pt(1, 0), pt(2, 0)}},
		},
		"button": {
			declared: `, buttons=["Up", "Right"]`, hook: "def on_button(g, name): stamp(g, [pos(len(name) - 1, 0)])",
			keys: "2", byKeys: match.Move{Gesture: match.Button, Name: "Right"},
			mouse: func(g *windowGame) { g.Click(g.button("button1")) }, byMouse: match.Move{Gesture: match.Button, Name: "Up"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			g := windowScript(t, test.declared, test.hook)
			played := func(m match.Move) {
				t.Helper()
				if _, err := g.session.Play(m); err != nil {
					t.Fatal(err)
				}
				g.waitForBoard()
			}
			g.Keys(strings.Fields(test.keys)...)
			played(test.byKeys)
			test.mouse(g)
			played(test.byMouse)
		})
	}
}
