package match

import (
	"errors"
	"iter"
	"slices"

	"github.com/puzzles/puzzles/grid"
)

// Legal returns the moves that can be played in s.
func (g *Game) Legal(s State) ([]Move, error) {
	var moves []Move
	err := g.eachLegal(s, func(m Move) bool {
		moves = append(moves, m)
		return true
	})
	return moves, err
}

// stuck reports whether s has no legal move.
func (g *Game) stuck(s State) (bool, error) {
	stuck := true
	err := g.eachLegal(s, func(Move) bool {
		stuck = false
		return false
	})
	return stuck, err
}

// eachLegal calls yield with each legal move until it returns false.
func (g *Game) eachLegal(s State, yield func(Move) bool) error {
	if s.Over {
		return nil
	}
	if lister, ok := g.rules.(Lister); ok {
		lister.Legal(g.turn(s, nil))(yield)
		return nil
	}
	for m := range g.Candidates(s) {
		switch err := g.turn(s, nil).attempt(m); {
		case errors.Is(err, ErrIllegal):
		case err != nil:
			return err
		case !yield(m):
			return nil
		}
	}
	return nil
}

// Candidates yields the moves that fit the board of s, legal or not.
func (g *Game) Candidates(s State) iter.Seq[Move] {
	return func(yield func(Move) bool) {
		for _, gesture := range g.info.Gestures {
			for m := range candidates(gesture, s.Board.Size()) {
				if !yield(m) {
					return
				}
			}
		}
	}
}

// candidates yields every move of a gesture that fits a board.
func candidates(gesture Gesture, size grid.Size) iter.Seq[Move] {
	return func(yield func(Move) bool) {
		switch gesture {
		case Swipe:
			for _, d := range grid.Dirs() {
				if !yield(Move{Gesture: Swipe, Dir: d}) {
					return
				}
			}
		case Swap:
			for p := range size.Points() {
				for _, q := range [...]grid.Point{p.Step(grid.Right), p.Step(grid.Down)} {
					if size.Contains(q) && !yield(SwapMove(p, q)) {
						return
					}
				}
			}
		}
	}
}

// fits reports whether m is a well-formed move of this game on a board of this size.
func (g *Game) fits(m Move, size grid.Size) bool {
	if !slices.Contains(g.info.Gestures, m.Gesture) || m.Dir > grid.Down {
		return false
	}
	if m.Gesture == Swap {
		neighbours := m.To == m.At.Step(grid.Right) || m.To == m.At.Step(grid.Down)
		return neighbours && size.Contains(m.At) && size.Contains(m.To)
	}
	return true
}
