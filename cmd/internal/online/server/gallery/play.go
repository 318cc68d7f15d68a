package gallery

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/browser/web"
	"github.com/puzzles/puzzles/cmd/internal/online/server/referee"
	"github.com/puzzles/puzzles/match"
)

type playPage struct {
	Game  gameView
	Slips slips
	Terms []string

	// These are the terms again, with those apart that the game may change as it goes on.
	Level int
	Rules []string
	Day   string

	Closed        bool
	Frame, Scores link
	Today         link // if the game is an earlier day's
}

// play shows the frame in which a game is played, under a bar that names the contest.
func (s *Site) play(w http.ResponseWriter, r *http.Request) error {
	asked, err := s.read(r, playPages)
	if err != nil {
		return err
	}
	table := withHelp(asked.Query.Table, false)
	page := playPage{Game: s.viewOf(asked.Game), Slips: asked.Slips, Rules: variantTerms(table), Scores: tablePages.link(table)}
	if !asked.HasLevel { // the game goes on where the player was, and reports that
		table.Level = 0
	}
	page.Terms, page.Level, page.Frame = termsOf(table), table.Level, playFrames.link(table)
	if table.Daily != "" {
		page.Day = dayTerm(table.Daily)
	}
	switch todays := onDay(table, "today"); {
	case asked.Today:
		page.Frame = playFrames.link(todays)
	case table.Daily > today():
		show(w, r, http.StatusNotFound, "notice.html", notice{
			Title: "Not yet", Text: sentence(tooEarly(table.Daily).Error()), Offer: choice{Label: "Play today's daily", Link: playPages.link(todays)},
		})
		return nil
	case table.Daily != "" && table.Daily < today():
		page.Today = playPages.link(todays)
	}
	page.Closed = s.knownClosed(r.Context(), asked.Game)
	show(w, r, http.StatusOK, "play.html", page)
	return nil
}

// playPatience does not let a slow or absent database keep anyone from playing.
const playPatience = time.Second

func (s *Site) knownFormerNames(ctx context.Context, game referee.Game) []string {
	if !game.Entered {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, playPatience)
	defer cancel()
	names, _ := s.config.DB.FormerNames(ctx, game.Name) // without them, a later visit brings the saves over
	return names
}

func (s *Site) knownClosed(ctx context.Context, game referee.Game) bool {
	ctx, cancel := context.WithTimeout(ctx, playPatience)
	defer cancel()
	closed, err := s.config.DB.Closed(ctx, game.Name)
	return err == nil && closed
}

func tooEarly(day string) error {
	return problem{fmt.Errorf("the daily game of %s opens on that day, at midnight UTC", dayName(day)), http.StatusNotFound}
}

func (s *Site) playFrame(w http.ResponseWriter, r *http.Request) error {
	asked, err := s.read(r, playFrames)
	if err != nil {
		return err
	}
	q := asked.Query
	if q.Daily > today() {
		return tooEarly(q.Daily)
	}
	game, err := match.Record{Options: q.Options, Level: q.Level}.NewGame(asked.Game.Rules)
	if err != nil {
		return problem{err, http.StatusBadRequest}
	}
	settings := web.For(game)
	settings.Leaderboard, settings.Server = true, link("").from(depthOf(r))
	settings.FormerNames = s.knownFormerNames(r.Context(), asked.Game)
	settings.AtLevel, settings.Daily, settings.TimedMS = asked.HasLevel, q.Daily != "", int64(q.Timed*1000+0.5)
	if !asked.Today {
		settings.Day = q.Daily
	}
	return s.frame(w, r, asked.Game, settings)
}
