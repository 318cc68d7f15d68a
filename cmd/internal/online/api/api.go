// Package api is what the leaderboard server and its clients say to each other;
// docs/server-api.md describes it. It imports neither net/http nor a database, so the
// game and the browser program stay small.
package api

import (
	"cmp"
	"fmt"
	"time"
)

// ScoresPath takes a [Submission] by POST, and gives a [Page] by GET with a [Query].
const ScoresPath = "/api/v1/scores"

// RecordPath returns where an entry's record is downloaded from.
func RecordPath(id int64) string { return fmt.Sprintf("%s/%d/record", ScoresPath, id) }

// The limits of a submission.
const (
	MaxRecordSize = 4 << 20 // bytes
	MaxNameLength = 40      // characters
)

// A Submission asks for a game to be ranked.
type Submission struct {
	Name   string `json:"name"`
	Record string `json:"record"`
	// Key, if any, is a secret of the sender's. Only a send with the same key replaces this one.
	Key string `json:"key,omitempty"`
}

// An Entry is one game in a table.
type Entry struct {
	ID      int64     `json:"id"`
	Rank    int       `json:"rank"` // from 1
	Name    string    `json:"name"`
	Score   int       `json:"score"`
	Moves   int       `json:"moves"`
	Seconds float64   `json:"seconds"`
	Won     bool      `json:"won"`
	GivenUp bool      `json:"given_up"`
	Date    time.Time `json:"date"` // when the server took it
}

// A Placing is an entry and the table that it stands in. It answers a [Submission].
type Placing struct {
	Entry
	Table Table `json:"table"`
	Total int   `json:"total"` // of the table's entries
	// Solves is how many of them solved the puzzle, if this one did. The others have no rank.
	Solves int `json:"solves,omitempty"`
	// Earlier is set, in the reply to a send, if the table is that of an earlier version of the game.
	Earlier bool `json:"earlier,omitempty"`
	// Outcome is empty unless the server knew the game already.
	Outcome Outcome `json:"outcome,omitempty"`
}

// Ranked returns how many entries the rank is among.
func (p Placing) Ranked() int { return cmp.Or(p.Solves, p.Total) }

// An Outcome is what became of a game that the server knew already.
type Outcome string

// The outcomes.
const (
	Replaced Outcome = "replaced" // it took the place of its earlier send
	Repeated Outcome = "repeated" // the sender's entry has this much of it, or more
	Copied   Outcome = "copied"   // the entry is someone else's
)

// A Page is a stretch of a table, best first.
type Page struct {
	Table  Table   `json:"table"`
	Total  int     `json:"total"`
	Page   int     `json:"page"` // from 1
	Pages  int     `json:"pages"`
	Scores []Entry `json:"scores"`
}

// TablesPath gives the [Tables] of the parameter "game" by GET, or without it those of all games.
const TablesPath = "/api/v1/tables"

// Tables lists a game's tables, the fullest first.
type Tables struct {
	Tables  []Summary `json:"tables"`
	Earlier []Summary `json:"earlier,omitempty"` // those of the game's other revisions
}

// A Summary is a table at a glance.
type Summary struct {
	Table Table `json:"table"`
	Total int   `json:"total"`
	Best  Entry `json:"best"`
}

// Unsolved reports whether an entry is an attempt at a puzzle that did not solve it. A puzzle
// is a level, or a game without points.
func (t Table) Unsolved(e Entry, unscored bool) bool { return !e.Won && (t.Level > 0 || unscored) }
