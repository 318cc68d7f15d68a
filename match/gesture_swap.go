package match

import "github.com/puzzles/puzzles/grid"

// Swap exchanges the neighbours At and To, with At the upper or left one.
const Swap Gesture = 1

func init() {
	gestures[Swap] = gestureRow{
		name: "swap", example: `"swap 3,4 4,4"`,
		text: func(m Move) string { return "swap " + m.At.String() + " " + m.To.String() },
		read: func(r *moveReader) Move { return SwapMove(r.point(), r.point()) },
		fits: func(_ *Game, m Move, board Board) bool {
			neighbours := m.To == m.At.Step(grid.Right) || m.To == m.At.Step(grid.Down)
			return neighbours && board.Size().Contains(m.To) && !cellOf(board, m.At).isWall() && !cellOf(board, m.To).isWall()
		},
		candidates: fromEachCell(func(p grid.Point, _ grid.Size, yield func(Move) bool) bool {
			return yield(SwapMove(p, p.Step(grid.Right))) && yield(SwapMove(p, p.Step(grid.Down)))
		}),
	}
}

// SwapMove returns the move that exchanges a and b, given in either order.
func SwapMove(a, b grid.Point) Move {
	if b.Compare(a) < 0 {
		a, b = b, a
	}
	return Move{Gesture: Swap, At: a, To: b}
}
