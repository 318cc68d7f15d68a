package render_test

import (
	"slices"
	"testing"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/input"
)

const flags = `game("Flags", size=3, help="Find them.", mark="Flag", buttons={"Dig": "x"})
def on_tap(g, p): g[p] = 2
def on_mark(g, p): g[p] = 4
def on_button(g, name): pass
`

func TestAPhoneIsToldOfFingersAndOfNoKeys(t *testing.T) {
	p := startWith(t, render.Config{Session: scriptSession(t, flags, match.Terms{Limit: time.Minute})})
	p.Handle(input.TouchOnly(true), p.now)
	p.wantText("Ready?|You have 1:00. A tap starts the clock.")
	p.click("Start")
	if s := p.settle(); s.Legend != nil || p.button("Dig").ShowsKey || len(s.Boards[0].Marks) > 0 {
		t.Errorf("the legend is %v, the marks are %v, and the button is %+v", s.Legend, s.Boards[0].Marks, p.button("Dig"))
	}
	if p.Handle(render.Left, p.now); len(p.settle().Boards[0].Marks) != 1 {
		t.Error("a gamepad moves no cursor")
	}

	p.click("Help")
	if d := p.wantText("How to play|Find them.|Tap a cell.|Flag: hold a cell."); d.Keys != nil {
		t.Errorf("the help has the keys %v", d.Keys)
	}
	p.Handle(input.TouchOnly(false), p.now)
	if d := p.wantText("How to play|Find them."); !slices.Contains(d.Keys, render.KeyHelp{Keys: "Mouse", Does: "Flag: right-click or hold a cell"}) {
		t.Errorf("with a keyboard, the help has the keys %v", d.Keys)
	}
}

func TestATapThatSteersIsExplainedByItsButton(t *testing.T) {
	const source = `game("Fall", size=3, tick=1, buttons={"Turn": "up", "Drop": "space"})
def on_swipe(g, d): pass
def on_button(g, name): pass
def on_tick(g): pass
`
	p := startWith(t, render.Config{Session: scriptSession(t, source, match.Terms{})})
	if legend := p.settle().Legend; !slices.Equal(legend, []render.KeyHelp{{Keys: "←↓→", Does: "move"}}) || p.button("Turn").Key != "↑" {
		t.Errorf("the legend is %v, and the button %+v", legend, p.button("Turn"))
	}
	p.Handle(input.TouchOnly(true), p.now)
	p.wantText("Ready?|Drag to move, and tap for Turn.|Flick down for Drop.|A tap starts the game.")
}
