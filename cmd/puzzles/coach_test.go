package main

import (
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
	"github.com/puzzles/puzzles/render"
)

func TestVectorsForecast(t *testing.T) {
	t.Parallel()
	vectors := readVectors(t, "forecast")
	var requests []pipeRequest
	for _, v := range vectors {
		requests = append(requests, pipeRequest{"board": v.Board, "forecast": len(v.Survival)})
	}
	near := func(a, b float64) bool { return math.Abs(a-b) <= 1e-9 }
	for i, got := range askPipe(t, requests, "2048") {
		if want := vectors[i].Survival; len(want) == 0 || !slices.EqualFunc(got.Survival, want, near) {
			t.Errorf("line %d: survival = %v, want %v (%s)", i+1, got.Survival, want, got.Error)
		}
	}
}

func TestPipeHintIsLegalAndLeavesTheGameAlone(t *testing.T) {
	t.Parallel()
	var plain, hinted []pipeRequest
	for _, d := range someSwipes {
		plain, hinted = append(plain, pipeRequest{"move": d.String()}), append(hinted, pipeRequest{"move": d.String(), "hint": true})
	}
	want := askPipe(t, plain, "2048", "--seed=1")
	for i, got := range askPipe(t, hinted, "2048", "--seed=1") {
		if !slices.Equal(got.Board, want[i].Board) || !slices.Contains(got.Legal, got.Hint) || want[i].Hint != "" {
			t.Errorf("move %d: hint %q on %q, want the board %q", i+1, got.Hint, got.Board, want[i].Board)
		}
	}
	over := askPipe(t, []pipeRequest{{"board": []string{"2 4", "4 2"}, "hint": true, "forecast": 2}}, "2048")[0]
	if !over.Over || over.Hint != "" || !slices.Equal(over.Survival, []float64{0, 0}) {
		t.Errorf("at the end: %+v", over)
	}
}

func TestPipeRefusesABadForecastWithItsMove(t *testing.T) {
	t.Parallel()
	got := askPipe(t, []pipeRequest{
		{"move": "left"}, {"move": "down"},
		{"move": "up", "forecast": 9}, {"undo": true, "move": "right", "forecast": 0}, {"forecast": true}, {},
	}, "2048", "--seed=7")
	for _, reply := range got[2:5] {
		if !strings.Contains(reply.Error, "1 to 8") {
			t.Errorf("error = %q, want the range", reply.Error)
		}
	}
	if !slices.Equal(got[5].Board, got[1].Board) {
		t.Errorf("the board went from %q to %q", got[1].Board, got[5].Board)
	}
	if reply := askPipe(t, []pipeRequest{{"forecast": 3}}, "jewels")[0]; !strings.Contains(reply.Error, "only 2048") {
		t.Errorf("in jewels, error = %q", reply.Error)
	}
}

func TestWindowHintAndAutoplay(t *testing.T) {
	g := model2048(t, 0)
	g.open("2048", "--seed=7")
	g.waitForBoard()
	screen := g.Screenshot().Rect.Max
	blank, layout := g.paint(screen)
	below := g.button(render.Hint).Y + 34 // where the hint is put in words
	g.Click(g.button(render.Hint))
	rig.Eventually(t, func() error {
		if x := screen.X / 2; nearColor(g.Screenshot().RGBAAt(x-30, below+6), blank.RGBAAt(x-30, below+6)) {
			return errors.New("no hint shows")
		}
		return nil
	})
	g.Click(g.button(render.Autoplay))
	g.Keys(slices.Repeat([]string{"plus"}, 6)...)
	rig.Eventually(t, func() error {
		shot, board, filled := g.Screenshot(), layout.Boards[0], 0
		for p := range g.session.State().Board.All() {
			at := board.Cells.Min.Add(image.Pt(4*p.X+2, 4*p.Y+1).Mul(board.Cell).Div(4))
			if !nearColor(shot.RGBAAt(at.X, at.Y), blank.RGBAAt(at.X, at.Y)) {
				filled++
			}
		}
		if filled < 8 {
			return fmt.Errorf("only %d cells have changed", filled)
		}
		return nil
	})
	g.Keys("q")
	g.wantCleanExit()
}
