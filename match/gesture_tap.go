package match

import "github.com/puzzles/puzzles/grid"

// Tap picks the cell At.
const Tap Gesture = 2

func init() {
	gestures[Tap] = gestureRow{
		name: "tap", example: `"tap 3,4"`,
		text: func(m Move) string { return "tap " + m.At.String() },
		read: func(r *moveReader) Move { return Move{Gesture: Tap, At: r.point()} },
		fits: func(*Game, Move, Board) bool { return true },
		candidates: fromEachCell(func(p grid.Point, _ grid.Size, yield func(Move) bool) bool {
			return yield(Move{Gesture: Tap, At: p})
		}),
	}
}
