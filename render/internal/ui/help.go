package ui

import (
	"slices"

	"github.com/puzzles/puzzles/render/input"
)

func (s *Stack) helpDialog() *Dialog {
	keys, d := Keys(s), s.top().screen.Help()
	d.help = true
	d.Keys = append(d.Keys, keys.Help("Sound on or off", input.Mute))
	if !s.config.NoQuit {
		d.Keys = append(d.Keys, keys.Help("Quit", input.Quit))
	}
	d.Buttons = slices.Concat([]Button{CloseButton(s, "Back")}, d.Buttons, []Button{ActionButton(keys, "Sound", input.Mute)})
	return d
}

// moreDialog lists the screen's buttons, for a renderer that has no room for them all.
func (s *Stack) moreDialog() *Dialog {
	d := &Dialog{Title: "More", Buttons: []Button{CloseButton(s, "Close")}}
	for _, b := range s.present(s.top().screen.Buttons()) {
		if !b.Disabled && b.Command != input.Quit { // which is never left out
			d.Buttons = append(d.Buttons, Button{Label: b.Label, Command: CloseAll{b.Command}})
		}
	}
	return d
}
