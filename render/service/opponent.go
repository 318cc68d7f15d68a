package service

import "github.com/puzzles/puzzles/match"

// An OpponentFinder is a [Coach] that also has bots for the second side of a game for two.
// Without one, or a [Rival] that names a bot, two people play.
type OpponentFinder interface {
	// Opponent returns the bot that is named as in [match.Terms].Versus.
	Opponent(game *match.Game, versus string) (*Opponent, error)
}
