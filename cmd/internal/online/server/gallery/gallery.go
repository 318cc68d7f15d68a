// Package gallery is the leaderboard's pages: the games, their tables, and the
// browser program around a game or a record.
package gallery

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/browser/wasm"
	"github.com/puzzles/puzzles/cmd/internal/online/server/referee"
	"github.com/puzzles/puzzles/cmd/internal/online/server/scoredb"
)

//go:embed assets
var assets embed.FS

// Config is what the pages are made from.
type Config struct {
	Games referee.Games
	DB    *scoredb.DB
	Log   *slog.Logger
	// FindProgram is called once, for the first page that is asked for. It may take minutes.
	FindProgram func() (*wasm.Program, error)
}

// A Site is all pages, for one list of games.
type Site struct {
	config   Config
	mux      *http.ServeMux
	program  func() *servedProgram
	pictures map[string]*picture // by game
}

// New returns the pages.
func New(c Config) *Site {
	return (&Site{config: c, program: findProgram(c.FindProgram, c.Log)}).With(c.Games)
}

// With returns the pages of another list of games. They share the browser program, and the
// pictures of the games that have not changed.
func (s *Site) With(games referee.Games) *Site {
	s = &Site{config: s.config, mux: http.NewServeMux(), program: s.program, pictures: picturesOf(games, s.pictures)}
	s.config.Games = games
	for pattern, h := range map[string]handler{
		"/{$}": s.index, "/games/{game}": s.orRenamed(tablePages, s.game), "/play/{game}": s.orRenamed(playPages, s.play), "/scores/{id}": s.entry,
		"/frames/play/{game}": s.playFrame, "/frames/watch/{id}": s.watchFrame, "/player/{file}": s.wasm,
		"/pictures/{game}": s.picture, "/scripts/{game}": s.script, "/archives/{game}": s.archive, "/assets/{file}": asset, "/": elsewhere,
	} {
		s.mux.Handle("GET "+pattern, s.route(h))
	}
	return s
}

func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.mux.ServeHTTP(w, r) }

type handler func(http.ResponseWriter, *http.Request) error

// A problem is an error that the visitor is shown as it is.
type problem struct {
	error
	status int
}

var (
	errNoPage = problem{errors.New("there is no such page"), http.StatusNotFound}
	errAway   = problem{errors.New("the scores cannot be read just now; try again in a moment"), http.StatusServiceUnavailable}
)

// route shows a handler's error. One that it does not know is the database's, and only the log gets its details.
func (s *Site) route(h handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", policy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-cache")
		err := h(w, r)
		if err == nil {
			return
		}
		if found, ok := errors.AsType[slips](err); ok {
			show(w, r, http.StatusBadRequest, "slips.html", found)
			return
		}
		p, known := errors.AsType[problem](err)
		if !known {
			s.logOutage(r, err)
			p = errAway
		}
		show(w, r, p.status, "notice.html", notice{Title: http.StatusText(p.status), Text: sentence(p.Error())})
	}
}

func (s *Site) logOutage(r *http.Request, err error) {
	if r.Context().Err() == nil { // or else the visitor has gone
		s.config.Log.Error("database unavailable", "path", r.URL.Path, "cause", err)
	}
}

// serveFile sends a file, unless the browser has it already. Its name gives its type.
func serveFile(w http.ResponseWriter, r *http.Request, name string, data []byte) {
	w.Header().Set("ETag", fmt.Sprintf(`"%.12x"`, sha256.Sum256(data)))
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
}

func asset(w http.ResponseWriter, r *http.Request) error {
	data, err := assets.ReadFile("assets/" + r.PathValue("file"))
	if err != nil {
		return errNoPage
	}
	serveFile(w, r, r.PathValue("file"), data)
	return nil
}

// named returns the game in a request's path.
func (s *Site) named(r *http.Request) (referee.Game, error) {
	game, err := s.config.Games.Find(r.PathValue("game"))
	if err != nil {
		return game, problem{err, http.StatusNotFound}
	}
	return game, nil
}

// orRenamed keeps the links that were handed out working after a game's file is renamed.
func (s *Site) orRenamed(in folder, h handler) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		_, unknown := s.named(r)
		if unknown == nil {
			return h(w, r)
		}
		name, err := s.config.DB.PresentName(r.Context(), r.PathValue("game"))
		if err != nil {
			return err
		}
		game, err := s.config.Games.Find(name)
		if err != nil {
			return unknown
		}
		redirect(w, r, in.linkWith(game.Name, nil).withQueryOf(r))
		return nil
	}
}
