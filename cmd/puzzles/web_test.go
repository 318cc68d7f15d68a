//go:build !js

package main

import (
	"encoding/json"
	"errors"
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
	"github.com/puzzles/puzzles/cmd/internal/app/store"
	"github.com/puzzles/puzzles/cmd/internal/browser/page"
	"github.com/puzzles/puzzles/cmd/internal/browser/wasm"
	"github.com/puzzles/puzzles/cmd/internal/browser/web"
	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
)

// Each game is played from disk with the mouse, and in a frame on a phone with a finger.
func TestPagesPlayAndResume(t *testing.T) {
	t.Parallel()
	for name, game := range map[string]string{"2048": "2048", "jewels": "jewels", "mod": newWorkDir(t).save("taps.star", tapMod)} {
		t.Run(name, func(t *testing.T) {
			args, options := []string{game, "--seed", "7"}, map[string]string{}
			if game == "jewels" {
				args, options["size"] = append(args, "--size", "6"), "6"
			}
			file, tab := newWorkDir(t).export(args...), rig.NewBrowser(t)

			g := newPageGame(t, tab, game, options)
			g.Open(file)
			g.WaitForGame()
			if title := g.session.Game().Info().Title; g.Eval("[document.title, splash.children[1].textContent, window.escaped]") != title+","+title+"," {
				t.Errorf("the title is %q, want %q as text", g.Eval("document.title"), title)
			}
			g.move(g.Mouse)
			g.move(g.Mouse)
			g.waitForSave()
			g.Reload()
			g.waitForBoard()

			host := serve(t, file)
			g = newPageGame(t, tab, game, options)
			g.Phone(image.Pt(300, 480), 2)
			g.Open(host)
			g.waitForBoard()
			g.move(g.Touch)
			g.move(g.Touch)
			g.waitForSave()
			g.Phone(image.Pt(480, 280), 2)
			g.waitForBoard()
			g.move(g.Touch)
			g.waitForSave()
			g.Keys("down", "pagedown", "space", "down")
			if scrolled := g.Eval("[scrollY, frames[0].scrollY]"); scrolled != "0,0" {
				t.Errorf("the page and its frame have scrolled by %s", scrolled)
			}

			want := []string{"file://" + filepath.ToSlash(file), "file://" + filepath.ToSlash(file), host, host + "game/"}
			if !slices.Equal(g.Requests(), want) || g.Errors() != nil {
				t.Errorf("requests %q, want %q; uncaught: %q", g.Requests(), want, g.Errors())
			}
		})
	}
}

func TestAWholeGameInAPageScoresAsNatively(t *testing.T) {
	g := newPageGame(t, rig.NewBrowser(t), "2048", map[string]string{"size": "3"})
	g.Open(serve(t, newWorkDir(t).export("2048", "--size", "3", "--seed", "7", "--mute")) + "game/")
	g.waitForBoard()
	g.slide("left", "down") // with no click first
	g.Keys("q")             // which must not leave a dead page
	g.waitForBoard()

	// All the rest comes within one frame, and must keep its order.
	var keys []string
	for i := 0; !g.session.State().Over; i++ {
		key := []string{"Left", "Down", "Right", "Down", "Up"}[i%5]
		_, _ = g.session.Play(must(match.ParseMove(strings.ToLower(key))))
		keys = append(keys, "Arrow"+key)
	}
	g.Eval(string(must(json.Marshal(keys))) + `.map(key => dispatchEvent(new KeyboardEvent("keydown", {key})))`)
	g.WaitFor("Object.keys(localStorage)", ".jsonl")
	var score store.Score
	must(0, json.Unmarshal([]byte(stored(g.Tab, ".jsonl")[0]), &score))
	if want := g.session.State(); score.Score != want.Score || score.Moves != want.Moves || score.GivenUp {
		t.Errorf("the page scores %+v, want %d in %d moves", score, want.Score, want.Moves)
	}
}

func TestTwoTabsLoseNoMoves(t *testing.T) {
	file := newWorkDir(t).export("2048", "--seed", "7")
	first := newPageGame(t, rig.NewBrowser(t), "2048", nil)
	first.Open(file)
	first.WaitForGame()
	second := newPageGame(t, first.NewTab(), "2048", nil)
	second.Open(file)
	second.WaitForGame()
	second.slide("left", "up", "right")
	second.waitForSave()
	first.Raise()
	second.Tab = first.Tab
	second.waitForSave() // until the first tab can see it too
	first.slide("down", "left")
	first.waitForSave()
	if saves := stored(first.Tab, ".save"); len(saves) != 2 || !strings.Contains(saves[1], " up\n") {
		t.Errorf("want a save for each tab, got %q", saves)
	}
}

// A sandboxed frame has no origin, and so no storage.
func TestAPagePlaysWhereStorageIsRefused(t *testing.T) {
	g := newPageGame(t, rig.NewBrowser(t), "2048", nil)
	frame := serve(t, newWorkDir(t).export("2048", "--seed", "7")) + "game/"
	g.Open(newWorkDir(t).save("host.html", `<body style="margin:0;overflow:hidden">`+
		`<iframe sandbox=allow-scripts src=`+frame+` style="border:0;width:100vw;height:100vh"></iframe>`))
	g.waitForBoard() // once the warning has gone
	g.move(g.Mouse)
	g.slide("left", "up")
	g.waitForBoard()
}

func TestAPagesOptionsAndItsCoach(t *testing.T) {
	t.Parallel()
	tab := rig.NewBrowser(t)
	tab.Open(newWorkDir(t).export("crates", "--level", "2", "--daily", "--timed", "10m", "--theme", "High Contrast"))
	tab.WaitForGame()
	if corner := tab.Screenshot().RGBAAt(1, 1); corner.R|corner.G|corner.B != 0 {
		t.Errorf("the page is %v, want black", corner)
	}
	save := func() *match.Save { return must(match.ParseSave(stored(tab, ".save")[0])) }
	tab.WaitFor("Object.keys(localStorage)", ".save")
	if h := save().Header; h.Level != 2 || h.Limit != 10*time.Minute || h.Seed != match.DailyTerms(h.Began).Seed {
		t.Errorf("the game is at level %d, on the terms %+v", h.Level, h.Terms)
	}
	tab.Keys("enter") // the clock runs from the first key
	tab.Reload()
	tab.WaitForGame()
	if save().Header.Clock == 0 {
		t.Error("a reload has given the time back")
	}

	tab.Open(newWorkDir(t).export("2048"))
	tab.WaitForGame()
	tab.Keys("i")
	tab.WaitFor("Object.values(localStorage)", "assisted hint")
	tab.Keys("p")
	rig.Eventually(t, func() error {
		if strings.Count(stored(tab, ".save")[0], "\n") < 30 {
			return errors.New("autoplay makes no moves")
		}
		return nil
	})
}

func TestAPageSaysWhyItCannotPlay(t *testing.T) {
	w := newWorkDir(t)
	file, tab := w.export("2048"), rig.NewBrowser(t, "--disable-3d-apis")
	text := string(must(os.ReadFile(file)))
	expect := func(path, message string) {
		t.Helper()
		tab.Open(path)
		tab.WaitFor(`document.body.dataset.state + ": " + message.innerText`, "failed: "+message)
	}
	expect(file, "This game needs WebGL 2")
	expect(w.save("cut.html", text[:len(text)/2]), "Only part of this game")
	tab.Preload("delete window.WebAssembly")
	expect(file, "This game needs WebAssembly")

	tab = rig.NewBrowser(t)
	expect(w.save("other.html", strings.Replace(text, `"game":"2048"`, `"game":"chess"`, 1)), `The game has stopped: this page's browser program does not have the game "chess"`)
}

func TestAPageSurvivesARunawayScript(t *testing.T) {
	// Export would refuse this script, but a fault may lie deeper than its playtest goes.
	script := tapMod + "    if p.x + p.y == 0:\n        dive()\n\ndef dive():\n    dive()\n"
	file := filepath.Join(t.TempDir(), "deep.html")
	must(page.Page{Settings: web.Settings{Game: "deep", Script: script}, Program: must(wasm.Open(rig.Program(t)))}.Export(file))
	g := &pageGame{Tab: rig.NewBrowser(t)}
	g.Open(file)
	g.WaitForGame()
	g.Keys("space", "awawaw", "space", "d", "space")
	g.WaitFor("Object.values(localStorage)", "tap 1,0")
	if g.WaitForGame(); g.Errors() != nil || strings.Contains(stored(g.Tab, ".save")[0], "tap 0,0") {
		t.Errorf("the save is %q; uncaught: %q", stored(g.Tab, ".save"), g.Errors())
	}
}

// A server keeps the wasm apart from its pages, and shows records.
func TestAPageFetchesItsProgramAndReplays(t *testing.T) {
	g := newPageGame(t, rig.NewBrowser(t), "2048", nil)
	for _, move := range []string{"left", "up", "right"} {
		_, _ = g.session.Play(must(match.ParseMove(move)))
	}
	p := page.Page{
		Settings: web.Settings{Replay: g.session.Record().String()},
		Games:    catalog.New(), Program: must(wasm.Open(rig.Program(t))), WasmURL: "/player",
	}
	mux := http.NewServeMux()
	mux.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) { _ = p.WriteHTML(w) })
	mux.HandleFunc("/player", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(p.Program.Wasm) })
	server := httptest.NewServer(mux)
	defer server.Close()
	g.replay = &render.Recording{Record: g.session.Record(), Rules: g.session.Game().Rules()}
	g.Open(server.URL)
	g.waitForBoard()
	if title, want := g.Eval("document.title"), []string{server.URL + "/", server.URL + "/player"}; !strings.Contains(title, "2048") || !slices.Equal(g.Requests(), want) {
		t.Errorf("the title is %q and the requests %q", title, g.Requests())
	}
	if saves := stored(g.Tab, ".save"); saves != nil {
		t.Errorf("watching has saved %q", saves)
	}
}
