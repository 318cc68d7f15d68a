package match

import (
	"strconv"

	"github.com/puzzles/puzzles/grid"
)

// Column picks the column whose top cell is At.
const Column Gesture = 3

func init() {
	gestures[Column] = gestureRow{
		name: "column", example: `"column 3"`,
		text: func(m Move) string { return "column " + strconv.Itoa(m.At.X) },
		read: func(r *moveReader) Move { return Move{Gesture: Column, At: grid.Pt(r.number(r.word()), 0)} },
		fits: func(_ *Game, m Move, _ Board) bool { return m.At.Y == 0 },
		candidates: fromEachCell(func(p grid.Point, _ grid.Size, yield func(Move) bool) bool {
			return p.Y > 0 || yield(Move{Gesture: Column, At: p})
		}),
	}
}
