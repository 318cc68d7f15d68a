package web

import (
	"fmt"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/app/daily"
	"github.com/puzzles/puzzles/cmd/internal/app/store"
	"github.com/puzzles/puzzles/match"
)

// isDailyContest reports whether each game of the page is a daily one, and not only the first.
func (s Settings) isDailyContest() bool { return s.Leaderboard && s.Daily }

// lateSending is how long after midnight a link to today's game still brings back yesterday's, if that is finished and unsent.
const lateSending = time.Hour

// begin resumes or starts the game that the page opens with.
func (s Settings) begin(st *store.Store, game *match.Game, terms match.Terms) (*match.Session, error) {
	st.Renamed(game.Info().Name, s.FormerNames)
	req := store.Request{Game: game, Terms: terms, AnyLevel: !s.AtLevel && !s.isDailyContest(), SameDay: s.isDailyContest()}
	if earlier := match.DailyTerms(terms.Began.Add(-lateSending)); s.isDailyContest() && s.day() == daily.Today && earlier.Daily != terms.Daily {
		yesterday := req
		yesterday.Terms.Seed, yesterday.Terms.Daily = earlier.Seed, earlier.Daily
		if s.locate(st, game, yesterday.Terms); st.HasUnsent(yesterday) {
			return st.Begin(yesterday)
		}
	}
	s.locate(st, game, terms)
	return st.Begin(req)
}

// locate keeps the games of different pages apart, for all pages of a host such as
// itch.io share one storage. The address will not do: it changes with each upload.
// A seed or a day has a place of its own, so a reload resumes it and no other game.
func (s Settings) locate(st *store.Store, game *match.Game, terms match.Terms) {
	info := game.Info()
	place := func(level int) string {
		place := fmt.Sprintf("%q by %q from level %d", info.Title, info.Author, level)
		if s.Daily || s.Seed != nil {
			place += fmt.Sprint(" with seed ", terms.Seed)
		}
		return place
	}
	if s.Leaderboard { // a server's links to the levels of a game all lead to one set of saves and wins
		st.Locate(info.Name, place(min(s.Level, 1)), place(s.Level))
	} else {
		st.Locate(info.Name, place(s.Level), "")
	}
}
