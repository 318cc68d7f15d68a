package server

import (
	"context"
	"errors"
	"fmt"
	"mime"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/online/api"
	"github.com/puzzles/puzzles/cmd/internal/online/server/referee"
	"github.com/puzzles/puzzles/cmd/internal/online/server/scoredb"
)

func (s *server) query(r *http.Request) (api.Query, error) {
	q, err := api.ParseQuery(r.URL.Query())
	if err == nil && q.Game == "" {
		err = errors.New("name a game, as in ?game=2048")
	}
	if err == nil {
		if q.Game, err = s.presentName(r.Context(), q.Game); err != nil {
			return q, err
		}
		q.Table, err = s.table(q)
	}
	switch {
	case errors.Is(err, referee.ErrUnknownGame):
		return q, refuse(http.StatusNotFound, "%w", err)
	case err != nil:
		return q, refuse(http.StatusBadRequest, "%w", err)
	}
	return q, nil
}

// presentName lets a link or a player's own copy of a script outlive its renaming.
func (s *server) presentName(ctx context.Context, game string) (string, error) {
	if _, err := s.Games.Find(game); err == nil {
		return game, nil
	}
	return s.DB.PresentName(ctx, game)
}

// table returns the table that a query is for. That of an earlier version is taken as it is
// listed, since the present rules may lack its level or options.
func (s *server) table(q api.Query) (api.Table, error) {
	game, err := s.Games.Find(q.Game)
	if err != nil || q.Earlier == "" || q.Earlier == game.Revision {
		return s.Games.Table(q.Table)
	}
	q.Game, q.Revision = game.Name, q.Earlier
	return q.Table, nil
}

func (s *server) page(w http.ResponseWriter, r *http.Request) error {
	q, err := s.query(r)
	if err != nil {
		return err
	}
	page, err := s.DB.Page(r.Context(), q)
	if err != nil {
		return err
	}
	reply(w, http.StatusOK, page)
	return nil
}

func (s *server) tables(w http.ResponseWriter, r *http.Request) error {
	if r.URL.Query().Get("game") == "" {
		return s.allTables(w, r)
	}
	q, err := s.query(r)
	if err != nil {
		return err
	}
	tables, err := s.DB.Tables(r.Context(), q.Game, q.Revision, q.Limit)
	if err != nil {
		return err
	}
	earlier, err := s.DB.EarlierTables(r.Context(), q.Game, q.Revision, q.Limit)
	if err != nil {
		return err
	}
	reply(w, http.StatusOK, api.Tables{Tables: tables, Earlier: earlier})
	return nil
}

// allTables lists the fullest tables of each game in turn.
func (s *server) allTables(w http.ResponseWriter, r *http.Request) error {
	const most = 1000
	all := []api.Summary{}
	for _, game := range s.Games {
		tables, err := s.DB.Tables(r.Context(), game.Name, game.Revision, min(api.DefaultLimit, max(most/len(s.Games), 1)))
		if err != nil {
			return err
		}
		all = append(all, tables...)
	}
	reply(w, http.StatusOK, api.Tables{Tables: all})
	return nil
}

func (s *server) record(w http.ResponseWriter, r *http.Request) error {
	id, err := strconv.ParseInt(r.PathValue("id"), 10, 64)
	if err != nil {
		return refuse(http.StatusNotFound, "%w", scoredb.ErrNotFound)
	}
	placing, record, err := s.DB.Entry(r.Context(), id)
	if errors.Is(err, scoredb.ErrNotFound) {
		return refuse(http.StatusNotFound, "%w", err)
	}
	if err != nil {
		return err
	}
	file := fmt.Sprintf("%s-%d.txt", placing.Table.Game, id)
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": file}))
	w.Header().Set("Cache-Control", "no-cache") // a later send may replace it, even within the second
	http.ServeContent(w, r, file, time.Time{}, strings.NewReader(record))
	return nil
}
