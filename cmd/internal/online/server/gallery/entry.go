package gallery

import (
	"errors"
	"fmt"
	"net/http"
	"strconv"

	"github.com/puzzles/puzzles/cmd/internal/online/api"
	"github.com/puzzles/puzzles/cmd/internal/online/server/referee"
	"github.com/puzzles/puzzles/cmd/internal/online/server/scoredb"
)

// numbered returns the entry in a request's path, and its record.
func (s *site) numbered(r *http.Request) (api.Placing, string, error) {
	id, _ := strconv.ParseInt(r.PathValue("id"), 10, 64) // no entry has the number 0
	placing, record, err := s.DB.Entry(r.Context(), id)
	if errors.Is(err, scoredb.ErrNotFound) {
		err = problem{err, http.StatusNotFound}
	}
	return placing, record, err
}

// rulesOf returns a table's game, and whether its rules are still those served.
func (s *site) rulesOf(t api.Table) (game referee.Game, current bool) {
	game, err := s.Games.Find(t.Game)
	return game, err == nil && game.Revision == t.Revision
}

type entryPage struct {
	api.Placing
	Game                       referee.Game
	Current, Watchable         bool
	TableLink, Record, Command string
}

func (s *site) entry(w http.ResponseWriter, r *http.Request) error {
	placing, _, err := s.numbered(r)
	if err != nil {
		return err
	}
	page := entryPage{Placing: placing, Record: api.RecordPath(placing.ID)}
	file := fmt.Sprintf("%s-%d.txt", placing.Table.Game, placing.ID) // as it is downloaded
	if page.Game, page.Current = s.rulesOf(placing.Table); page.Current {
		page.Watchable, page.Command = s.player().offered(), command(page.Game, origin(r), "--versus", file)
		page.TableLink = pageLink("/games", api.Query{Table: placing.Table, Page: (placing.Rank-1)/api.DefaultLimit + 1})
	} else {
		page.Game.Title, page.Command = placing.Table.Game, "puzzles replay "+shellWord(file)
	}
	s.show(w, http.StatusOK, "entry.html", page)
	return nil
}
