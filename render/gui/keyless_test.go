package gui

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/jewels"
	"github.com/puzzles/puzzles/render"
)

func TestAPhoneIsToldOfNoKeys(t *testing.T) {
	game, err := match.Record{}.NewGame(jewels.Rules{})
	if err != nil {
		t.Fatal(err)
	}
	session, err := match.NewSession(game, match.Terms{Seed: 1, Limit: time.Minute})
	if err != nil {
		t.Fatal(err)
	}
	c := render.NewController(render.Config{Session: session})
	if text := withoutKeys(c.Scene(time.Now())).Dialog.Text; !strings.Contains(text[0], "A tap starts") {
		t.Errorf("a timed game opens with %q", text)
	}
	c.Handle(render.Help, time.Now())
	scene := withoutKeys(c.Scene(time.Now()))
	if d := scene.Dialog; scene.Legend != nil || d.Keys != nil || !slices.Contains(d.Text, "Drag a tile, or tap two.") {
		t.Errorf("the legend is %v, and the help %+v", scene.Legend, d)
	}
}
