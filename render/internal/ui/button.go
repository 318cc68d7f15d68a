package ui

import (
	"fmt"
	"slices"

	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/keyboard"
	"github.com/puzzles/puzzles/render/scene"
)

// A Button gives its command when it is pressed.
type Button struct {
	Label    string
	Key      string // the name of the key that does the same, or empty
	Command  Command
	Disabled bool
	Hinted   bool
	Repeats  bool
	ShowsKey bool
	// When, if not nil, says whether the button is there at all. It lets a dialog that is
	// open follow the game.
	When func() bool
}

// ActionButton returns a button that does what the key of an action does.
func ActionButton(keys keyboard.Bindings, label string, action input.Action) Button {
	return Button{Label: label, Key: keys.Name(action), Command: action}
}

// ActionOf returns the action that stands for a command in a scene. A renderer sends it
// back unread, and it counts only while a button still offers that command.
func ActionOf(cmd Command) input.Action {
	if action, ok := cmd.(input.Action); ok {
		return action
	}
	return input.Action(fmt.Sprintf("%#v", cmd))
}

// present returns the buttons that are there now.
func (s *Stack) present(buttons []Button) []Button {
	return slices.DeleteFunc(slices.Clone(buttons), func(b Button) bool {
		return b.When != nil && !b.When() || b.Command == input.Quit && s.config.NoQuit
	})
}

func sceneButtons(buttons []Button, disabled bool) []scene.Button {
	if len(buttons) == 0 {
		return nil
	}
	shown := make([]scene.Button, len(buttons))
	for i, b := range buttons {
		shown[i] = scene.Button{
			Label: b.Label, Key: b.Key, Action: ActionOf(b.Command),
			Disabled: b.Disabled || disabled, Hinted: b.Hinted && !disabled, Repeats: b.Repeats, ShowsKey: b.ShowsKey,
		}
	}
	return shown
}

// CloseButton returns a button that closes its dialog, as the key for a pause does.
func CloseButton(h Host, label string) Button {
	return Button{Label: label, Key: Keys(h).Name(input.Pause), Command: Close{}}
}
