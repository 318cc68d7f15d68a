//go:build unix

package main

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/cmd/internal/app/coach"
	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/art"
	"github.com/puzzles/puzzles/render/input"
)

// taleScript doubles its left tile at a tap. A tap on its right one asks whether to win.
const taleScript = `game("Tale", intro="Once upon a time.",
     levels=[level("2.7", name="Room %d" % (i + 1), stars=[30, 20, 10]) for i in range(20)])
def setup(g):
    g[(0, 0)] = 2
    g[(2, 0)] = 709
def on_tap(g, p):
    if p.x == 2:
        g.ask("Open the gate?", ["Push it", "Leave it"])
    else:
        g[(0, 0)] = g[(0, 0)].value * 2
def on_choice(g, name):
    if name == "Push it":
        g.win(text="It swings open.")
`

func TestTerminalTellsAStoryAndListsItsLevels(t *testing.T) {
	t.Parallel()
	term := rig.StartTerminal(t, rig.TerminalConfig{}, rig.Build(t, "cmd/puzzles"), newWorkDir(t).save("tale.star", taleScript))
	term.WaitFor("Once upon a time.")
	term.Click(term.WaitFor("Play"))
	term.WaitFor("Tale · Room 1")
	term.Keys("Space", "Space", "Space")
	term.WaitFor("Moves 3")
	term.Hold(term.WaitFor("Undo"), func() { term.WaitFor("Moves 0") })

	term.Click(term.WaitFor("709"))
	term.Click(term.WaitFor("Push it"))
	for _, text := range []string{"It swings open.", "★  ★  ★", "709", "Next level"} {
		term.WaitFor(text)
	}
	term.Keys("v", "Down", "Down", "Down", "Right")
	term.WaitFor("Win level 13 to open it")
	term.Type(strings.Repeat("\x1b[<64;10;10M", 3)) // the wheel
	term.WaitFor("Room 2  Not won yet")
	term.WaitFor("2 moves")
	term.Click(term.WaitFor("Room 2"))
	term.WaitFor("Tale · Room 2")
}

// A watchedTale is taleScript in a window or on a page, and a controller that is given the same input.
type watchedTale struct {
	t          *testing.T
	screenshot func() *image.RGBA
	tap        func(image.Point)
	hold       func(at image.Point, during func())
	down       func(from, to image.Point) // goes down a menu's row, as a drag between two places does

	controller *render.Controller
	now        time.Time
	painter    art.Painter
	scene      render.Scene
	layout     art.Layout
}

// expect waits until the device shows what the controller does after some input: the
// edge of a menu's card in focus, or else the board and the first button of any dialog.
func (g *watchedTale) expect(inputs ...render.Input) {
	g.t.Helper()
	for _, in := range append(inputs, nil) {
		for range 3 {
			g.now = g.now.Add(time.Second)
			g.scene = g.controller.Scene(g.now)
		}
		if in != nil {
			g.controller.Handle(in, g.now)
		}
	}
	want := image.NewRGBA(g.screenshot().Rect)
	g.layout = g.painter.Paint(art.Bitmap{RGBA: want}, g.scene, art.View{Size: want.Rect.Max})
	var area image.Rectangle
	if menu := g.scene.Menu; menu != nil {
		card := g.area(menu.Items[menu.Focus].Action)
		area = image.Rect(card.Min.X-2, centerOf(card).Y, card.Min.X-1, centerOf(card).Y+9)
	} else {
		area = g.layout.Boards[0].Cells.Inset(g.layout.Boards[0].Cell / 4)
		area.Max.X = area.Min.X + g.layout.Boards[0].Cell/2
	}
	areas := []image.Rectangle{area}
	if g.scene.Dialog != nil {
		button := g.area(g.scene.Dialog.Buttons[0].Action)
		areas = append(areas, image.Rect(button.Min.X-4, centerOf(button).Y, button.Min.X-3, centerOf(button).Y+1))
	}
	rig.Eventually(g.t, func() error {
		got := g.screenshot()
		for _, r := range areas {
			for i := range r.Dx() * r.Dy() {
				if x, y := r.Min.X+i%r.Dx(), r.Min.Y+i/r.Dx(); !nearColor(got.RGBAAt(x, y), want.RGBAAt(x, y)) {
					return fmt.Errorf("after %v, pixel %d,%d is %v, want %v", inputs, x, y, got.RGBAAt(x, y), want.RGBAAt(x, y))
				}
			}
		}
		return nil
	})
}

func (g *watchedTale) area(action render.Action) image.Rectangle {
	return g.layout.Buttons[slices.IndexFunc(g.layout.Buttons, func(b art.ButtonArea) bool { return b.Action == action })].Area
}

func (g *watchedTale) press(action render.Action) {
	g.t.Helper()
	g.tap(centerOf(g.area(action)))
	g.expect(action)
}

func (g *watchedTale) tapCell(x int) {
	g.t.Helper()
	g.tap(middleOf(g.layout.Boards[0], grid.Pt(x, 0)))
	cell := render.Center(grid.Pt(x, 0))
	g.expect(render.Pointer{Phase: render.Press, Cell: cell}, render.Pointer{Phase: render.Release, Cell: cell})
}

func (g *watchedTale) play(file string, cfg render.Config) {
	cfg.Session = must(match.NewSession(must(match.NewGame(must(catalog.File(file).Load(nil)), nil)), match.Terms{}))
	cfg.Keeper, cfg.Coach = noScores{}, new(coach.Coach)
	g.controller = render.NewController(cfg)
	g.expect()
	g.press(g.scene.Dialog.Buttons[0].Action)
	g.tapCell(0)
	g.tapCell(0)
	g.hold(centerOf(g.area(render.Undo)), func() { g.expect(render.Undo, render.Undo) })
	g.tapCell(2)
	g.press(g.scene.Dialog.Buttons[0].Action)
	g.press(input.Levels)

	from, menu := centerOf(g.layout.Menu.Area), g.layout.Menu
	g.down(from, from.Sub(image.Pt(0, menu.Pitch+4)))
	g.expect(input.MenuColumns(menu.Columns), render.Down)
	g.press(g.scene.Menu.Items[1].Action)
	if g.scene.Subtitle != "Room 2" {
		g.t.Errorf("the level is %q", g.scene.Subtitle)
	}
}

func TestWindowTellsAStoryAndListsItsLevels(t *testing.T) {
	t.Parallel()
	file := newWorkDir(t).save("tale.star", taleScript)
	w := rig.NewDisplay(t).Start(rig.Build(t, "cmd/puzzles"), file, "--gui")
	g := watchedTale{t: t, screenshot: w.Screenshot, tap: w.Click, hold: w.Hold, down: func(_, _ image.Point) { w.Do("click 5") }}
	g.play(file, render.Config{Offers: func() []render.Offer { return nil }})

	g.tapCell(0)
	g.tapCell(0)
	w.Do("keydown z")
	g.expect(render.Undo, render.Undo)
	w.Do("keyup z")
}

func TestPageTellsAStoryAndListsItsLevels(t *testing.T) {
	t.Parallel()
	w, tab := newWorkDir(t), rig.NewBrowser(t)
	file := w.save("tale.star", taleScript)
	tab.Phone(image.Pt(360, 640), 1)
	tab.Open(w.export(file))
	tab.WaitForGame()
	g := watchedTale{
		t: t, screenshot: tab.Screenshot, hold: tab.Hold,
		tap: func(at image.Point) { tab.Taps(at) }, down: func(from, to image.Point) { tab.Touch(from, to) },
	}
	g.play(file, render.Config{NoQuit: true})

	g.tapCell(0)
	g.tapCell(0)
	tab.HoldKey("u", 2)
	g.expect(render.Undo, render.Undo)
}
