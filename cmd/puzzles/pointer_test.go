//go:build unix

package main

import (
	"image"
	"strconv"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/art"
)

// countingScript shows each tap in the score and on the board. One on the first cell ends the game.
const countingScript = `game("Counting", size=3)
def setup(g):
    g[(0, 0)] = 701
    g[(2, 2)] = 709
    g[(0, 2)] = 2
def on_tap(g, p):
    g.score += 1
    g[(0, 2)] = g[(0, 2)].value * 2
    if p.x + p.y == 0:
        g.lose()
`

func TestTerminalTakesOnlyClicksMeantForWhatIsInView(t *testing.T) {
	t.Parallel()
	term := rig.StartTerminal(t, rig.TerminalConfig{}, rig.Build(t, "cmd/puzzles"), newWorkDir(t).save("counting.star", countingScript))
	first, last := term.WaitFor("701"), term.WaitFor("709")
	term.Clicks(last, last, last)
	term.WaitFor("Score 3")
	undo := term.WaitFor("Undo")
	term.Clicks(undo, undo)
	term.WaitFor("Score 1")

	term.Keys("n")
	yes := term.WaitFor("Yes, start")
	term.Keys("Escape")
	term.WaitGone("Yes, start")
	term.Keys("Escape")
	term.WaitFor("Resume")
	term.Clicks(term.WaitFor("New Game"), yes)
	keep := term.WaitFor("Keep playing")
	term.Drag(yes, yes.Add(image.Pt(6, 0)))
	term.Clicks(keep.Add(image.Pt(8, 0)), keep.Add(image.Pt(8, 0))) // the second is over the board
	term.WaitGone("Keep playing")
	term.Keys("Escape")
	term.WaitFor("Resume")
	term.WaitFor("Score 1")
	term.Keys("Escape")
	term.WaitGone("Resume")

	term.Click(first)
	term.WaitFor("Game over")
	term.Wait("the dialog's buttons", func(screen string) bool { return strings.Count(screen, "Quit") == 2 })
	newGame := term.WaitFor("New Game")
	term.Keys("u")
	term.WaitGone("Game over")
	term.Clicks(first, newGame)
	term.WaitFor("Game over")
	term.WaitFor("Score 2")
}

// A pointedGame is countingScript in a window or on a page.
type pointedGame struct {
	session *match.Session
	layout  func(...render.Input) art.Layout
	taps    func(...image.Point) // in quick succession
	drag    func(from, to image.Point)
	key     func(string)
	wait    func(...render.Input) // until the game agrees with the session
}

func (g pointedGame) takesOnlyTapsMeantForWhatIsInView(t *testing.T) {
	board := g.layout().Boards[0]
	first, last := middleOf(board, grid.Pt(0, 0)), middleOf(board, grid.Pt(2, 2))
	expectTaps := func(n int) {
		for range n {
			must(g.session.Play(match.Move{Gesture: match.Tap, At: grid.Pt(2, 2)}))
		}
		g.wait()
	}
	g.taps(last, last, last)
	expectTaps(3)
	undo := buttonIn(t, g.layout(), render.Undo)
	g.taps(undo, undo)
	must(0, g.session.Undo())
	must(0, g.session.Undo())
	g.wait()

	// A double tap on Pause's New Game does not reach Yes, nor one on Keep playing the board.
	confirm := dialogButtons(g.layout(render.NewGame))
	keep, yes := centerOf(confirm[0].Area), centerOf(confirm[1].Area)
	g.key("esc")
	g.wait(render.Pause)
	g.taps(buttonIn(t, g.layout(render.Pause), render.NewGame), yes)
	g.wait(render.NewGame)
	g.drag(yes, yes.Add(image.Pt(30, 0)))
	g.taps(keep, keep)
	g.wait()
	g.taps(last)
	expectTaps(1)

	// Neither a late tap nor a swipe reaches the end screen's New Game.
	must(g.session.Play(match.Move{Gesture: match.Tap}))
	newGame := buttonIn(t, g.layout(), render.NewGame)
	g.taps(first, newGame)
	g.wait()
	g.drag(newGame, newGame.Add(image.Pt(30, 0)))
	g.key("u")
	must(0, g.session.Undo())
	g.wait()
	g.taps(last)
	expectTaps(1)
}

func TestWindowTakesOnlyClicksMeantForWhatIsInView(t *testing.T) {
	file := newWorkDir(t).save("counting.star", countingScript)
	g := openWindow(t, must(catalog.File(file).Load(nil)), file, nil, 96)
	pointedGame{
		session: g.session, taps: g.Clicks, drag: g.Drag, wait: g.waitForBoard,
		layout: func(inputs ...render.Input) art.Layout {
			_, layout := g.paint(g.Screenshot().Rect.Max, inputs...)
			return layout
		},
		key: func(name string) { g.Keys(map[string]string{"esc": "Escape", "u": "u"}[name]) },
	}.takesOnlyTapsMeantForWhatIsInView(t)
}

func TestPageTakesOnlyTapsMeantForWhatIsInView(t *testing.T) {
	w := newWorkDir(t)
	file := w.save("counting.star", countingScript)
	g := newPageGame(t, rig.NewBrowser(t), file, nil)
	g.Phone(image.Pt(360, 640), 1)
	g.Open(w.export(file, "--seed", "7"))
	g.WaitForGame()
	pointedGame{
		session: g.session, taps: g.Taps, key: func(name string) { g.Keys(name) },
		drag: func(from, to image.Point) { g.Touch(from, to) },
		layout: func(inputs ...render.Input) art.Layout {
			_, layout, _ := g.paint(inputs...)
			return layout
		},
		wait: func(inputs ...render.Input) {
			dialog := len(inputs) > 0 || g.session.State().Over
			if g.WaitFor("document.body.dataset.dialog", strconv.FormatBool(dialog)); !dialog {
				g.waitForBoard()
				g.waitForSave()
			}
		},
	}.takesOnlyTapsMeantForWhatIsInView(t)
}
