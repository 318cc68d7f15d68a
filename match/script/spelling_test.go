package script_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/match/mods"
	"github.com/puzzles/puzzles/match/script"
)

func TestAMisspeltArgumentGetsItsName(t *testing.T) {
	for call, want := range map[string]string{
		`game("T", sound={})`: "sounds", `game("T", musik="c4")`: "music", `game("T", level=[])`: "levels", `game("T", author="", hlp="")`: "help",
		`game("T", style={"acent": "red"})`: "accent", `game("T", wall={"colr": "red"})`: "color", `level(".", nam="A")`: "name", `level(".", star=[])`: "stars",
	} {
		_, err := script.Load("t.star", call, nil)
		if err == nil || !strings.Contains(err.Error(), "unexpected keyword") || !strings.Contains(err.Error(), "(did you mean "+want+"?)") {
			t.Errorf("%s gives %v, want %q", call, err, want)
		}
	}
}

func TestAnUnknownNameIsFoundWithoutPlaying(t *testing.T) {
	const top = "game('T', vars={'lives': 3}, sounds={'ring': 'coin'})\ndef on_swipe(g, d): pass\n"
	for code, want := range map[string]string{
		"def on_tap(g, p): g.wim()":                             "3: there is no g.wim (did you mean win?)",
		"def on_tap(g, p): g.lives -= 1":                        "3: there is no g.lives",
		"def on_tap(g, p): g.v.livs -= 1":                       "3: g.v.livs is not declared (did you mean lives?)",
		"def on_tap(g, p): g.sound('rnig')":                     `3: there is no sound "rnig"`,
		"def end(g):\n  if g.v.lives == 0: g.loose()":           "4: there is no g.loose (did you mean lose?)",
		"def on_tap(g, p): g.sound('ring'); g.v.lives; g.win()": "",
		"def grow(g): g.append(1)":                              "",
		"def look(g): return g.kind":                            "",
		"def on_tap(g, p): [g.longest for g in g.matches()]":    "",
		"def on_tap(g, p):\n  for i, g in [(1, p)]: print(g.x)": "",
		"def on_tap(g, p): sorted([p], key=lambda g: g.x)":      "",
	} {
		rules, err := script.Load("t.star", top+code, nil)
		if err != nil {
			t.Fatal(err)
		}
		got := ""
		for _, w := range rules.Warnings() {
			got += fmt.Sprintf("%d: %s", w.Line, w.Message)
		}
		if got != want {
			t.Errorf("%s\nwarns %q, want %q", code, got, want)
		}
	}
	for _, name := range mods.Names() {
		source, _ := mods.Source(name)
		if rules, err := script.Load(name+".star", source, nil); err != nil {
			t.Error(err)
		} else if warnings := rules.Warnings(); len(warnings) > 0 {
			t.Errorf("%s warns of %v", name, warnings)
		}
	}
}
