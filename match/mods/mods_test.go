package mods_test

import (
	"strings"
	"testing"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/matchtest"
	"github.com/puzzles/puzzles/match/mods"
	"github.com/puzzles/puzzles/match/script"
)

// must returns v. The bundled games give no errors, so one stops the tests.
func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func load(name string) *script.Rules {
	source, _ := mods.Source(name)
	return must(script.Load(name+".star", source, nil))
}

// levelsOf returns a game at each of its levels, or just once if it has none.
func levelsOf(name string) []*match.Game {
	levels := []*match.Game{must(match.NewGame(load(name), nil))}
	for level := 2; level <= levels[0].Info().Levels; level++ {
		levels = append(levels, must(levels[0].AtLevel(level)))
	}
	return levels
}

func eachGame(t *testing.T, test func(t *testing.T, name string)) {
	t.Helper()
	for _, name := range mods.Names() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, name)
		})
	}
}

// parseMoves reads moves with "; " between them.
func parseMoves(text string) []match.Move {
	var moves []match.Move
	for move := range strings.SplitSeq(text, "; ") {
		moves = append(moves, must(match.ParseMove(move)))
	}
	return moves
}

// randomGame returns up to n legal moves, and the states before and after them.
func randomGame(game *match.Game, seed uint64, n int) ([]match.State, []match.Move) {
	states, dice := []match.State{must(game.Start(seed))}, match.NewRand(seed)
	var moves []match.Move
	for s := states[0]; !s.Over && s.Moves < n; {
		legal := must(game.Legal(s))
		m := legal[dice.IntN(len(legal))]
		s = must(game.Next(s, m))
		states, moves = append(states, s), append(moves, m)
	}
	return states, moves
}

func TestSourceOfUnknownGame(t *testing.T) {
	for _, name := range []string{"", "chess", "pop.star", "../mods/pop"} {
		if _, ok := mods.Source(name); ok {
			t.Errorf("there is a source for %q", name)
		}
	}
}

func TestRulesKeepTheEnginesPromises(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays many whole games")
	}
	eachGame(t, func(t *testing.T, name string) {
		rules := load(name)
		for _, warning := range rules.Warnings() {
			t.Error(warning)
		}
		if name == "voyage" { // whole games of sixty levels would take minutes
			for _, game := range levelsOf(name) {
				if _, err := matchtest.Play(game, 1, 3, nil); err != nil {
					t.Error(err)
				}
			}
		} else if err := matchtest.TestRules(rules, nil); err != nil {
			t.Error(err)
		}
	})
}

func TestHelpOpensWithASummary(t *testing.T) {
	eachGame(t, func(t *testing.T, name string) {
		info := load(name).Info()
		if !strings.EqualFold(info.Title, name) {
			t.Errorf("the title is %q", info.Title)
		}
		if len(info.Summary) > 60 || !strings.HasPrefix(info.Help, info.Summary+". ") {
			t.Errorf("want a first sentence of up to 60 characters and more after it, got %q", info.Help)
		}
	})
}
