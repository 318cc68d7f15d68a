package gallery

import (
	"errors"
	"fmt"
	"net/http"
	"strconv"

	"github.com/puzzles/puzzles/cmd/internal/online/api"
	"github.com/puzzles/puzzles/cmd/internal/online/server/scoredb"
)

// numbered returns the entry in a request's path, and its record.
func (s *Site) numbered(r *http.Request) (api.Placing, string, error) {
	id, _ := strconv.ParseInt(r.PathValue("id"), 10, 64) // no entry has the number 0
	placing, record, err := s.config.DB.Entry(r.Context(), id)
	if errors.Is(err, scoredb.ErrNotFound) {
		err = problem{err, http.StatusNotFound}
	}
	return placing, record, err
}

type entryPage struct {
	row
	Ranked int // how many entries its rank is among
	Game   gameView
	Terms  []string

	Served  bool // whether the game still is
	Earlier bool // whether it was played under an earlier version of the script

	Frame, TableLink, Play link // or empty
	Record                 link
	Command                *command
}

func (s *Site) entry(w http.ResponseWriter, r *http.Request) error {
	placing, _, err := s.numbered(r)
	if err != nil {
		return err
	}
	placing.Solves = s.config.DB.Solves(r.Context(), placing)
	t := placing.Table
	file := fmt.Sprintf("%s-%d.txt", t.Game, placing.ID) // as it is downloaded
	game, err := s.config.Games.Find(t.Game)
	served, earlier := err == nil, t.Revision != game.Revision
	game.Unscored = game.Unscored && placing.Score == 0 // an earlier version may have had points
	page := entryPage{
		row: rowOf(game, t, placing.Entry), Ranked: placing.Ranked(), Game: s.viewOf(game), Terms: termsOf(t), Served: served, Earlier: earlier,
		Record: link(api.RecordPath(placing.ID)[1:]), Command: replayCommand(file),
	}
	if !served {
		page.Game.Title = t.Game
	} else if page.TableLink = rowLink(game, placing); s.program().offered() {
		page.Frame = link(fmt.Sprint("frames/watch/", placing.ID))
	}
	if served && !earlier {
		if page.Command = playCommand(r, game, "--versus", file); page.Frame != "" {
			page.Play = playPages.link(withHelp(t, false))
		}
	}
	show(w, r, http.StatusOK, "entry.html", page)
	return nil
}
