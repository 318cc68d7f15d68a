package match

import (
	"fmt"
	"slices"
	"strings"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match/internal/limit"
)

// handVars keep a hand among the variables, so that saves, undo and searches treat it
// like the rest of the position. Each holds a piece's rows, one a line.
var handVars = func() (names [limit.Hand]string) {
	for i := range names {
		names[i] = fmt.Sprint("match.hand.", i)
	}
	return names
}()

// Hand returns the pieces of a game with [Info].Hand, with nil for each empty place.
func (g *Game) Hand(s State) []Piece {
	hand := make([]Piece, g.info.Hand)
	for i := range hand {
		hand[i] = s.piece(i)
	}
	return hand
}

func (s *State) piece(i int) Piece {
	if s.pieceSize(i) == (grid.Size{}) {
		return nil
	}
	piece, _ := ParsePiece(strings.Split(s.Vars[handVars[i]], "\n")...) // one that a file has spoilt is none
	return piece
}

// pieceSize measures a piece of the hand without reading its tiles. It is zero for none.
func (s *State) pieceSize(i int) grid.Size {
	text := s.Vars[handVars[i]]
	top, _, _ := strings.Cut(text, "\n")
	size := grid.Size{W: strings.Count(top, " ") + 1, H: strings.Count(text, "\n") + 1}
	if text == "" || max(size.W, size.H) > limit.PieceSide {
		return grid.Size{}
	}
	return size
}

// inHand reports whether the hand has a place i, and fails the turn if not.
func (t *Turn) inHand(i int) bool {
	ok := i >= 0 && i < t.game.info.Hand
	if !ok {
		t.fail("a hand of %d has no place %d", t.game.info.Hand, i)
	}
	return ok
}

// Hand returns the piece at a place of the hand, from 0, or nil.
func (t *Turn) Hand(i int) Piece {
	if !t.inHand(i) {
		return nil
	}
	return t.state.piece(i)
}

// SetHand puts a piece at a place of the hand, or with nil empties that. Placing a piece
// does not take it from the hand by itself. A piece spans at most 12 cells a side.
func (t *Turn) SetHand(i int, piece Piece) {
	piece = NewPiece(piece...)
	switch size := piece.Size(); {
	case !t.inHand(i):
	case max(size.W, size.H) > limit.PieceSide:
		t.fail("a piece in the hand spans at most %d cells a side, not %v", limit.PieceSide, size)
	case slices.ContainsFunc(piece, func(part Part) bool { return part.Tile == Empty }):
		t.fail("a piece in the hand cannot have an empty tile")
	default:
		t.SetVar(handVars[i], strings.Join(piece.Rows(), "\n"))
	}
}
