package gallery

import (
	"context"
	"net/http"
	"slices"

	"github.com/puzzles/puzzles/cmd/internal/online/api"
	"github.com/puzzles/puzzles/cmd/internal/online/server/referee"
)

// An exhibit is a game in the gallery.
type exhibit struct {
	referee.Game
	Best     *api.Entry // or nil
	Known    bool       // whether the database has said so
	Playable bool
}

type indexPage struct {
	Entered, BuiltIn []exhibit
	Playable         bool
	Outage           string
}

// index shows the games even while the database is away, since they can still be played.
func (s *site) index(w http.ResponseWriter, r *http.Request) error {
	page, status := indexPage{Playable: s.player().offered()}, http.StatusOK
	for _, game := range s.Games {
		e := exhibit{Game: game, Playable: page.Playable}
		if page.Outage == "" {
			var err error
			if e.Best, err = s.best(r.Context(), game); err != nil {
				s.logOutage(r, err)
				page.Outage, status = sentence(errAway.Error()), errAway.status
			}
			e.Known = err == nil
		}
		if game.Entered {
			page.Entered = append(page.Entered, e)
		} else {
			page.BuiltIn = append(page.BuiltIn, e)
		}
	}
	s.show(w, status, "index.html", page)
	return nil
}

// best returns the top of a game's standard table or, while that is empty, of its fullest unassisted one.
func (s *site) best(ctx context.Context, game referee.Game) (*api.Entry, error) {
	standard, err := s.Games.Table(api.Table{Game: game.Name})
	if err != nil {
		return nil, err
	}
	page, err := s.DB.Page(ctx, api.Query{Table: standard, Limit: 1})
	if len(page.Scores) > 0 {
		return &page.Scores[0], err
	}
	if err != nil {
		return nil, err
	}
	tables, err := s.DB.Tables(ctx, game.Name, game.Revision, api.DefaultLimit)
	if i := slices.IndexFunc(tables, func(t api.Summary) bool { return !t.Table.Assisted }); i >= 0 {
		return &tables[i].Best, err
	}
	return nil, err
}
