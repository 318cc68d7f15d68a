//go:build !js

package main

import (
	"bytes"
	"errors"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/input"
)

func TestTheWheelZoomsALargeBoard(t *testing.T) {
	mines, _ := catalog.New().Find("mines")
	g := openWindow(t, must(mines.Load(nil)), "mines", map[string]string{"size": "30"}, 96)
	board := g.layout().Boards[0]
	still, cell := centerOf(board.Cells), grid.Pt(7, 7)
	before := g.Screenshot()
	g.Do(g.MouseTo(still), "click 4") // a notch of the wheel, away from the player
	rig.Eventually(t, func() error {
		if bytes.Equal(g.Screenshot().Pix, before.Pix) {
			return errors.New("the picture has not changed")
		}
		return nil
	})
	// The cell is now a quarter further from the mouse, where another one was.
	zoomed := still.Add(g.cell(cell).Sub(still).Mul(5).Div(4))
	g.Do(g.MouseTo(zoomed), "click 3", "click 5") // a mark, and a notch back
	g.expect(match.Move{Gesture: match.Mark, At: cell})
	g.waitForBoard(input.Pointer{Phase: input.Cancel}) // the mouse hides the cursor
}
