package app

import (
	"time"

	"github.com/puzzles/puzzles/cmd/internal/app/daily"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
)

// A dailySender sends to the tables of a day. The play screen finds its method, and makes each new game that day's.
type dailySender struct {
	render.Sender
	day daily.Day
}

func (s dailySender) DailyTerms(now time.Time) match.Terms { return s.day.Terms(now) }
