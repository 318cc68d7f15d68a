package matchtest_test

import (
	"testing"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/matchtest"
	"github.com/puzzles/puzzles/match/script"
)

// tally is a script that counts the moves that it is given.
type tally struct {
	*script.Rules
	plays int
}

func (r *tally) Play(t *match.Turn, m match.Move) error {
	r.plays++
	return r.Rules.Play(t, m)
}

func TestALargeBoardIsSampled(t *testing.T) {
	loaded, err := script.Load("large.star", "game('T', size=64)\ndef on_tap(g, p): g[p] = 1", nil)
	if err != nil {
		t.Fatal(err)
	}
	rules := &tally{Rules: loaded}
	game, err := match.NewGame(rules, nil)
	if err != nil {
		t.Fatal(err)
	}
	if end, err := matchtest.Play(game, 1, 3, nil); err != nil || end.Moves != 3 || rules.plays > 200 {
		t.Errorf("%d moves took %d plays: %v", end.Moves, rules.plays, err)
	}
}
