package anim

import (
	"testing"
	"time"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

func TestAFallingTileKeepsToItsPath(t *testing.T) {
	board, _ := match.ParseBoard("a .", ". #", ". .", ". .")
	s := match.State{Board: board}
	events := []match.Event{{
		Type: match.Moved, Tile: board.At(grid.Pt(0, 0)), From: grid.Pt(0, 0), To: grid.Pt(1, 3),
		Cells: []grid.Point{{X: 0, Y: 0}, {X: 0, Y: 1}, {X: 0, Y: 1}, {X: 1, Y: 2}, {X: 1, Y: 3}},
	}}
	st := stepsOf(s, s.After(events), events, Lead{})[0]
	for at := time.Duration(0); at < st.length; at += time.Millisecond {
		if p := st.sprite(st.moving[0], at).At; p.Y < grid.Center(grid.Pt(0, 1)).Y && p.X != grid.Center(grid.Pt(0, 0)).X {
			t.Fatalf("after %v it cuts the corner, at %v", at, p)
		}
	}
	if got, want := st.sprite(st.moving[0], st.length).At, grid.Center(grid.Pt(1, 3)); got != want {
		t.Errorf("it ends at %v, want %v", got, want)
	}
}
