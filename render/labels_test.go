package render_test

import (
	"testing"
	"time"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/look"
)

func TestEveryRendererGetsTheThemesColoursForNumbers(t *testing.T) {
	for theme, two := range map[string]uint32{"auto": 0xEEE4DA, "light": 0xF5EEE1, "dark": 0xF5EEE1, "high-contrast": 0xFFFFFF} {
		settings := render.DefaultSettings()
		settings.Theme, settings.Pace = theme, 0
		c := render.NewController(render.Config{Session: new2048(t, nil, 0), Settings: &settings})
		got := 0
		for _, s := range c.Scene(time.Unix(0, 0)).Boards[0].Sprites {
			if s.Look.Label == "2" && s.Look.Color == look.RGB(two) {
				got++
			}
		}
		if got == 0 {
			t.Errorf("in %s, no 2 is of the colour %06X", theme, two)
		}
	}
}
