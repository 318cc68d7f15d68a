// Package daily names the daily games.
package daily

import (
	"time"

	"github.com/puzzles/puzzles/match"
)

// A Day says which daily game is meant: [Today], or a date as 2006-01-02. The empty Day means none.
type Day string

// Today is the day on which a game begins, by UTC date.
const Today Day = "today"

// Terms returns those of the day's game, begun now.
func (d Day) Terms(now time.Time) match.Terms {
	date, err := time.Parse(time.DateOnly, string(d))
	if err != nil {
		date = now
	}
	terms := match.DailyTerms(date)
	terms.Began = now
	return terms
}
