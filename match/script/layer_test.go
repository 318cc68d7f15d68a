package script_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/bot"
	"github.com/puzzles/puzzles/match/matchtest"
)

// In fetchQuest the way back differs from the way there only in the layer of items.
const fetchQuest = `
game("Fetch", layers=["floor", "item", "tile", "cover"], levels=["@.k"],
     legend={"@": {"tile": "hero", "floor": "home"}, "k": {"item": "key", "cover": "fog"}})

def on_swipe(g, d):
    here = g.cells("hero")[0]
    g.need(g[here + d] != WALL)
    g.move(here, here + d)
    g.layer("item")[here + d] = None
    if g.layer("floor")[here + d] and not g.layer("item").cells("key"):
        g.win()
`

func layersOf(s match.State) string {
	return fmt.Sprint(match.FormatBoard(s.Floor), match.FormatBoard(s.Layer("item")), match.FormatBoard(s.Board), match.FormatBoard(s.Layer("cover")))
}

func TestLayersArePlayedSavedAndUndone(t *testing.T) {
	const before, after = "[home . .] [. . key] [. hero .] [. . fog]", "[home . .] [. . .] [. . hero] [. . fog]"
	r, err := play(fetchQuest, "right", "right")
	if err != nil {
		t.Fatal(err)
	}
	if got := layersOf(r.session.State()); got != after {
		t.Errorf("played to %s, want %s", got, after)
	}
	var text strings.Builder
	r.session.SaveTo(&text)
	r.session.Checkpoint()
	sample, err := os.ReadFile("../testdata/v2-layers.save")
	if err != nil || text.String() != string(sample) {
		t.Errorf("the save differs from its sample (%v):\n%s", err, &text)
	}
	save, err := match.ParseSave(string(sample))
	if err != nil {
		t.Fatal(err)
	}
	resumed, err := save.Resume(r.session.Game(), nil)
	if err != nil || !resumed.State().Equal(r.session.State()) {
		t.Fatalf("the save gives another position, or %v", err)
	}
	if err := resumed.Undo(); err != nil || layersOf(resumed.State()) != before {
		t.Errorf("undone to %s, %v; want %s", layersOf(resumed.State()), err, before)
	}
	if resumed.State().Equal(r.session.State()) {
		t.Error("two positions count as equal")
	}
	if err := matchtest.TestRules(r.session.Game().Rules(), nil); err != nil {
		t.Error(err)
	}
}

func TestTheSolverTellsPositionsApartByTheirLayers(t *testing.T) {
	r, err := play(fetchQuest)
	if err != nil {
		t.Fatal(err)
	}
	win, err := bot.Solve(context.Background(), r.session.Game(), r.session.State(), 1)
	if got, want := fmt.Sprint(win), "[right right left left]"; got != want {
		t.Errorf("solved by %s, %v; want %s", got, err, want)
	}
}

func TestALegendsPairMayBeADict(t *testing.T) {
	r, err := play("game('T', levels=['ab'], legend={'a': {'red': 1, 'goal': 2}, 'b': {'floor': 'ice', 'tile': 4}})\ndef on_tap(g, p): pass")
	if err != nil {
		t.Fatal(err)
	}
	if got, want := layersOf(r.session.State()), "[goal ice] [] [red 4] []"; got != want {
		t.Errorf("laid %s, want %s", got, want)
	}
}

func TestMistakesInLayers(t *testing.T) {
	for _, c := range []struct {
		game, move, want string
		line             int
	}{
		{`layers=["floor", "item"]`, "pass", `must include "tile"`, 1},
		{`layers=["item", "tile", "item"]`, "pass", `"item" is named twice`, 1},
		{`layers=["my item", "tile"]`, "pass", "no space", 1},
		{`layers=["tile"] + list("abcdefgh".elems())`, "pass", "at most 8 layers, not 9", 1},
		{`layers=["item", "tile"], legend={"k": {"itme": "key", "cover": 1}}`, "pass", `no layer "itme", only floor, item, tile`, 1},
		{`legend={"k": {"item": "key"}}`, "pass", `no layer "item", only floor, tile`, 1},
		{`size=2`, `g.layer("item")`, `no layer "item"`, 2},
		{`size=2, layers=["tile", "fog"]`, `g.layer("fog")[2, 0] = 1`, "off the 2x2 board", 2},
	} {
		_, err := play(fmt.Sprintf("game('T', %s)\ndef on_tap(g, p): %s", c.game, c.move), "tap 0,0")
		if e, ok := errors.AsType[*match.SourceError](err); !ok || e.Line != c.line || !strings.Contains(e.Message, c.want) || e.Hint == "" {
			t.Errorf("%s: got %v, want %q on line %d with a hint", c.game, err, c.want, c.line)
		}
	}
}
