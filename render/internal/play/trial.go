package play

import (
	"slices"

	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/ui"
)

// editButton leads from a trial back to the editor.
func (s *Screen) editButton() ui.Button {
	return ui.Button{Label: "Edit", Key: ui.Keys(s.host).Name(input.Pause), Command: input.Games}
}

// trialButtons returns the buttons of a verdict with the way back to the editor first, and none to another level.
func (s *Screen) trialButtons(buttons []ui.Button) []ui.Button {
	return append([]ui.Button{s.editButton()}, slices.DeleteFunc(buttons, func(b ui.Button) bool {
		switch b.Command.(type) {
		case nextLevel, openLevel, showEnding:
			return true
		}
		return b.Command == input.Games
	})...)
}
