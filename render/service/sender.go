package service

import (
	"time"

	"github.com/puzzles/puzzles/match"
)

// A Sender takes scores to a leaderboard, when the player asks for it.
type Sender interface {
	// Name returns the name to offer the player.
	Name() string
	// Send returns at once. Later it calls done, from any goroutine. If the score has to wait,
	// it may call done once more when that is over.
	Send(name string, record match.Record, done func(Receipt))
}

// A DailySender is a [Sender] for the tables of a daily game. Each new game is then that daily.
type DailySender interface {
	// DailyTerms returns the terms of that game, begun now.
	DailyTerms(now time.Time) match.Terms
}

// A Receipt tells the player what became of a score.
type Receipt struct {
	// Each line of Text is a paragraph. A player who has closed the dialog sees only the first.
	Title, Text string
	// Failed is set if the score has neither arrived nor waits to go, so that it may be sent again.
	Failed bool
}
