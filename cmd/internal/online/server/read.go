package server

import (
	"errors"
	"fmt"
	"mime"
	"net/http"
	"strconv"
	"strings"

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
		q.Table, err = s.Games.Table(q.Table)
	}
	switch {
	case errors.Is(err, referee.ErrUnknownGame):
		return q, refuse(http.StatusNotFound, "%w", err)
	case err != nil:
		return q, refuse(http.StatusBadRequest, "%w", err)
	}
	return q, nil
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
	reply(w, http.StatusOK, api.Tables{Tables: tables})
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
	http.ServeContent(w, r, file, placing.Date, strings.NewReader(record))
	return nil
}
