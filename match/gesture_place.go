package match

import (
	"fmt"

	"github.com/puzzles/puzzles/grid"
)

// Place puts the piece N of the hand, from 0, with its top left corner at the cell At.
// The rules see it only if there is such a piece, and all of it lies on the board.
const Place Gesture = 11

func init() {
	gestures[Place] = gestureRow{
		name: "place", example: `"place 0 3,4"`,
		text: func(m Move) string { return fmt.Sprintf("place %d %v", m.N, m.At) },
		read: func(r *moveReader) Move { return Move{Gesture: Place, N: r.number(r.word()), At: r.point()} },
		fits: func(g *Game, m Move, _ Board) bool { return m.N >= 0 && m.N < g.info.Hand },
		candidates: func(g *Game, s State, yield func(Move) bool) bool {
			for i := range g.info.Hand {
				for p := range s.corners(i).Points() {
					if !yield(Move{Gesture: Place, N: i, At: p}) {
						return false
					}
				}
			}
			return true
		},
	}
}

// corners returns the part of the board in which the corner of a piece of the hand may lie.
func (s *State) corners(i int) grid.Size {
	board, piece := s.Board.Size(), s.pieceSize(i)
	if piece.W == 0 || piece.W > board.W || piece.H > board.H {
		return grid.Size{}
	}
	return grid.Size{W: board.W - piece.W + 1, H: board.H - piece.H + 1}
}

// misplaced reports whether m places a piece that the hand lacks, or one over the board's edge.
func (s *State) misplaced(m Move) bool { return m.Gesture == Place && !s.corners(m.N).Contains(m.At) }
