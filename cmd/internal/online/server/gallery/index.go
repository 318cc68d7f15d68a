package gallery

import (
	"context"
	"net/http"
	"slices"

	"github.com/puzzles/puzzles/cmd/internal/online/api"
)

// A card is a game in the gallery.
type card struct {
	gameView
	Table link     // that it opens
	Terms []string // of that table, if it has a score
	Best  *row     // of that table, or nil
	Known bool     // whether the database has said so

	Closed bool
	Play   link // or empty
}

type indexPage struct {
	Entered, BuiltIn []card
	Playable         bool
	Outage           string
}

// index shows the games even while the database is away, since they can still be played.
func (s *Site) index(w http.ResponseWriter, r *http.Request) error {
	page, status := indexPage{Playable: s.program().offered()}, http.StatusOK
	for _, game := range s.config.Games {
		c := card{gameView: s.viewOf(game), Table: tablePages.linkWith(game.Name, nil)}
		if page.Playable {
			c.Play = playPages.linkWith(game.Name, nil)
		}
		if page.Outage == "" {
			err := s.fill(r.Context(), &c)
			if c.Known = err == nil; err != nil {
				s.logOutage(r, err)
				page.Outage, status = sentence(errAway.Error()), errAway.status
			}
		}
		if game.Entered {
			page.Entered = append(page.Entered, c)
		} else {
			page.BuiltIn = append(page.BuiltIn, c)
		}
	}
	show(w, r, status, "index.html", page)
	return nil
}

// fill gives a card what the database knows. Its best is the top of its game's standard
// table; while that is empty, the card shows and opens the fullest unassisted one.
func (s *Site) fill(ctx context.Context, c *card) error {
	standard, err := s.config.Games.Table(api.Table{Game: c.Name})
	if err != nil {
		return err
	}
	if c.Closed, err = s.config.DB.Closed(ctx, c.Name); err != nil {
		return err
	}
	page, err := s.config.DB.Page(ctx, api.Query{Table: standard, Limit: 1})
	if err != nil {
		return err
	}
	if len(page.Scores) > 0 {
		c.Best, c.Terms = new(rowOf(c.Game, standard, page.Scores[0])), termsOf(standard)
		return nil
	}
	tables, err := s.config.DB.Tables(ctx, c.Name, c.Revision, api.DefaultLimit)
	if i := slices.IndexFunc(tables, func(t api.Summary) bool { return !t.Table.Assisted }); i >= 0 {
		c.Best, c.Terms, c.Table = new(rowOf(c.Game, tables[i].Table, tables[i].Best)), termsOf(tables[i].Table), tablePages.link(tables[i].Table)
	}
	return err
}
