package service

import (
	"time"

	"github.com/puzzles/puzzles/match"
)

// A Keeper stores games and scores. It deals with its own failures, and is quick.
type Keeper interface {
	// Keep saves a session, and each change to it from now on.
	Keep(s *match.Session)
	// Score enters a game that has ended or is given up.
	Score(s *match.Session)
	// Release stops saving a session, and removes the save unless it is to be resumed.
	Release(s *match.Session, resume bool)
	// Best returns the best score so far in a game with a time limit, or none.
	Best(game *match.Game, limit time.Duration) int
}

// A SaveFinder is a [Keeper] that knows which games wait to be resumed, so that the picker can mark them.
type SaveFinder interface {
	// UnderWay reports whether a game with a time limit, or none, has a save with moves in it.
	UnderWay(game *match.Game, limit time.Duration) bool
}
