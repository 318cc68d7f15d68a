// Package ui runs a stack of screens, each with a stack of dialogs. It turns input into
// commands, gives each to whatever is on top, and puts the scene together.
package ui

import (
	"time"

	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/keyboard"
	"github.com/puzzles/puzzles/render/scene"
	"github.com/puzzles/puzzles/render/service"
)

// A Command is something that a screen is asked to do. It is an [input.Action], an
// [input.Pointer], an [input.Key] that has no binding, or a value of a type that the
// screen declares. A button's command must be comparable.
type Command any

// A Screen is what the player is doing: picking a game, playing one or watching one.
// Only the screen on top of the stack is called.
type Screen interface {
	// Tick brings the screen's clocks up to [Host.Now]. It comes before each command and scene.
	Tick()
	// Handle carries out a command, and ignores one that it does not know.
	Handle(cmd Command)
	// Scene returns all that the screen shows, apart from its Buttons.
	Scene() scene.Scene
	Buttons() []Button
	// Help returns the help dialog, to which the keys that work everywhere are added.
	Help() *Dialog
	// Close comes when the screen leaves the stack, or the program ends.
	Close()
}

// Back is the result of a screen that the player leaves without a choice.
type Back struct{}

// A KeyMapper is a [Screen] that has uses for keys ahead of the player's bindings.
type KeyMapper interface {
	// MapKey returns the command of a key, or nil to leave it to the bindings.
	MapKey(k input.Key) Command
}

// A Typist is a [Screen] on which some keys type, ahead of all their other uses. It gets each as a [Character].
type Typist interface{ Alphabet() keyboard.Alphabet }

// A Searcher is a [Screen] that is searched by typing. While no dialog is open, it is asked first about each
// key, and gets [input.Typed].
type Searcher interface {
	// SearchKey returns the command of a key as it was typed, or nil to leave it to the bindings.
	SearchKey(k input.Key) Command
}

// A Character is one of a [Typist]'s alphabet, or is empty to erase.
type Character string

// A Host is all that a screen sees of the program around it.
type Host interface {
	// Now returns the time of the input or scene at hand. Screens read no other clock.
	Now() time.Time
	Settings() service.Settings
	// TouchOnly reports whether the player has nothing but fingers to play with.
	TouchOnly() bool
	// WakeAfter asks for another scene, since this one will be out of date after d.
	WakeAfter(d time.Duration)
	// Start runs work on another goroutine.
	Start(work Work) Task
	// Post has a job done before the next scene. It alone may be called from any goroutine.
	Post(job func())

	Sound(tones []service.Tone)
	Notify(kind NoticeKind, text string)
	// Fail shows a fault of the rules to their author. With nil, it takes the fault away.
	Fail(err error)

	// Do carries out an action as if the player had asked for it.
	Do(action input.Action)
	// Dialogs returns those of the screen on top.
	Dialogs() *Dialogs
	// Push puts a screen on top.
	Push(s Screen)
	// Pop closes the screen on top, and gives a result to the one beneath as a command.
	Pop(result Command)
}

// Keys returns the player's bindings.
func Keys(h Host) keyboard.Bindings { return keyboard.Bindings(h.Settings().Keys) }
