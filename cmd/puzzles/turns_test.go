//go:build unix

package main

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

// shortestFlip are the moves of both sides in a game of flip that leaves White no disc.
var shortestFlip = []grid.Point{{X: 4, Y: 5}, {X: 5, Y: 3}, {X: 4, Y: 2}, {X: 5, Y: 5}, {X: 6, Y: 4}, {X: 3, Y: 5}, {X: 4, Y: 6}, {X: 5, Y: 4}, {X: 2, Y: 4}}

// keysToTap returns the keys that take the cursor from one cell to another, and tap there.
func keysToTap(from, to grid.Point) string {
	d := to.Sub(from)
	return strings.Repeat("a", max(-d.X, 0)) + strings.Repeat("d", max(d.X, 0)) + strings.Repeat("w", max(-d.Y, 0)) + strings.Repeat("s", max(d.Y, 0)) + " "
}

// flipCursor is where the cursor starts.
var flipCursor = grid.Pt(3, 3)

func TestFlipByKeysKeepsItsOpponent(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	term := h.start("flip", "--versus", "human")
	term.Type(keysToTap(flipCursor, shortestFlip[0]))
	term.WaitFor("White to move")
	h.quit(term, "")

	term = h.start("flip", "--versus", "bot:easy") // another game, which leaves the first alone
	term.WaitFor("You play Black against Easy bot")
	term.Type(keysToTap(flipCursor, shortestFlip[0]))
	term.WaitFor("Moves 2")
	h.quit(term, "")
	term = h.start("flip")
	term.WaitFor("You play Black against Easy bot")
	term.WaitFor("Moves 2")
	term.Type("u")
	term.WaitFor("Moves 0")
	h.quit(term, "")

	term = h.start("flip", "--versus", "human")
	at := flipCursor
	for _, p := range shortestFlip[1:] {
		term.Type(keysToTap(at, p))
		at = p
	}
	term.WaitFor("13 discs to 0")
	h.quit(term, "")
	if scores := h.scores(); len(scores) != 1 || scores[0].Winner != "Black" || scores[0].Versus != "human" {
		t.Errorf("the scores are %+v", scores)
	}
}

func TestFlipByMouse(t *testing.T) {
	t.Parallel()
	game := newPageGame(t, nil, "flip", nil).session.Game()
	g := &windowGame{
		Window: rig.NewDisplay(t).Start(rig.Build(t, "cmd/puzzles"), "flip", "--gui", "--versus", "human"),
		t:      t, session: must(match.NewSession(game, match.Terms{Versus: match.VersusHuman})), scale: 1,
	}
	g.waitForBoard()
	for _, p := range shortestFlip {
		g.Click(g.cell(p))
		must(g.session.Play(match.Move{Gesture: match.Tap, At: p}))
	}
	if g.waitForBoard(); !g.session.State().Won {
		t.Error("Black has not won")
	}
}

func TestFlipByTouch(t *testing.T) {
	t.Parallel()
	g := newPageGame(t, rig.NewBrowser(t), "flip", nil)
	g.Phone(image.Pt(420, 740), 1)
	g.Open(newWorkDir(t).export("flip"))
	g.waitForBoard()
	_, layout, _ := g.paint()
	g.Touch(centerOf(layout.Buttons[len(layout.Buttons)-2].Area)) // Opponent, which stands before Help
	g.WaitFor("document.body.dataset.dialog", "true")
	g.Keys("4") // a friend
	waitForFile := func(extension, text string) {
		rig.Eventually(t, func() error {
			if files := stored(g.Tab, extension); len(files) != 1 || !strings.Contains(files[0], text) {
				return fmt.Errorf("want one file with %s, got %q", text, files)
			}
			return nil
		})
	}
	waitForFile(".save", "versus human")
	g.waitForBoard()
	for _, p := range shortestFlip {
		g.Touch(middleOf(layout.Boards[0], p))
	}
	waitForFile(".jsonl", `"winner":"Black"`)
}
