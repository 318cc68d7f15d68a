package render

import (
	"github.com/puzzles/puzzles/render/internal/play"
	"github.com/puzzles/puzzles/render/internal/screens"
	"github.com/puzzles/puzzles/render/internal/ui"
	"github.com/puzzles/puzzles/render/service"
)

// WithEditor returns a config that starts at the level editor. It is a function and not a field,
// so that a program which never calls it is linked without the editor.
func WithEditor(cfg Config, draft service.Draft) Config {
	cfg.editor = func(stack *ui.Stack, services play.Services) ui.Screen {
		return screens.NewEditor(stack, draft, services.Coach, stack.Stop)
	}
	return cfg
}
