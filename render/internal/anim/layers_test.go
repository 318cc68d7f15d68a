package anim_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/script"
	"github.com/puzzles/puzzles/render/internal/anim"
	"github.com/puzzles/puzzles/render/scene"
)

// openingOf returns the board that a game with layers shows for some levels.
func openingOf(t *testing.T, levels string) scene.Board {
	t.Helper()
	rules, err := script.Load("g.star", `
game("G", layers=["soil", "floor", "item", "tile", "fog", "roof"], levels=`+levels+`,
     legend={"x": {"roof": 6, "fog": 5, "tile": 4, "item": 3, "floor": 2, "soil": 1}, "i": {"item": 3}})
def on_tap(g, p): pass
`, nil)
	if err != nil {
		t.Fatal(err)
	}
	game, err := match.NewGame(rules, nil)
	if err != nil {
		t.Fatal(err)
	}
	s, err := game.Start(1)
	if err != nil {
		t.Fatal(err)
	}
	return anim.NewView(game, s, faultless{t: t}, 1).Board(time.Unix(100, 0))
}

func TestLayersAreListedFromTheBottomUp(t *testing.T) {
	b, got := openingOf(t, `["x"]`), ""
	for _, list := range [][]scene.Sprite{b.Floor, b.Items, b.Sprites, b.Covers} {
		for _, s := range list {
			got += s.Look.Label
		}
		got += " "
	}
	if want := "12 3 4 56 "; got != want {
		t.Errorf("the floor, items, sprites and covers are %q, want %q", got, want)
	}
}

func TestOnlyUnusedSpaceBeyondACollectionsWallsIsOutside(t *testing.T) {
	for levels, want := range map[string]string{
		`maps(" ##\n#x #\n####")`: "[0,0 3,0]",
		`maps("i##\n#x #\n####")`: "[]",
		`maps(" # \n   ")`:        "[]",
		`[".##. #x.# ####"]`:      "[]",
	} {
		if got := fmt.Sprint(openingOf(t, levels).Outside); got != want {
			t.Errorf("%s has %s outside, want %s", levels, got, want)
		}
	}
}
