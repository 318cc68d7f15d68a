package app

import (
	"time"

	"github.com/puzzles/puzzles/cmd/internal/app/daily"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/service"
)

var _ service.DailySender = dailySender{}

// A dailySender sends to the tables of a day.
type dailySender struct {
	render.Sender
	day daily.Day
}

func (s dailySender) DailyTerms(now time.Time) match.Terms { return s.day.Terms(now) }
