package expect

import (
	"testing"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

func TestTheLargestBoardIsJudgedAtAGlance(t *testing.T) {
	board := grid.New[match.Tile](grid.Size{W: match.MaxSide, H: match.MaxSide})
	board.Set(grid.Pt(0, 0), match.Number(2))
	s := Searcher{Effort: 1000, Depth: MaxDepth}
	if d, ok := s.Move(board, func() bool { return true }); !ok || d != grid.Right && d != grid.Down || s.wide.visits > 0 {
		t.Errorf("it chose %v, %v, after %d visits", d, ok, s.wide.visits)
	}
}
