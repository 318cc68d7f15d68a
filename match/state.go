package match

import (
	"maps"

	"github.com/puzzles/puzzles/grid"
)

// A State is everything that decides a game's future. Playing a move gives a new
// State and leaves the old one as it was, so treat its boards and map as read-only.
type State struct {
	Board Board
	// Floor is a second layer under the tiles, for goals, jelly and the like. It is
	// the zero Board in a game that never lays any.
	Floor Board
	// Layers has those of [Info.Layers] on which something has been laid, other than
	// the floor and the tiles. [State.Layer] gives any layer.
	Layers map[string]Board
	Vars   map[string]string // whatever else the rules keep
	Score  int
	Moves  int  // how many have been played
	Won    bool // stays set if play goes on
	Over   bool
	Rand   Rand
	// NoRefill stops [Turn.Spawn] and [Turn.Fill], for working out set positions.
	NoRefill bool
}

// Equal reports whether s and u are the same in every way.
func (s State) Equal(u State) bool {
	return s.Score == u.Score && s.Moves == u.Moves && s.Won == u.Won && s.Over == u.Over &&
		s.Rand == u.Rand && s.NoRefill == u.NoRefill && s.Board.Equal(u.Board) && s.Floor.Equal(u.Floor) &&
		maps.Equal(s.Vars, u.Vars) && maps.EqualFunc(s.Layers, u.Layers, Board.Equal)
}

// Begun reports whether a move or a tick has been played.
func (s State) Begun() bool { return s.Moves > 0 || s.Vars[lastTickVar] != "" }

// layFloor gives s an empty floor, unless it has one.
func (s *State) layFloor() {
	if s.Floor.Size() != s.Board.Size() {
		s.Floor = grid.New[Tile](s.Board.Size())
	}
}
