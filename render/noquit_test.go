package render_test

import (
	"slices"
	"testing"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/twenty48"
	"github.com/puzzles/puzzles/render"
)

func TestNoQuitLeavesNoWayOut(t *testing.T) {
	game, _ := match.NewGame(twenty48.Rules{}, nil)
	for _, dialog := range []render.Action{"", render.Pause, render.Help, render.More} {
		session, _ := match.NewSession(game, match.Terms{})
		c, now := render.NewController(render.Config{Session: session, NoQuit: true}), time.Now()
		c.Handle(dialog, now)
		c.Handle(render.Key("q"), now)
		scene := c.Scene(now)
		buttons, keys := scene.Buttons, scene.Legend
		if scene.Dialog != nil {
			buttons, keys = slices.Concat(buttons, scene.Dialog.Buttons), scene.Dialog.Keys
		}
		if c.Done() || slices.ContainsFunc(buttons, func(b render.Button) bool { return b.Action == render.Quit }) ||
			slices.Contains(keys, render.KeyHelp{Keys: "q", Does: "Quit"}) {
			t.Errorf("after %q: done %v, buttons %v, keys %v", dialog, c.Done(), buttons, keys)
		}
	}
}
