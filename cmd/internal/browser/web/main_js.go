package web

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"syscall/js"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/app"
	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/cmd/internal/online/api"
	"github.com/puzzles/puzzles/cmd/internal/online/client"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
	_ "github.com/puzzles/puzzles/render/gui" // registers "gui"
)

var document = js.Global().Get("document")

// Main plays the page's game. It ends only if that fails, and the page then shows what it wrote.
func Main(games catalog.Catalog) {
	if err := play(games); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func play(games catalog.Catalog) error {
	element := document.Call("getElementById", SettingsID)
	if element.IsNull() {
		return errors.New("this page was not made for this browser program; make it again with puzzles export")
	}
	element.Call("setAttribute", "data-edition", Edition)
	settings := Settings{Print: func(line string) { js.Global().Get("console").Call("log", line) }}
	if err := json.Unmarshal([]byte(element.Get("textContent").String()), &settings); err != nil {
		return fmt.Errorf("the page's settings are damaged: %w", err)
	}

	var a app.App
	a.OpenStore(newDisk(localStorage{}))
	kept := &keeper{Store: a.Store, settings: settings, shown: func(*match.Session) {}}
	if settings.Leaderboard {
		server := serverAt(settings.Server)
		a.Connect(client.Config{Server: server, Placed: func(at client.Server, p api.Placing) {
			if at == server && p.Table.Game == settings.Game {
				tellFramer(map[string]any{"entry": p.ID})
			}
		}}, settings.day())
		kept.shown = func(s *match.Session) {
			tellFramer(map[string]any{"level": s.Game().Level(), "daily": s.Terms().Daily})
		}
	}
	cfg, err := settings.Config(games, a.Store, match.Terms{Seed: rand.Uint64(), Began: time.Now()})
	if err != nil {
		return err
	}
	cfg.Keeper = kept
	c := a.Start(cfg)

	// This is a page's last word before it closes. A browser has one thread, so it never interrupts a frame.
	document.Call("addEventListener", "visibilitychange", js.FuncOf(func(js.Value, []js.Value) any {
		if document.Get("hidden").Bool() {
			c.Handle(render.Away, time.Now())
			kept.saveClock()
		}
		return nil
	}))
	gui, _ := render.Lookup("gui")
	return gui.Run(c)
}

// serverAt returns the server whose root is at an address relative to the page.
func serverAt(root string) client.Server {
	address := js.Global().Get("URL").New(cmp.Or(root, "/"), document.Get("URL")).Get("href").String()
	return client.Server(strings.TrimRight(address, "/"))
}

// tellFramer tells the server's page around the game what its link to the scores should lead to.
func tellFramer(message map[string]any) {
	js.Global().Get("parent").Call("postMessage", message, "/") // which reaches only a page of the same origin
}

// saveClock keeps a reload from giving time back. Other games are saved with each
// move and left alone here, so that closing an idle tab changes nothing.
func (k *keeper) saveClock() {
	if k.playing != nil && k.playing.Terms().Limit > 0 {
		k.playing.Checkpoint()
	}
}
