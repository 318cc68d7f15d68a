package match

import (
	"hash/fnv"
	"time"
)

// Terms are what a session is played under, beyond its rules and options.
type Terms struct {
	Seed  uint64
	Daily string        // the date, as 2006-01-02, if Seed is that day's
	Limit time.Duration // of playing time, or 0 for none
	Began time.Time
	// Versus is who has the second side of a game for two: [VersusHuman], or a bot as in
	// "bot:hard". Empty stands for the usual bot.
	Versus string
}

// VersusHuman is the [Terms].Versus of a game between two people.
const VersusHuman = "human"

// DailyTerms returns the terms of the game that everyone gets on a day, by UTC date.
func DailyTerms(now time.Time) Terms {
	date := now.UTC().Format(time.DateOnly)
	h := fnv.New64a()
	h.Write([]byte("puzzles " + date))
	return Terms{Seed: h.Sum64(), Daily: date, Began: now}
}

// An Assist is a kind of help that a player had.
type Assist string

// The kinds of help.
const (
	Undone     Assist = "undo"
	Hinted     Assist = "hint"
	Autoplayed Assist = "autoplay"
)

// A TimedMove is a move, and the playing time at which it was made.
type TimedMove struct {
	Move
	When time.Duration
}
