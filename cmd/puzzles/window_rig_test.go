package main

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"testing"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/app/coach"
	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/art"
)

// A windowGame is a game in a real window, and the same game played by the rules
// alone. The second says what the first should show, and where.
type windowGame struct {
	*rig.Window
	t         testing.TB
	session   *match.Session
	scale     float64
	painter   art.Painter
	configure func(*render.Config) // for another screen than one player's table, or nil
}

func openWindow(t testing.TB, rules match.Rules, name string, options map[string]string, dpi int) *windowGame {
	t.Helper()
	game, err := match.NewGame(rules, options)
	if err != nil {
		t.Fatal(err)
	}
	start, err := game.Start(7)
	if err != nil {
		t.Fatal(err)
	}
	args := []string{name, "--gui", "--seed=7"}
	for option, value := range options {
		args = append(args, "--"+option+"="+value)
	}
	display := rig.NewDisplay(t)
	display.SetDPI(dpi)
	g := &windowGame{
		Window: display.Start(rig.Build(t, "cmd/puzzles"), args...),
		t:      t, session: match.NewSessionAt(game, start), scale: float64(dpi) / 96,
	}
	g.waitForBoard()
	return g
}

// expect plays a move by the rules alone, where an illegal one changes nothing.
func (g *windowGame) expect(m match.Move) { _, _ = g.session.Play(m) }

func (g *windowGame) legalMoves() []match.Move {
	moves, err := g.session.Game().Legal(g.session.State())
	if err != nil {
		g.t.Fatal(err)
	}
	return moves
}

// noScores is a Keeper with nothing in it. Having one at all gives a scene its Best.
type noScores struct{}

func (noScores) Keep(*match.Session)                 {}
func (noScores) Score(*match.Session)                {}
func (noScores) Release(*match.Session, bool)        {}
func (noScores) Best(*match.Game, time.Duration) int { return 0 }

// paint returns the expected position at rest, after some input that is no move.
func (g *windowGame) paint(size image.Point, inputs ...render.Input) (*image.RGBA, art.Layout) {
	cfg := render.Config{Session: g.session, Keeper: noScores{}, Offers: func() []render.Offer { return nil }, Coach: new(coach.Coach)}
	if g.configure != nil {
		g.configure(&cfg)
	}
	c, now := render.NewController(cfg), time.Now()
	for _, in := range inputs {
		c.Handle(in, now)
	}
	c.Scene(now)
	img := image.NewRGBA(image.Rectangle{Max: size})
	return img, g.painter.Paint(art.Bitmap{RGBA: img}, c.Scene(now.Add(time.Minute)), art.View{Size: size, Scale: g.scale})
}

func (g *windowGame) layout() art.Layout {
	_, layout := g.paint(g.Screenshot().Rect.Max)
	return layout
}

func (g *windowGame) cell(p grid.Point) image.Point {
	board := g.layout().Boards[0]
	return board.Cells.Min.Add(image.Pt(2*p.X+1, 2*p.Y+1).Mul(board.Cell).Div(2))
}

func (g *windowGame) button(action render.Action) image.Point {
	return buttonIn(g.t, g.layout(), action)
}

// buttonIn returns the middle of the button with an action. Those of a dialog come last.
func buttonIn(t testing.TB, layout art.Layout, action render.Action) image.Point {
	t.Helper()
	for _, b := range layout.Buttons {
		if b.Action == action {
			return centerOf(b.Area)
		}
	}
	t.Fatalf("no button does %q", action)
	return image.Point{}
}

// dialogButtons returns the buttons of a layout's dialog, which follow its card.
func dialogButtons(layout art.Layout) []art.ButtonArea {
	last := layout.Buttons[len(layout.Buttons)-1].Area
	card := slices.IndexFunc(layout.Buttons, func(b art.ButtonArea) bool { return last.In(b.Area) })
	return layout.Buttons[card+1:]
}

func centerOf(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

// waitForBoard waits until the window shows the expected tiles, pixel for pixel. It
// leaves out stats and the words of dialogs, which depend on more than the position.
func (g *windowGame) waitForBoard(inputs ...render.Input) {
	g.t.Helper()
	rig.Eventually(g.t, func() error { return g.showsBoard(inputs...) })
}

func (g *windowGame) showsBoard(inputs ...render.Input) error {
	got := g.Screenshot()
	want, layout := g.paint(got.Rect.Max, inputs...)
	var card image.Rectangle
	var areas []image.Rectangle
	for _, board := range layout.Boards {
		if i := slices.IndexFunc(layout.Buttons, func(b art.ButtonArea) bool { return b.Area.Overlaps(board.Cells) }); i >= 0 {
			card = layout.Buttons[i].Area.Inset(-64) // with room for its shadow and some more lines
		}
		for p := range g.session.State().Board.All() {
			corner := board.Cells.Min.Add(image.Pt(p.X, p.Y).Mul(board.Cell))
			// The cursor may lie on a cell's edge.
			areas = append(areas, image.Rect(0, 0, board.Cell, board.Cell).Add(corner).Inset(board.Cell/5))
		}
	}
	for _, r := range areas {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !image.Pt(x, y).In(card) && !nearColor(got.RGBAAt(x, y), want.RGBAAt(x, y)) {
					return fmt.Errorf("pixel %d,%d is %v, want %v for the board %q",
						x, y, got.RGBAAt(x, y), want.RGBAAt(x, y), match.FormatBoard(g.session.State().Board))
				}
			}
		}
	}
	return nil
}

// nearColor allows for the rounding of a graphics card.
func nearColor(a, b color.RGBA) bool {
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 4 }
	return near(a.R, b.R) && near(a.G, b.G) && near(a.B, b.B)
}

func (g *windowGame) wantCleanExit() {
	g.t.Helper()
	if code, output := g.Wait(); code != 0 || output != "" {
		g.t.Errorf("exit code %d and output %q, want 0 and none", code, output)
	}
}
