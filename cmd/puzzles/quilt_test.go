//go:build unix

package main

import (
	"fmt"
	"image"
	"strings"
	"testing"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/art"
)

// smallQuilt ends within a few hands.
var smallQuilt = map[string]string{"size": "5x5"}

func quiltRules() match.Rules {
	entry, _ := catalog.New().Find("quilt")
	return must(entry.Load(nil))
}

// dragPiece plays the last legal move, and returns the pixels of its drag, which ends some cells below the piece's middle.
func dragPiece(s *match.Session, layout art.Layout, below func(height int) float64) (from, to image.Point) {
	legal := must(s.Game().Legal(s.State()))
	m, board := legal[len(legal)-1], layout.Boards[0]
	size := s.Game().Hand(s.State())[m.N].Size()
	must(s.Play(m))
	to = image.Pt(2*m.At.X+size.W, 2*m.At.Y+size.H).Mul(board.Cell).Div(2).Add(board.Cells.Min)
	return centerOf(layout.Regions[m.N].Area), to.Add(image.Pt(0, int(below(size.H)*float64(board.Cell))))
}

func TestQuiltIsPlayedToItsEndByKeys(t *testing.T) {
	g := startInTerminal(t, rig.TerminalConfig{Width: 80, Height: 24}, quiltRules(), smallQuilt)
	twin := render.NewController(render.Config{Session: g.session})
	for !g.session.State().Over {
		moves := g.session.State().Moves
		for _, key := range []string{"Space", "Left", "Right", "Escape", "Space", "Space"} {
			g.Keys(key)
			twin.Handle(render.Key(strings.TrimSuffix(strings.ToLower(key), "ape")), time.Now())
			if key == "Escape" { // which must not run into the next key
				g.WaitFor("choose")
			} else if key == "Right" {
				g.WaitFor("drop")
			}
		}
		if g.session.State().Moves != moves+1 {
			t.Fatalf("the keys have not made move %d", moves+1)
		}
		g.WaitFor(fmt.Sprintf("Score %d ", g.session.State().Score))
	}
	g.WaitFor("Game over")
}

func TestQuiltIsPlayedToItsEndByMouse(t *testing.T) {
	g := openWindow(t, quiltRules(), "quilt", smallQuilt, 96)
	for !g.session.State().Over {
		g.Drag(dragPiece(g.session, g.layout(), func(int) float64 { return 0 }))
		g.waitForBoard()
	}
}

func TestQuiltIsPlayedToItsEndByTouch(t *testing.T) {
	g := newPageGame(t, rig.NewBrowser(t), "quilt", smallQuilt)
	g.Phone(image.Pt(390, 760), 1)
	g.Open(newWorkDir(t).export("quilt", "--seed", "7", "--size", "5x5"))
	g.WaitForGame()
	for !g.session.State().Over {
		g.waitForBoard()
		_, layout, _ := g.paint()
		g.Touch(dragPiece(g.session, layout, func(height int) float64 { return float64(height)/2 + 1.1 }))
	}
	g.waitForBoard()
}
