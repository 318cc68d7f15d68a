package play

import (
	"fmt"
	"strings"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/internal/words"
	"github.com/puzzles/puzzles/render/service"
)

// dailyTerms returns the terms of the contest's daily game or, with no contest, of today's.
func (s *Screen) dailyTerms() match.Terms {
	if contest, ok := s.services.Sender.(service.DailySender); ok {
		return contest.DailyTerms(s.host.Now())
	}
	return match.DailyTerms(s.host.Now())
}

// subtitle names the level and, for a player who has a server, what else makes the game's table.
func (s *Screen) subtitle() string {
	var parts []string
	if name := s.session().Game().LevelInfo().Name; name != "" {
		parts = append(parts, name)
	}
	if s.services.Sender != nil {
		parts = append(parts, s.contest()...)
	}
	return words.Printable(strings.Join(parts, ", "))
}

// contest returns the game's day and time limit, in words.
func (s *Screen) contest() (parts []string) {
	terms := s.session().Terms()
	if date, err := time.Parse(time.DateOnly, terms.Daily); err == nil && date.Year() == s.host.Now().UTC().Year() {
		parts = append(parts, date.Format("2 Jan"))
	} else if err == nil {
		parts = append(parts, date.Format("2 Jan 2006"))
	}
	if terms.Limit > 0 {
		parts = append(parts, limitInWords(terms.Limit))
	}
	return parts
}

// limitInWords returns a time limit that, beside a date, cannot be taken for a time of day.
func limitInWords(limit time.Duration) string {
	if limit > time.Minute && limit%time.Minute == 0 {
		return fmt.Sprintf("%g min", limit.Minutes())
	}
	return fmt.Sprintf("%g sec", limit.Seconds())
}
