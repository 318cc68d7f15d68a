//go:build !js

package main

import (
	"encoding/json"
	"fmt"
	"image"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/cmd/internal/app/coach"
	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/art"
)

// tapMod is a game whose title, help and code all try to break out of the page.
const tapMod = `game("</title></script><!--<script>&", size=4, help="</script><script>window.escaped = 1</script>")

def setup(g):
    g[(0, 0)] = 2  # <!-- <script> </script>

def on_tap(g, p):
    g[p] = 4
    g.score += 1 + p.x
`

// export makes a page with the tests' browser program, and returns its path.
func (w workDir) export(args ...string) string {
	w.t.Helper()
	output := filepath.Join(w.t.TempDir(), "index.html")
	w.run(rig.Build(w.t, "cmd/puzzles"), "", append([]string{"export", "-o", output, "--player", rig.Program(w.t)}, args...)...)
	return output
}

// serve serves a page on loopback: alone at /game/, and at / in the frame of a long page, as itch.io does.
func serve(t testing.TB, page string) string {
	mux := http.NewServeMux()
	mux.HandleFunc("/game/", func(w http.ResponseWriter, r *http.Request) { http.ServeFile(w, r, page) })
	mux.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `<!doctype html><link rel=icon href=data:,><meta name=viewport content="width=device-width">`+
			`<body style="margin:0;height:3000px"><iframe src=/game/ style="border:0;width:100vw;height:100vh"></iframe>`)
	})
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	return server.URL + "/"
}

// A pageGame is a game in a real browser, and the same game played natively.
type pageGame struct {
	*rig.Tab
	t       testing.TB
	session *match.Session
	replay  *render.Recording // that the page shows, if it does not play
	painter art.Painter
}

// newPageGame expects a game, named or in a file, from seed 7.
func newPageGame(t testing.TB, tab *rig.Tab, name string, options map[string]string) *pageGame {
	t.Helper()
	entry, bundled := catalog.New().Find(name)
	if !bundled {
		entry = catalog.File(name)
	}
	game := must(match.NewGame(must(entry.Load(nil)), options))
	return &pageGame{Tab: tab, t: t, session: must(match.NewSession(game, match.Terms{Seed: 7}))}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// paint returns what the page should show at rest after some input that is no move, in the device's pixels.
func (g *pageGame) paint(inputs ...render.Input) (*image.RGBA, art.Layout, float64) {
	var width, height, scale float64
	must(fmt.Sscan(g.Eval(`[innerWidth, innerHeight, devicePixelRatio].join(" ")`), &width, &height, &scale))
	cfg := render.Config{Session: g.session, Keeper: noScores{}, Coach: new(coach.Coach), NoQuit: true}
	if g.replay != nil {
		cfg.Session, cfg.Replay = nil, g.replay
	}
	c, now := render.NewController(cfg), time.Now()
	defer c.Close(now)
	for _, in := range inputs {
		c.Handle(in, now)
	}
	for range 10 { // by when a short replay has ended
		now = now.Add(time.Second)
		c.Scene(now)
	}
	img := image.NewRGBA(image.Rect(0, 0, int(width*scale), int(height*scale)))
	return img, g.painter.Paint(art.Bitmap{RGBA: img}, c.Scene(now.Add(time.Minute)), art.View{Size: img.Rect.Max, Scale: scale}), scale
}

func middleOf(board art.BoardArea, p grid.Point) image.Point {
	return board.Cells.Min.Add(image.Pt(2*p.X+1, 2*p.Y+1).Mul(board.Cell).Div(2))
}

// waitForBoard waits until the middle of each cell looks as it should.
func (g *pageGame) waitForBoard() {
	g.t.Helper()
	want, layout, _ := g.paint()
	rig.Eventually(g.t, func() error {
		got := g.Screenshot()
		for p := range g.session.State().Board.All() {
			for step := -3; step <= 3; step++ {
				at := middleOf(layout.Boards[0], p).Add(image.Pt(step, step).Mul(layout.Boards[0].Cell).Div(14))
				if !nearColor(got.RGBAAt(at.X, at.Y), want.RGBAAt(at.X, at.Y)) {
					return fmt.Errorf("cell %v does not show the board %q; uncaught: %q", p, match.FormatBoard(g.session.State().Board), g.Errors())
				}
			}
		}
		return nil
	})
}

// move plays one of the legal moves, by the mouse or a finger.
func (g *pageGame) move(pointer func(...image.Point)) {
	legal := must(g.session.Game().Legal(g.session.State()))
	m := legal[(g.session.State().Moves+1)%len(legal)]
	_, layout, scale := g.paint()
	place := func(p grid.Point) image.Point { return middleOf(layout.Boards[0], p).Div(int(scale)) }
	switch m.Gesture {
	case match.Tap:
		pointer(place(m.At))
	case match.Swap:
		pointer(place(m.At), place(m.To))
	default:
		pointer(place(grid.Pt(1, 1)), place(grid.Pt(1, 1).Add(m.Dir.Delta())))
	}
	must(g.session.Play(m))
}

// slide presses arrow keys.
func (g *pageGame) slide(keys ...string) {
	g.Keys(keys...)
	for _, key := range keys {
		_, _ = g.session.Play(must(match.ParseMove(key))) // an illegal move changes nothing
	}
}

// stored returns the page's files whose names end in an extension, the latest written first.
func stored(tab *rig.Tab, extension string) (texts []string) {
	var items map[string]string
	must(0, json.Unmarshal([]byte(tab.Eval("JSON.stringify(localStorage)")), &items))
	for key, value := range items {
		if strings.HasSuffix(key, extension) {
			texts = append(texts, value)
		}
	}
	slices.Sort(texts)
	slices.Reverse(texts)
	for i, text := range texts {
		_, texts[i], _ = strings.Cut(text, "\n")
	}
	return texts
}

// waitForSave waits until the latest save holds the native game's moves.
func (g *pageGame) waitForSave() {
	g.t.Helper()
	rig.Eventually(g.t, func() error {
		saves := stored(g.Tab, ".save")
		if len(saves) == 0 {
			return os.ErrNotExist
		}
		got, want := must(must(match.ParseSave(saves[0])).Resume(g.session.Game(), nil)).State(), g.session.State()
		if got.Moves != want.Moves || got.Score != want.Score || !slices.Equal(match.FormatBoard(got.Board), match.FormatBoard(want.Board)) {
			return fmt.Errorf("want %d moves and %d points in the save:\n%s", want.Moves, want.Score, saves[0])
		}
		return nil
	})
}
