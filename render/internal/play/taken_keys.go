package play

import (
	"maps"
	"slices"
	"strings"

	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/keyboard"
	"github.com/puzzles/puzzles/render/internal/ui"
	"github.com/puzzles/puzzles/render/internal/words"
)

// commandKeys returns the keys to name for the engine's commands. One that has lost all its
// keys to the game's buttons has the usual ones, which work in the pause dialog.
func (p *person) commandKeys() keyboard.Bindings {
	keys := maps.Clone(p.keys)
	for action, left := range keys {
		if len(left) == 0 {
			keys[action] = ui.Keys(p.seat.host)[action]
		}
	}
	return keys
}

// keyIsTaken reports whether the key of a button types a character instead, or presses one of the game's own buttons.
func (s *Screen) keyIsTaken(b ui.Button) bool {
	key := input.Key(strings.ToLower(b.Key))
	if action, ok := s.buttonOfKey(key); ok {
		return action != b.Command
	}
	return s.Alphabet().Takes(key)
}

// hideTakenKeys takes from buttons the keys that would not press them.
func (s *Screen) hideTakenKeys(buttons []ui.Button) []ui.Button {
	for i, b := range buttons {
		if s.keyIsTaken(b) {
			buttons[i].Key = ""
		}
	}
	return buttons
}

// takenButtons returns buttons for the pause dialog, where the commands that lost their keys have them back.
func (s *Screen) takenButtons() (buttons []ui.Button) {
	own := s.mode.controls()
	all := slices.Concat(own.lead, own.bar)
	if name := s.player().seat.info().Mark; name != "" {
		all = append(all, ui.ActionButton(s.player().commandKeys(), words.Printable(name), input.Mark))
	}
	for _, b := range all {
		if s.keyIsTaken(b) && b.Command != input.NewGame && !b.Disabled {
			buttons = append(buttons, inDialog(b))
		}
	}
	return buttons
}

// takenKeysHelp says how to reach those commands, if there are any.
func (s *Screen) takenKeysHelp() []string {
	if len(s.takenButtons()) == 0 && !slices.ContainsFunc([]ui.Button{s.button("", input.NewGame), s.button("", input.Quit)}, s.keyIsTaken) {
		return nil
	}
	return []string{"Where the game uses a command's key, press " + ui.Keys(s.host).Name(input.Pause) + " first."}
}
