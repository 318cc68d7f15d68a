package service

import (
	"time"

	"github.com/puzzles/puzzles/match"
)

// A Recording is a record, with the rules that it was played under.
type Recording struct {
	Record match.Record
	Rules  match.Rules
}

// A Rival plays the same game on a second board. The zero Rival is a second
// player at the same keyboard. In a game for two, it has the second side of the one board.
type Rival struct {
	Ghost *Recording // a game to race as it was played
	Bot   *Opponent
}

// An Opponent is a bot that moves at a steady pace. When the player is done, it plays
// on until it is ahead or its game or the session's time limit ends.
type Opponent struct {
	Name  string
	Pace  time.Duration // the playing time from one move to the next
	Mover Mover
}

// An Offer is a game in the picker.
type Offer struct {
	Title, Summary string
	Game           *match.Game // nil if it cannot be loaded; Open then says why
	Limit          time.Duration
	Open           func() (*match.Session, error)

	Featured bool // whether it stands out at the top
	Own      bool // whether it is the player's own, or a Go mod's
	// Load, unless it is nil, gives the Game of an offer that has none yet, and with it the title
	// and summary. It is for a game that may be slow to load, and is called on another goroutine.
	// Until then the Title should be the game's name.
	Load func() (*match.Game, error)
}
