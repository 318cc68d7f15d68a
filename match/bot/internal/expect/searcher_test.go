package expect

import (
	"testing"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/bot/internal/packed"
)

func TestTheLargestBoardIsJudgedAtAGlance(t *testing.T) {
	board := grid.New[match.Tile](grid.Size{W: match.MaxSide, H: match.MaxSide})
	board.Set(grid.Pt(0, 0), match.Number(2))
	s := Searcher{Effort: 1000, Depth: MaxDepth}
	if d, ok := s.Move(board, func() bool { return true }); !ok || d != grid.Right && d != grid.Down || s.wide.visits > 0 {
		t.Errorf("it chose %v, %v, after %d visits", d, ok, s.wide.visits)
	}
}

func TestTilesPast16384AreHalved(t *testing.T) {
	for _, c := range []struct {
		tiles []int
		want  packed.Board
	}{
		{[]int{16384, 2048, 2}, 0x1be},
		{[]int{32768, 8192, 4096, 2048, 2}, 0x1bcde},
		{[]int{32768, 8192, 8192}, 0xdde},
		{[]int{32768, 32768, 4}, 0x2ee},
		{[]int{65536, 32768, 16384, 1024, 2}, 0x1acde},
	} {
		board := grid.New[match.Tile](packed.Size)
		for i, value := range c.tiles {
			board.Set(grid.Pt(i%4, i/4), match.Number(value))
		}
		if got, ok := narrowed(board); !ok || got != c.want || board.At(grid.Pt(0, 0)).Value != c.tiles[0] {
			t.Errorf("%v gives %x, %v, want %x", c.tiles, got, ok, c.want)
		}
	}
}
