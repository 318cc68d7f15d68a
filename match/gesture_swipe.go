package match

import "github.com/puzzles/puzzles/grid"

// Swipe is a move toward Dir. Its text is the direction alone.
const Swipe Gesture = 0

func init() {
	gestures[Swipe] = gestureRow{
		name: "swipe", example: "left, right, up, down",
		text: func(m Move) string { return m.Dir.String() },
		fits: func(*Game, Move, Board) bool { return true },
		candidates: func(_ *Game, _ State, yield func(Move) bool) bool {
			for _, d := range grid.Dirs() {
				if !yield(Move{Gesture: Swipe, Dir: d}) {
					return false
				}
			}
			return true
		},
	}
}
