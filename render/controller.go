package render

import (
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/internal/keyboard"
	"github.com/puzzles/puzzles/render/internal/play"
	"github.com/puzzles/puzzles/render/internal/screens"
	"github.com/puzzles/puzzles/render/internal/ui"
)

// A Controller runs games for a [Renderer]. Time is always passed in, and new games take
// their seeds from it, so the same input at the same times gives the same scenes. Only Done,
// Stop, Notify, Print, Reload, Announce and Binding may be called from another
// goroutine than the renderer's.
type Controller struct {
	stack    *ui.Stack
	quitting quitting
}

// NewController returns a controller at the screen that cfg asks for.
func NewController(cfg Config) *Controller {
	settings := DefaultSettings()
	if cfg.Settings != nil {
		settings = *cfg.Settings
	}
	stack := ui.NewStack(ui.Config{Settings: settings, Speaker: cfg.Speaker, NoQuit: cfg.NoQuit})
	services := play.Services{Keeper: cfg.Keeper, Coach: cfg.Coach, Sender: cfg.Sender}
	services.LevelMenu = func(p play.Progress, theme Theme) ui.Screen { return screens.NewLevels(stack, p, theme) }
	stack.Push(screens.NewPicker(stack, services, cfg.Offers))
	switch {
	case cfg.editor != nil:
		stack.Push(cfg.editor(stack, services))
	case cfg.Session != nil:
		options := play.Options{Rival: cfg.Rival, Auto: cfg.Auto && cfg.Rival == nil, Daily: cfg.Daily, HasPicker: cfg.Offers != nil}
		stack.Push(play.New(stack, services, cfg.Session, options))
	case cfg.Replay != nil:
		stack.Push(screens.NewReplay(stack, *cfg.Replay, cfg.Bare))
	}
	c := &Controller{stack: stack, quitting: quitting{keys: keyboard.Bindings(settings.Keys), forbidden: cfg.NoQuit, stuck: cfg.Stuck}}
	c.quitting.alphabet.Store(stack.Alphabet())
	return c
}

// Handle acts on input. The rules answer at once; only the picture lags.
func (c *Controller) Handle(in Input, now time.Time) {
	if c.Done() {
		return
	}
	c.beginCall()
	defer c.endCall()
	if c.stack.Handle(in, now); c.isQuit(in) {
		c.quitting.handled.Add(1)
	}
}

// Scene returns what is on screen now, and plays the sounds that have come due.
func (c *Controller) Scene(now time.Time) Scene {
	c.beginCall()
	defer c.endCall()
	return c.stack.Scene(now)
}

// Due receives when the last scene is out of date for some reason other than
// input: 60 times a second during an animation, and never while nothing moves.
func (c *Controller) Due() <-chan struct{} { return c.stack.Due() }

// Done reports whether the player has quit, or [Controller.Stop] was called.
func (c *Controller) Done() bool { return c.stack.Stopped() }

// Stop ends the game as if the player had quit.
func (c *Controller) Stop() {
	c.stack.Stop()
	c.watchCall()
}

// Close ends play, and leaves an unfinished game saved. Call it after [Renderer.Run].
func (c *Controller) Close(now time.Time) {
	c.beginCall()
	defer c.endCall()
	c.stack.Close(now)
}

// Notify shows a message for long enough to read it.
func (c *Controller) Notify(text string) { c.stack.Post(func() { c.stack.Notify(ui.Warning, text) }) }

// Print adds a line to the panel that shows what a script prints.
func (c *Controller) Print(line string) { c.stack.Post(func() { c.stack.Print(line) }) }

// Reload plays the moves so far under the rules that load returns. If anything
// fails, the error is shown and the last good rules keep running.
func (c *Controller) Reload(load func() (match.Rules, error)) {
	c.stack.Post(func() { c.stack.Reload(load) })
}
