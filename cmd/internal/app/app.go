// Package app wires a controller to the store, the bots, the leaderboard and the speaker.
// The native and the browser program both start their games through it.
package app

import (
	"runtime"
	"slices"

	"github.com/puzzles/puzzles/cmd/internal/app/coach"
	"github.com/puzzles/puzzles/cmd/internal/app/daily"
	"github.com/puzzles/puzzles/cmd/internal/app/store"
	"github.com/puzzles/puzzles/cmd/internal/online/client"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/sound"
)

// An App is one run of the program on a screen.
type App struct {
	// Warnings takes what the player should know, and shows it once there is a controller.
	Warnings Relay
	// Store is nil until OpenStore.
	Store *store.Store

	sender  render.Sender
	closers []func()
}

// OpenStore keeps games and scores on a disk from now on.
func (a *App) OpenStore(disk store.Disk) {
	a.Store = store.Open(disk, a.Warnings.Send)
	a.closers = append(a.closers, a.Store.Close)
}

// Connect sends the scores that wait in the store. If cfg has a server, it also lets the player
// send more there, and unless day is empty makes each new game that day's. Call it before a game is begun.
func (a *App) Connect(cfg client.Config, day daily.Day) {
	cfg.Outbox, cfg.Tell = a.Store.Outbox(), a.Warnings.Send
	sender := client.Start(cfg)
	a.closers = append(a.closers, sender.Close)
	if cfg.Server == "" {
		return
	}
	a.Store.HoldUnsent()
	if a.sender = sender; day != "" {
		a.sender = dailySender{sender, day}
	}
}

// Start returns the controller of cfg, which needs only its Settings and what to play.
// A Keeper in it takes the store's place.
func (a *App) Start(cfg render.Config) *render.Controller {
	speaker := sound.New()
	// A page's speaker must be listening when the first gesture allows sound, even if it is muted then.
	if !cfg.Settings.Muted || runtime.GOOS == "js" {
		speaker.Open()
	}
	a.closers = append(a.closers, speaker.Close)
	cfg.Speaker, cfg.Sender, cfg.Coach = speaker, a.sender, new(coach.Coach)
	if cfg.Keeper == nil && a.Store != nil {
		cfg.Keeper = a.Store
	}
	c := render.NewController(cfg)
	a.Warnings.SendTo(c.Notify)
	return c
}

// Close ends the sound, and waits until all is written.
func (a *App) Close() {
	for _, closer := range slices.Backward(a.closers) {
		closer()
	}
}
