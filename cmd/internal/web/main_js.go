package web

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"syscall/js"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/catalog"
	"github.com/puzzles/puzzles/cmd/internal/client"
	"github.com/puzzles/puzzles/cmd/internal/store"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
	_ "github.com/puzzles/puzzles/render/gui" // registers "gui"
	"github.com/puzzles/puzzles/render/sound"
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
		return errors.New("this page was not made for this player; make it again with puzzles export")
	}
	settings := Settings{Print: func(line string) { js.Global().Get("console").Call("log", line) }}
	if err := json.Unmarshal([]byte(element.Get("textContent").String()), &settings); err != nil {
		return fmt.Errorf("the page's settings are damaged: %w", err)
	}

	warnings := make(chan string, 16) // the store may warn before there is a controller
	warn := func(warning string) {
		select {
		case warnings <- warning:
		default:
		}
	}
	st := store.Open(newDisk(localStorage{}), warn)
	cfg, err := settings.Config(games, st, match.Terms{Seed: rand.Uint64(), Began: time.Now()})
	if err != nil {
		return err
	}
	speaker := sound.New()
	speaker.Open() // even if muted, for it must be listening when the first gesture allows sound
	kept := &keeper{Store: st}
	cfg.Speaker, cfg.Keeper = speaker, kept
	if settings.Leaderboard {
		cfg.Sender = client.Start(client.Server(js.Global().Get("location").Get("origin").String()), "", st.Outbox(), warn)
	}
	c := render.NewController(cfg)
	go func() {
		for warning := range warnings {
			c.Notify(warning)
		}
	}()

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

// A keeper is a store that knows which game is being played.
type keeper struct {
	*store.Store
	playing *match.Session
}

func (k *keeper) Keep(s *match.Session) {
	k.playing = s
	k.Store.Keep(s)
}

// saveClock keeps a reload from giving time back. Other games are saved with each
// move and left alone here, so that closing an idle tab changes nothing.
func (k *keeper) saveClock() {
	if k.playing != nil && k.playing.Terms().Limit > 0 {
		k.playing.Checkpoint()
	}
}
