package starter_test

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/puzzles/puzzles/cmd/internal/command/starter"
	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/jewels"
	"github.com/puzzles/puzzles/match/matchtest"
	"github.com/puzzles/puzzles/match/script"
	"github.com/puzzles/puzzles/match/twenty48"
)

func load(t *testing.T, source string) *script.Rules {
	t.Helper()
	rules, err := script.Load("new.star", source, nil)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func twin(t *testing.T, name string) *script.Rules {
	t.Helper()
	source, _ := starter.Script("new", name)
	return load(t, source)
}

func TestTheTemplateTakesAnyTitle(t *testing.T) {
	for _, name := range []string{"mygame", `say "hi"`, `back\slash`, "игра", "TITLE", "tab\there"} {
		source, _ := starter.Script(name, "")
		if got := load(t, source).Info().Title; got != name {
			t.Errorf("title = %q, want %q", got, name)
		}
	}
}

func TestTheTemplatesSecondMoveWorks(t *testing.T) {
	source, _ := starter.Script("new", "")
	rules := load(t, regexp.MustCompile(`(?m)^# (def |    )`).ReplaceAllString(source, "$1"))
	if !slices.Equal(rules.Info().Gestures, []match.Gesture{match.Swipe, match.Tap}) {
		t.Errorf("gestures = %v", rules.Info().Gestures)
	}
	if err := matchtest.TestRules(rules, nil); err != nil {
		t.Error(err)
	}
}

func TestTheTemplatesMusicAndTitleScreenWork(t *testing.T) {
	source, _ := starter.Script("new", "")
	info := load(t, regexp.MustCompile(`(?m)^ +# TRY `).ReplaceAllString(source, "")).Info()
	if info.Music.Text == "" || info.Intro == "" || !info.NoHints {
		t.Errorf("the music is %q, the intro %q, and NoHints %t", info.Music.Text, info.Intro, info.NoHints)
	}
}

// playAlike plays the same random moves under a rule set and its twin.
func playAlike(t *rapid.T, rules [2]match.Rules, options map[string]string, start func(*match.Game) (match.State, error)) {
	var games [2]*match.Game
	var states [2]match.State
	for i := range rules {
		var err error
		if games[i], err = match.NewGame(rules[i], options); err == nil {
			states[i], err = start(games[i])
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	for range 30 {
		var seen [2]string
		var legal []match.Move
		for i, s := range states {
			var err error
			if legal, err = games[i].Legal(s); err != nil {
				t.Fatal(err)
			}
			seen[i] = fmt.Sprint(match.FormatBoard(s.Board), s.Score, s.Won, s.Over, legal)
		}
		if states[0].Over && states[0].Moves == 0 && states[1].Over {
			return // the script of jewels clears a stuck opening to deal again
		}
		if seen[0] != seen[1] {
			t.Fatalf("Go has\n%s\nand the script\n%s", seen[0], seen[1])
		}
		if len(legal) == 0 {
			return
		}
		m := rapid.SampledFrom(legal).Draw(t, "move")
		var errs [2]error
		for i := range states {
			states[i], errs[i] = games[i].Next(states[i], m)
		}
		if err := errors.Join(errs[:]...); err != nil {
			t.Fatal(err)
		}
	}
}

// setBoard draws a board of some tiles, to be played without refill.
func setBoard(t *rapid.T, tiles ...string) func(*match.Game) (match.State, error) {
	side := rapid.IntRange(3, 6)
	board := grid.New[match.Tile](grid.Size{W: side.Draw(t, "width"), H: side.Draw(t, "height")})
	for p := range board.Size().Points() {
		tile, _ := match.ParseTile(rapid.SampledFrom(tiles).Draw(t, "tile"))
		board.Set(p, tile)
	}
	return func(g *match.Game) (match.State, error) {
		return g.StartAt(match.State{NoRefill: true}, board)
	}
}

func TestTheTwinOf2048(t *testing.T) {
	rules, options := [2]match.Rules{twenty48.Rules{}, twin(t, "2048")}, map[string]string{"target": "32"}
	rapid.Check(t, func(t *rapid.T) {
		playAlike(t, rules, options, setBoard(t, "2", "4", "8", "16", ".", "#"))
		seed := rapid.Uint64().Draw(t, "seed")
		playAlike(t, rules, options, func(g *match.Game) (match.State, error) { return g.Start(seed) })
	})
}

func TestTheTwinOfJewels(t *testing.T) {
	rules := [2]match.Rules{jewels.Rules{}, twin(t, "jewels")}
	rapid.Check(t, func(t *rapid.T) {
		options := map[string]string{"size": "4x4", "scoring": rapid.SampledFrom([]string{"combo", "flat"}).Draw(t, "scoring")}
		playAlike(t, rules, options, setBoard(t, "A", "B", "C", "A", "B", "C", "D", ".", "#"))
	})
}

func TestTheTwinOfJewelsOpensWithAMoveAtAnySize(t *testing.T) {
	for _, options := range []map[string]string{{"size": "3x3", "kinds": "7"}, {"size": "32x32", "kinds": "4"}} {
		game, err := match.NewGame(twin(t, "jewels"), options)
		if err != nil {
			t.Fatal(err)
		}
		for seed := range uint64(10) {
			if s, err := game.Start(seed); err != nil || s.Over {
				t.Errorf("%v, seed %d: over is %t, %v", options, seed, s.Over, err)
			}
		}
	}
}
