package play

import (
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/keyboard"
	"github.com/puzzles/puzzles/render/internal/ui"
)

// refuse answers a key that works in other games or modes but not here, and reports whether this was one.
func (s *Screen) refuse(action input.Action) bool {
	why := s.mode.whyNot(action)
	if why == "" || action == keyboard.SendScore && s.services.Sender == nil {
		return false
	}
	s.host.Notify(ui.Feedback, why)
	return true
}

func (m *solo) whyNot(action input.Action) string {
	switch info := m.player.seat.info(); {
	case info.NoUndo && (action == input.Undo || action == input.Redo):
		return "This game has no undo"
	case info.NoHints && (action == input.Hint || action == input.Autoplay):
		return "This game has no hints or autoplay"
	}
	return ""
}

func (m *turns) whyNot(action input.Action) string {
	if action == keyboard.SendScore {
		return "A game for two is not ranked"
	}
	return m.solo.whyNot(action)
}

func (r *race) whyNot(action input.Action) string {
	switch {
	case action == input.Undo, action == input.Redo:
		return "No undo in a match"
	case action == input.Hint, action == input.Autoplay, action == input.Faster, action == input.Slower:
		return "No help in a match"
	case action == keyboard.SendScore && len(r.people()) > 1:
		return "A match with a friend is not ranked"
	}
	return ""
}
