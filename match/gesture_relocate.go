package match

import (
	"fmt"
	"slices"

	"github.com/puzzles/puzzles/grid"
)

// Relocate takes the tile At to any other cell, To, that is not a wall.
const Relocate Gesture = 12

// mostRelocations bounds the candidates, of which a full board of 64 by 64 would have 16 million.
const mostRelocations = 100_000

var errTooManyRelocations = fmt.Errorf("%w: the tiles can be relocated in more than 100,000 ways, so the game tries only "+
	"the shortest of them, and cannot tell when none is left; use a smaller board", ErrBudget)

func init() {
	gestures[Relocate] = gestureRow{
		name: "relocate", example: `"relocate 0,0 3,4"`,
		text: func(m Move) string { return "relocate " + m.At.String() + " " + m.To.String() },
		read: func(r *moveReader) Move { return Move{Gesture: Relocate, At: r.point(), To: r.point()} },
		fits: func(_ *Game, m Move, board Board) bool {
			return m.To != m.At && board.Size().Contains(m.To) && board.At(m.At).IsPiece() && board.At(m.To) != Wall
		},
		candidates: relocations,
	}
}

// relocations yields the shortest first. In most games one of those is legal, so the check
// for no move left ends soon, and they are the fairest sample of too many.
func relocations(_ *Game, s State, yield func(Move) bool) bool {
	size, tiles, left := s.Board.Size(), s.Board.Find(Tile.IsPiece), mostRelocations
	for reach := 1; reach < max(size.W, size.H); reach++ {
		for _, step := range ring(reach) {
			for _, from := range tiles {
				to := from.Add(step)
				if !size.Contains(to) || s.Board.At(to) == Wall {
					continue
				}
				if left--; left < 0 {
					return true
				}
				if !yield(Move{Gesture: Relocate, At: from, To: to}) {
					return false
				}
			}
		}
	}
	return true
}

// ring returns the steps to the edge of the square that reaches some cells each way.
func ring(reach int) []grid.Point {
	steps := make([]grid.Point, 0, 8*reach)
	for i := -reach; i < reach; i++ {
		steps = append(steps, grid.Pt(i, -reach), grid.Pt(reach, i), grid.Pt(-i, reach), grid.Pt(-reach, -i))
	}
	return steps
}

// samplesRelocations reports whether s has too many relocations for [Game.Candidates] and
// [Game.Legal], which then give only the shortest 100,000.
func (g *Game) samplesRelocations(s State) bool {
	if !slices.Contains(g.info.Gestures, Relocate) || g.choices(s) != nil {
		return false
	}
	tiles, open := 0, 0
	for _, tile := range s.Board.All() {
		if tile != Wall {
			open++
		}
		if tile.IsPiece() {
			tiles++
		}
	}
	return tiles*(open-1) > mostRelocations
}
