package match_test

import (
	"testing"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/script"
)

func TestWithVarSetsEachValueAndLeavesTheGameUnranked(t *testing.T) {
	const source = `
game("T", size=1, vars={"tens": 1, "ones": 2})
def setup(g): g.score = 10 * g.v.tens + g.v.ones
def on_tap(g, p): pass
`
	plain := sure(match.NewGame(sure(script.Load("t.star", source, nil)), nil))
	one := plain.WithVar("tens", "3")
	for score, game := range map[int]*match.Game{12: plain, 32: one, 34: one.WithVar("ones", "4")} {
		s := sure(match.NewSession(game, match.Terms{}))
		if got, unranked := s.State().Score, s.Record().Changed; got != score || unranked != (game != plain) {
			t.Errorf("got the score %d, want %d; unranked: %v", got, score, unranked)
		}
	}
}
