// Package api is what the leaderboard server and its clients say to each other;
// docs/server.md describes it. It imports neither net/http nor a database, so the
// game and the browser player stay small.
package api

import (
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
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
}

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
	Tables []Summary `json:"tables"`
}

// A Summary is a table at a glance.
type Summary struct {
	Table Table `json:"table"`
	Total int   `json:"total"`
	Best  Entry `json:"best"`
}

// A Failure is the body of every reply with a status of 400 or more. After 408, 429
// or 5xx the same request may work later; after any other it will not.
type Failure struct {
	Error string `json:"error"`
}

// CleanName returns a player's name as the tables show it, or why they cannot.
func CleanName(name string) (string, error) {
	name = strings.Join(strings.FieldsFunc(name, func(r rune) bool { return unicode.Is(unicode.Zs, r) }), " ")
	switch {
	case utf8.RuneCountInString(name) > MaxNameLength:
		return "", fmt.Errorf("the name is longer than the limit of %d characters", MaxNameLength)
	case strings.ContainsFunc(name, unfit):
		return "", errors.New("the name has a control character, or is not UTF-8")
	case !strings.ContainsFunc(name, visible):
		return "", errors.New("the name is empty")
	}
	return name, nil
}

// unfit is true of what could move a terminal's cursor or reorder a line. Other
// invisible characters are part of emoji and of some scripts.
func unfit(r rune) bool {
	return r == utf8.RuneError || unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control)
}

func visible(r rune) bool {
	return !unicode.In(r, unicode.Zs, unicode.Cf, unicode.M, unicode.Other_Default_Ignorable_Code_Point)
}
