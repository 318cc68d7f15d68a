package service

import (
	"time"

	"github.com/puzzles/puzzles/match"
)

// A LevelKeeper is a [Keeper] that knows how far the player has come in a game with levels.
type LevelKeeper interface {
	// Levels returns a result for each level of a game with a time limit, or none.
	Levels(game *match.Game, limit time.Duration) []LevelResult
	// BeginLevel resumes the unfinished game of game's level, or for daily terms only that
	// day's. If there is none, it starts one with the values that the latest win of the level
	// before carries over. Keep the session, and then release the one that it follows.
	BeginLevel(game *match.Game, terms match.Terms) (*match.Session, error)
}

// A LevelResult is the best that the player has done in a level.
type LevelResult struct {
	Won bool // with any help
	// Score and Moves are those of the best ranked game without autoplay, and in a level that
	// is won, of the best such win. Both are 0 if there is none.
	Score, Moves int
}
