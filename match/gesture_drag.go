package match

import (
	"fmt"

	"github.com/puzzles/puzzles/grid"
)

// Drag pulls the row or column through At by N cells toward Dir.
const Drag Gesture = 4

func init() {
	gestures[Drag] = gestureRow{
		name: "drag", example: `"drag 3,4 right 2"`,
		text: func(m Move) string { return fmt.Sprintf("drag %v %v %d", m.At, m.Dir, m.N) },
		read: func(r *moveReader) Move {
			return Move{Gesture: Drag, At: r.point(), Dir: r.dir(), N: r.number(r.word())}
		},
		fits:       func(_ *Game, m Move, board Board) bool { return m.N > 0 && m.N < board.Size().Line(m.At, m.Dir).Len },
		candidates: fromEachCell(dragsFrom),
	}
}

func dragsFrom(p grid.Point, size grid.Size, yield func(Move) bool) bool {
	for _, d := range grid.Dirs() {
		for n := 1; n < size.Line(p, d).Len; n++ {
			if !yield(Move{Gesture: Drag, At: p, Dir: d, N: n}) {
				return false
			}
		}
	}
	return true
}
