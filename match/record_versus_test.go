package match_test

import (
	"strings"
	"testing"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/script"
)

const claim = `game("Claim", size=(3, 1), players=["Red", "Blue"])
def on_tap(g, p):
    g.need(not g[p])
    g[p] = ["red", "blue"][g.player]
`

// The samples are frozen. Each has the first move of a game against the hard bot.
func TestSamplesWithAnOpponentOpen(t *testing.T) {
	rules := sure(script.Load("claim.star", claim, nil))
	game := sure(match.NewGame(rules, nil))
	played := sure(match.NewSession(game, match.Terms{Seed: 1, Versus: "bot:hard"}))
	advance(played, 1, firstLegal)
	var save strings.Builder
	played.SaveTo(&save)
	if save.String() != sample("v2-versus.save") {
		t.Errorf("the save differs from its sample:\n%s", &save)
	}
	for kind, s := range map[string]*match.Session{
		"record": sure(sure(match.ParseRecord(sample("v2-versus.record"))).Replay(rules)),
		"save":   sure(sure(match.ParseSave(sample("v2-versus.save"))).Resume(game, nil)),
	} {
		r := s.Record()
		if r.Versus != "bot:hard" || s.State().Player() != 1 || !s.State().Equal(played.State()) || r.String() != sample("v2-versus.record") {
			t.Errorf("the %s gives %s with player %d to move, after\n%v", kind, describe(s), s.State().Player(), r)
		}
	}
}
