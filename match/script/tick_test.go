package script_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/internal/limit"
	"github.com/puzzles/puzzles/match/script"
)

// afterTick loads a script, and plays one tick.
func afterTick(source string) (*match.Game, match.State, error) {
	rules, err := script.Load("t.star", source, nil)
	if err != nil {
		return nil, match.State{}, err
	}
	game, err := match.NewGame(rules, nil)
	if err != nil {
		return nil, match.State{}, err
	}
	s, err := game.Start(1)
	if err == nil {
		s, _, err = game.Play(s, match.Move{Gesture: match.Tick})
	}
	return game, s, err
}

func TestATickSetsThePace(t *testing.T) {
	for code, want := range map[string]time.Duration{
		"pass":                      500 * time.Millisecond,
		"g.tick *= 0.5":             250 * time.Millisecond,
		"g.tick = 2":                2 * time.Second,
		"g.tick = 0":                0,
		"g.tick = 0.0001":           limit.MinTick,
		"g.tick = 1e300":            limit.MaxTick,
		"g.tick = 2; g.need(False)": 500 * time.Millisecond,
	} {
		game, s, err := afterTick("game('T', tick=0.5)\ndef on_swipe(g, d): g.need(False)\ndef on_tick(g): " + code)
		if err != nil {
			t.Fatalf("%s: %v", code, err)
		}
		legal, _ := game.Legal(s)
		if got := game.TickInterval(s); got != want || s.Over || s.Moves != 0 || !s.Begun() || (len(legal) == 1) != (want > 0) {
			t.Errorf("%s: ticks are %v apart, want %v; the legal moves are %v in %+v", code, got, want, legal, s)
		}
	}
}

func TestMistakesWithTicksAndKeys(t *testing.T) {
	const ticking, pressing = "\ndef on_tick(g): pass", "\ndef on_button(g, name): pass"
	for source, want := range map[string]string{
		"game('T', tick=0)" + ticking:                                 "tick is from 0.01 to 3600 seconds, not 0",
		"game('T', tick='fast')" + ticking:                            "tick is from 0.01",
		"game('T', tick=1)\ndef on_tap(g, p): pass":                   "no on_tick",
		"game('T')" + ticking:                                         "add tick=0.5",
		"game('T', tick=1)\ndef on_tick(g, dt): pass":                 "def on_tick(g):",
		"game('T', tick=1)\ndef on_tick(g): g.tick = -1":              "t.star:2: g.tick is a number of seconds",
		"game('T', tick=1)\ndef on_tick(g): g.tick = float('nan')":    "g.tick is a number of seconds",
		"game('T', buttons='A')\ndef setup(g): g.tick = 1" + pressing: "for a real-time game",
		"game('T', buttons={'A': 'Q'})" + pressing:                    "quits in every game",
		"game('T', buttons={'A': 'esc'})" + pressing:                  "pauses in every game",
		"game('T', buttons={'A': 'shift'})" + pressing:                "a key is one character",
		"game('T', buttons={'A': 'x', 'B': 'X'})" + pressing:          "both have the key",
		"game('T', buttons={'A': 1})" + pressing:                      "want a name and a key",
	} {
		_, _, err := afterTick(source)
		if fault, ok := errors.AsType[*match.SourceError](err); !ok || fault.Line == 0 || !strings.Contains(err.Error()+fault.Hint, want) {
			t.Errorf("%s\ngave %v, want %q", source, err, want)
		}
	}
}

func TestWhatARealTimeGameDeclares(t *testing.T) {
	for arguments, noUndo := range map[string]bool{"tick=1": true, "tick=1, undo=True": false, "undo=False": true, "": false} {
		rules, err := script.Load("t.star", "game('T', buttons={'Drop': 'Space', 'Hold': 'c'}, "+arguments+")\ndef on_tick(g): pass\ndef on_button(g, name): on_tick(g)", nil)
		if err != nil {
			t.Fatal(err)
		}
		// Without the argument, on_tick is the script's own function.
		info := rules.Info()
		if info.NoUndo != noUndo || !slices.Equal(info.ButtonKeys, []string{"space", "c"}) || slices.Contains(info.Gestures, match.Tick) != strings.Contains(arguments, "tick") {
			t.Errorf("%s: got %+v", arguments, info)
		}
	}
}

func TestDiagonalMatchesJoinWhereTheyCross(t *testing.T) {
	_, _, err := afterTick(`game("T", tick=1, levels=["1.1 .1. 1.1 222"])
def on_tick(g):
    got = [(len(m.cells), m.cross, m.at) for m in g.matches(3, diagonal=True)]
    if got != [(5, True, pos(1, 1)), (3, False, pos(1, 3))] or len(g.matches(3)) != 1:
        fail(got)`)
	if err != nil {
		t.Error(err)
	}
}
