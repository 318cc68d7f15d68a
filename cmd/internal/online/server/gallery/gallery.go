// Package gallery is the leaderboard's pages: the games, their tables, and the
// browser player around a game or a record.
package gallery

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"html/template"
	"log/slog"
	"mime"
	"net/http"
	"strings"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/cmd/internal/browser/wasm"
	"github.com/puzzles/puzzles/cmd/internal/online/server/referee"
	"github.com/puzzles/puzzles/cmd/internal/online/server/scoredb"
)

//go:embed templates assets
var files embed.FS

// Config is what the pages are made from.
type Config struct {
	Games referee.Games
	DB    *scoredb.DB
	Log   *slog.Logger
	// FindProgram is called once, for the first page that is asked for. It may take minutes.
	FindProgram func() (*wasm.Program, error)
}

type site struct {
	Config
	templates *template.Template
	player    func() *servedProgram
	pictures  map[string]func() ([]byte, error) // by game
}

// policy lets a page have no script, and nothing from another site.
const policy = "default-src 'none'; style-src 'self'; img-src 'self'; frame-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'self'"

// New returns the handler of all pages.
func New(c Config) http.Handler {
	s := &site{
		Config: c, player: findProgram(c.FindProgram, c.Log), pictures: picturesOf(c.Games),
		templates: template.Must(template.New("").Funcs(functions).Funcs(template.FuncMap{"hue": c.hue}).ParseFS(files, "templates/*")),
	}
	mux := http.NewServeMux()
	for pattern, h := range map[string]handler{
		"/{$}": s.index, "/games/{game}": s.game, "/scores/{id}": s.entry, "/play/{game}": s.play,
		"/frames/play/{game}": s.playFrame, "/frames/watch/{id}": s.watchFrame, "/player/{file}": s.wasm,
		"/pictures/{game}": s.picture, "/scripts/{game}": s.script, "/assets/{file}": asset,
		"/": func(http.ResponseWriter, *http.Request) error { return errNoPage },
	} {
		mux.Handle("GET "+pattern, s.route(h))
	}
	return mux
}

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

// route shows a handler's error. One that is no problem is the database's, and only the log gets its details.
func (s *site) route(h handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", policy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-cache")
		err := h(w, r)
		if err == nil {
			return
		}
		p, known := errors.AsType[problem](err)
		if !known {
			s.logOutage(r, err)
			p = errAway
		}
		s.show(w, p.status, "notice.html", notice{Title: http.StatusText(p.status), Text: sentence(p.Error())})
	}
}

func (s *site) logOutage(r *http.Request, err error) {
	if r.Context().Err() == nil { // or else the visitor has gone
		s.Log.Error("database unavailable", "path", r.URL.Path, "cause", err)
	}
}

// A notice is a page with only a message.
type notice struct {
	Title, Text string
	Framed      bool // whether it stands in for the player, within another page
}

func (s *site) show(w http.ResponseWriter, status int, name string, data any) {
	var b bytes.Buffer
	if err := s.templates.ExecuteTemplate(&b, name, data); err != nil {
		panic(err) // a fault in the template, which the server logs
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_, _ = b.WriteTo(w) // it fails only if the visitor has gone
}

// serveFile sends a file, unless the browser has it already. Its name gives its type.
func serveFile(w http.ResponseWriter, r *http.Request, name string, data []byte) {
	w.Header().Set("ETag", fmt.Sprintf(`"%.12x"`, sha256.Sum256(data)))
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
}

func asset(w http.ResponseWriter, r *http.Request) error {
	data, err := files.ReadFile("assets/" + r.PathValue("file"))
	if err != nil {
		return errNoPage
	}
	serveFile(w, r, r.PathValue("file"), data)
	return nil
}

// named returns the game in a request's path.
func (s *site) named(r *http.Request) (referee.Game, error) {
	game, err := s.Games.Find(r.PathValue("game"))
	if err != nil {
		return game, problem{err, http.StatusNotFound}
	}
	return game, nil
}

func (s *site) script(w http.ResponseWriter, r *http.Request) error {
	game, err := s.named(r)
	if err != nil || game.Script == "" {
		return errNoPage
	}
	file := game.Name + catalog.Extension
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": file}))
	serveFile(w, r, file, []byte(game.Script))
	return nil
}

// origin returns the address that a visitor has reached the server by.
func origin(r *http.Request) string {
	if r.TLS != nil || strings.HasPrefix(r.Header.Get("X-Forwarded-Proto"), "https") {
		return "https://" + r.Host
	}
	return "http://" + r.Host
}
