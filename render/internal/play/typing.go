package play

import (
	"errors"
	"slices"
	"strings"

	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/keyboard"
	"github.com/puzzles/puzzles/render/internal/ui"
	"github.com/puzzles/puzzles/render/internal/words"
)

var errSharedTyping = errors.New("two people cannot share a keyboard in a game that is played by typing; race a bot or a record instead")

// Alphabet implements [ui.Typist].
func (s *Screen) Alphabet() keyboard.Alphabet {
	return keyboard.Alphabet(s.player().seat.info().Alphabet)
}

// takenByAlphabet reports whether the key of a button types a character instead.
func (s *Screen) takenByAlphabet(b ui.Button) bool {
	return s.Alphabet().Takes(input.Key(strings.ToLower(b.Key)))
}

// hideTakenKeys takes from buttons the keys that would type.
func (s *Screen) hideTakenKeys(buttons []ui.Button) []ui.Button {
	for i, b := range buttons {
		if s.takenByAlphabet(b) {
			buttons[i].Key = ""
		}
	}
	return buttons
}

// takenButtons returns buttons for the pause dialog, where the commands that lost their keys to the alphabet have them back.
func (s *Screen) takenButtons() (buttons []ui.Button) {
	if s.Alphabet() == "" {
		return nil
	}
	own := s.mode.controls()
	all := slices.Concat(own.lead, own.bar)
	if name := s.player().seat.info().Mark; name != "" {
		all = append(all, s.button(words.Printable(name), input.Mark))
	}
	for _, b := range all {
		if s.takenByAlphabet(b) && b.Command != input.NewGame && !b.Disabled {
			buttons = append(buttons, inDialog(b))
		}
	}
	return buttons
}

// typingHelp says how to reach those commands, if there are any.
func (s *Screen) typingHelp() []string {
	if len(s.takenButtons()) == 0 && !s.takenByAlphabet(s.button("Quit", input.Quit)) {
		return nil
	}
	return []string{"Where a command's key would type, press " + ui.Keys(s.host).Name(input.Pause) + " first."}
}
