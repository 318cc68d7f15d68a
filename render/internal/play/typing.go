package play

import (
	"errors"
	"slices"

	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/keyboard"
	"github.com/puzzles/puzzles/render/internal/ui"
)

var errSharedTyping = errors.New("two people cannot share a keyboard in a game that is played by typing; race a bot or a record instead")

// Alphabet implements [ui.Typist].
func (s *Screen) Alphabet() keyboard.Alphabet {
	return keyboard.Alphabet(s.player().seat.info().Alphabet)
}

// takenByAlphabet reports whether the main key of an action types a character instead.
func (s *Screen) takenByAlphabet(action input.Action) bool {
	keys := ui.Keys(s.host)[action]
	return len(keys) > 0 && s.Alphabet().Takes(keys[0])
}

// hideTakenKeys takes from buttons the keys that would type.
func (s *Screen) hideTakenKeys(buttons []ui.Button) []ui.Button {
	for i, b := range buttons {
		if action, ok := b.Command.(input.Action); ok && s.takenByAlphabet(action) {
			buttons[i].Key = ""
		}
	}
	return buttons
}

// takenButtons returns buttons for the pause dialog, where the commands that lost their keys to the alphabet have them back.
func (s *Screen) takenButtons() (buttons []ui.Button) {
	own := s.mode.controls()
	all := slices.Concat(own.lead, own.bar)
	if name := s.player().seat.info().Mark; name != "" {
		all = append(all, s.button(name, input.Mark))
	}
	for _, b := range all {
		if action, ok := b.Command.(input.Action); ok && s.takenByAlphabet(action) && action != input.NewGame && !b.Disabled {
			buttons = append(buttons, ui.Button{Label: b.Label, Key: b.Key, Command: ui.CloseAll{Then: action}})
		}
	}
	return buttons
}

// typingHelp says how to reach those commands, if there are any.
func (s *Screen) typingHelp() []string {
	if len(s.takenButtons()) == 0 && !s.takenByAlphabet(input.Quit) && !s.takenByAlphabet(input.NewGame) {
		return nil
	}
	return []string{"Where a command's key would type, press " + ui.Keys(s.host).Name(input.Pause) + " first."}
}
