package gallery

import (
	"bytes"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"sync"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/cmd/internal/browser/page"
	"github.com/puzzles/puzzles/cmd/internal/browser/wasm"
	"github.com/puzzles/puzzles/cmd/internal/browser/web"
	"github.com/puzzles/puzzles/cmd/internal/online/server/referee"
)

// A servedProgram is the browser program, or why there is none.
type servedProgram struct {
	*wasm.Program        // or nil
	file          string // named after its content, so that a browser may keep it for good
	coming        bool
}

// offered reports whether pages should lead to the browser program.
func (p *servedProgram) offered() bool { return p.Program != nil || p.coming }

// findProgram returns a function that gives the browser program as it is by now. Its first call
// starts the search, and no call waits for more than a moment.
func findProgram(find func() (*wasm.Program, error), log *slog.Logger) func() *servedProgram {
	var found servedProgram
	done := make(chan struct{})
	start := sync.OnceFunc(func() {
		go func() {
			defer close(done)
			if p, err := find(); err != nil {
				log.Warn("serving no browser program", "cause", err)
			} else {
				if missing := p.Notices.Missing(); missing != nil {
					log.Warn("the browser program's pages lack some licences", "of", missing)
				}
				found = servedProgram{Program: p, file: fmt.Sprintf("%.8x.wasm.gz", sha256.Sum256(p.Wasm))}
			}
		}()
		select {
		case <-done:
		case <-time.After(500 * time.Millisecond):
		}
	})
	return func() *servedProgram {
		start()
		select {
		case <-done:
			return &found
		default:
			return &servedProgram{coming: true}
		}
	}
}

func (s *Site) wasm(w http.ResponseWriter, r *http.Request) error {
	p := s.program()
	if p.Program == nil || r.PathValue("file") != p.file {
		return errNoPage
	}
	w.Header().Set("Content-Type", "application/gzip")
	w.Header().Set("Cache-Control", "public, max-age=31536000, immutable, no-transform")
	http.ServeContent(w, r, p.file, time.Time{}, bytes.NewReader(p.Wasm))
	return nil
}

func (s *Site) watchFrame(w http.ResponseWriter, r *http.Request) error {
	placing, record, err := s.numbered(r)
	if err != nil {
		return err
	}
	served, err := s.config.Games.Find(placing.Table.Game)
	if err != nil {
		return problem{errors.New("this game is no longer served"), http.StatusNotFound}
	}
	// The record has the text of its own version of a script.
	return s.frame(w, r, served, web.Settings{Replay: record})
}

// framePolicy allows what the browser program needs: its own scripts, WebAssembly, a worklet in a
// blob for a --player file that sounds through oto, and requests to this server.
const framePolicy = "default-src 'none'; script-src 'nonce-%[1]s' 'wasm-unsafe-eval' blob:; style-src 'nonce-%[1]s'; " +
	"img-src data:; connect-src 'self'; form-action 'none'; base-uri 'none'; frame-ancestors 'self'"

func (s *Site) frame(w http.ResponseWriter, r *http.Request, game referee.Game, settings web.Settings) error {
	settings.Files = catalog.FilesOf(game.Rules)
	standIn := func(status int, title, text string) {
		show(w, r, status, "notice.html", notice{Title: title, Text: text, Framed: true})
	}
	switch p := s.program(); {
	case p.coming:
		w.Header().Set("Refresh", "3")
		standIn(http.StatusServiceUnavailable, "One moment", "The server is building its browser program. The game starts as soon as that is done.")
	case p.Program == nil:
		standIn(http.StatusNotFound, "No browser program", "This server has none. Its games can be played in a terminal or a window.")
	case p.CanRun(game.Script) != nil:
		standIn(http.StatusNotFound, "The browser program is too old", "This game needs a newer one than the server has. It can be played in a terminal or a window.")
	default:
		var b bytes.Buffer
		nonce := rand.Text()
		framed := page.Page{
			Settings: settings, Games: catalog.New(), Program: p.Program, WasmURL: link("player/" + p.file).from(depthOf(r)), Nonce: nonce,
			TakeFocus: settings.Replay == "", // a game fills its outer page, and a replay is only part of one
		}
		if err := framed.WriteHTML(&b); err != nil {
			return problem{err, http.StatusBadRequest}
		}
		w.Header().Set("Content-Security-Policy", fmt.Sprintf(framePolicy, nonce))
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		_, _ = b.WriteTo(w) // it fails only if the visitor has gone
	}
	return nil
}
