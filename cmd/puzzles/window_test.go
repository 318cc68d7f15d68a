package main

import (
	"errors"
	"image"
	"math/rand/v2"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/jewels"
	"github.com/puzzles/puzzles/match/twenty48"
	"github.com/puzzles/puzzles/render"
)

func window2048(t testing.TB, options map[string]string) *windowGame {
	return openWindow(t, twenty48.Rules{}, "2048", options, 96)
}

func windowJewels(t testing.TB, options map[string]string) *windowGame {
	return openWindow(t, jewels.Rules{}, "jewels", options, 96)
}

func swipeTo(d grid.Dir) match.Move { return match.Move{Gesture: match.Swipe, Dir: d} }

func TestWindowKeepsFortyKeysSentAtOnce(t *testing.T) { sendFortyKeys(t, window2048(t, nil)) }

func TestWindowWithoutAWindowManager(t *testing.T) {
	g := model2048(t, 0)
	g.Window = rig.NewBareDisplay(t).Start(rig.Build(t, "cmd/puzzles"), "2048", "--gui", "--seed=7")
	sendFortyKeys(t, g)
}

func sendFortyKeys(t *testing.T, g *windowGame) {
	if title := g.Title(); title != "2048" {
		t.Errorf("the title is %q", title)
	}
	names := []string{"Left", "Right", "Up", "Down", "a", "d", "w", "s"}
	dirs := []grid.Dir{grid.Left, grid.Right, grid.Up, grid.Down}
	random := rand.New(rand.NewPCG(1, 1))
	var keys []string
	for range 40 {
		i := random.IntN(len(names))
		keys = append(keys, names[i])
		g.expect(swipeTo(dirs[i%len(dirs)]))
	}
	g.Keys(keys...)
	g.waitForBoard()
}

func TestWindowRepeatsAHeldArrow(t *testing.T) {
	g := windowJewels(t, map[string]string{"size": "8x8"})
	corner := g.cell(grid.Pt(0, 3)).Sub(image.Pt(47, 28).Mul(g.layout().Boards[0].Cell).Div(100))
	before := g.Screenshot().At(corner.X, corner.Y)
	g.Do("keydown Left")
	rig.Eventually(t, func() error {
		if g.Screenshot().At(corner.X, corner.Y) == before {
			return errors.New("the cursor has not reached the edge")
		}
		return nil
	})
}

func TestWindowSwipesOnAHiDPIScreen(t *testing.T) {
	g := openWindow(t, twenty48.Rules{}, "2048", nil, 192)
	if cell := g.layout().Boards[0].Cell; cell < 200 {
		t.Errorf("a cell is %d pixels wide, want twice the usual", cell)
	}
	g.Resize(image.Pt(800, 1000))
	from := image.Pt(400, 500)
	g.Drag(from, from.Add(image.Pt(0, 36))) // 18 device-independent pixels are too few
	g.Drag(from, from.Add(image.Pt(-44, 10)))
	g.expect(swipeTo(grid.Left))
	g.Drag(from, from.Add(image.Pt(30, -200)))
	g.expect(swipeTo(grid.Up))
	g.waitForBoard()
}

func TestWindowSwapsByDragAndByClicksAtAnySize(t *testing.T) {
	t.Parallel()
	g := windowJewels(t, nil)
	m := g.legalMoves()[0]
	g.Drag(g.cell(m.At), g.cell(m.To))
	g.expect(m)
	g.waitForBoard()

	g.Resize(image.Pt(500, 700))
	g.waitForBoard()
	m = g.legalMoves()[0]
	g.Click(g.cell(m.To))
	g.Click(g.cell(m.At))
	g.expect(m)
	g.waitForBoard()
}

func TestWindowRepaintsWhatIsUncovered(t *testing.T) {
	g := window2048(t, nil)
	var uncover func()
	g.Frames(func() { uncover = g.Cover() }) // until it is still
	uncover()
	g.waitForBoard()
}

func TestWindowButtons(t *testing.T) {
	t.Parallel()
	g := windowJewels(t, map[string]string{"size": "14x8", "moves": "1"})
	quit := g.button(render.Quit).Sub(image.Pt(0, 14))
	opening := g.Screenshot()
	g.Hover(quit)
	rig.Eventually(t, func() error {
		if g.Screenshot().At(quit.X, quit.Y) == opening.At(quit.X, quit.Y) {
			return errors.New("the button under the mouse has not lit up")
		}
		return nil
	})
	g.Drag(quit, image.Pt(5, 5)) // letting go elsewhere takes a press back

	g.Click(g.button(render.Help))
	g.waitForBoard(render.Help)
	_, help := g.paint(opening.Rect.Max, render.Help)
	g.Click(centerOf(dialogButtons(help)[0].Area))
	g.waitForBoard()

	m := g.legalMoves()[0]
	g.Drag(g.cell(m.At), g.cell(m.To))
	g.expect(m)
	g.waitForBoard() // under the game-over card

	newGame := g.button(render.NewGame)
	rim := g.layout().Boards[0].Cells.Min.Add(image.Pt(-8, 40))
	g.Click(newGame) // the game is over, so there is nothing to confirm
	rig.Eventually(t, func() error {
		if g.Screenshot().At(rim.X, rim.Y) != opening.At(rim.X, rim.Y) {
			return errors.New("the board is still veiled")
		}
		return nil
	})
	g.Click(quit)
	g.wantCleanExit()
}

func TestWindowEndsCleanly(t *testing.T) {
	for name, end := range map[string]func(g *windowGame){
		"q":       func(g *windowGame) { g.Keys("q") },
		"Ctrl-C":  func(g *windowGame) { g.Keys("ctrl+c") },
		"closed":  (*windowGame).Close,
		"SIGTERM": func(g *windowGame) { _ = g.Process().Signal(syscall.SIGTERM) },
	} {
		t.Run(name, func(t *testing.T) {
			g := window2048(t, nil)
			end(g)
			g.wantCleanExit()
		})
	}
}

func TestWindowWithoutADisplay(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("there is always a display")
	}
	cmd := exec.Command(rig.Build(t, "cmd/puzzles"), "2048", "--gui")
	cmd.Env = append(os.Environ(), rig.Env(t)...)
	out, _ := cmd.CombinedOutput()
	message := string(out)
	if cmd.ProcessState.ExitCode() != 1 || strings.Count(message, "\n") != 1 ||
		!strings.Contains(message, "no display") || !strings.Contains(message, "terminal") {
		t.Errorf("exit code %d and output %q", cmd.ProcessState.ExitCode(), message)
	}
}
