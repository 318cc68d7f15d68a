package ui

import (
	"slices"
	"time"

	"github.com/puzzles/puzzles/render/internal/anim"
	"github.com/puzzles/puzzles/render/scene"
)

// A Dialog lies over a screen, and keeps commands from it. Esc closes it.
type Dialog struct {
	Mood    scene.Mood
	Place   scene.DialogPlace
	Title   string
	Stars   scene.Stars
	Text    []string
	Keys    []scene.KeyHelp
	Field   *scene.TextField
	Buttons []Button
	// TouchText, if not nil, stands in for Text on a device that has no keys.
	TouchText []string

	// Passes, if not nil, reports which commands reach the screen besides those of the Buttons.
	Passes func(cmd Command) bool
	// Fixed keeps Esc from closing the dialog, where there is nothing to go back to.
	Fixed bool
	// AnyKey lets each key or press that does not pass close the dialog.
	AnyKey bool
	// AnyPress does so for presses alone, and leaves the keys to the buttons.
	AnyPress bool
	// Delay is set for a dialog that the player did not ask for. Arrows and picks may then
	// be meant for the board, so they count only once it has been in view for this long.
	Delay time.Duration
	// Waits, if not nil, keeps the dialog out of view until it first reports false.
	Waits func() bool
	// Hurry, if not nil, is called for each key or press that comes while the dialog waits.
	Hurry func()

	focus int
	page  int
	shown time.Time // when it came into view, or zero
	help  bool

	asksToQuit bool // see [QuitAsker]
}

// ReactionTime is the least that a player needs to see a dialog and answer it.
const ReactionTime = 250 * time.Millisecond

// These commands are for the buttons of dialogs.
type (
	// Close closes the dialog on top.
	Close struct{}
	// CloseAll closes each dialog that is not Fixed, and then gives a command, if there is one.
	CloseAll struct{ Then Command }
)

// Only returns a [Dialog.Passes] that lets some commands through.
func Only(commands ...Command) func(Command) bool {
	return func(cmd Command) bool { return slices.Contains(commands, cmd) }
}

func (d *Dialog) passes(cmd Command) bool { return d.Passes != nil && d.Passes(cmd) }

// seen reports whether input that comes now can be an answer to the dialog.
func (d *Dialog) seen(now time.Time) bool {
	return d.Delay == 0 || !d.shown.IsZero() && now.Sub(d.shown) >= d.Delay
}

// show returns the dialog as it looks now, or nil while it waits.
func (d *Dialog) show(buttons []Button, now time.Time, animated bool) *scene.Dialog {
	if d.shown.IsZero() {
		if d.Waits != nil && d.Waits() {
			return nil
		}
		d.shown = now
	}
	d.moveFocus(0, len(buttons))
	pages := d.pages()
	shown := &scene.Dialog{
		Mood: d.Mood, Place: d.Place, Title: d.Title, Stars: d.Stars, Text: pages[min(d.page, len(pages)-1)], Keys: d.Keys, Field: d.Field,
		Buttons: sceneButtons(buttons, false), Focus: d.focus, Reveal: 1,
	}
	if animated {
		shown.Reveal = anim.EaseOut(anim.Progress(now.Sub(d.shown), ReactionTime))
	}
	return shown
}

func (d *Dialog) moveFocus(by, buttons int) { d.focus = max(min(d.focus+by, buttons-1), 0) }

// Dialogs is the stack of dialogs over one screen. Only the top one shows and takes input.
type Dialogs struct{ open []*Dialog }

// Top returns the dialog on top, or nil.
func (ds *Dialogs) Top() *Dialog {
	if len(ds.open) == 0 {
		return nil
	}
	return ds.open[len(ds.open)-1]
}

// Open puts a dialog on top.
func (ds *Dialogs) Open(d *Dialog) { ds.open = append(ds.open, d) }

// Close removes a dialog, wherever it is in the stack.
func (ds *Dialogs) Close(d *Dialog) {
	ds.open = slices.DeleteFunc(ds.open, func(open *Dialog) bool { return open == d })
}

// Clear removes all dialogs, the Fixed ones too.
func (ds *Dialogs) Clear() { ds.open = nil }

// CloseAll removes the dialogs that are not Fixed.
func (ds *Dialogs) CloseAll() {
	ds.open = slices.DeleteFunc(ds.open, func(d *Dialog) bool { return !d.Fixed })
}
