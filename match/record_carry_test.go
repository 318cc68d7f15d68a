package match_test

import (
	"strings"
	"testing"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/script"
)

const purse = `game("Purse", levels=["1", "2", "3"], vars={"gold": 1, "bag": ["rope"]}, keep=["gold", "bag"])
def on_swipe(g, d):
    g.v.gold += g.pick([10, 20, 30])
    g.score = g.v.gold
    if g.moves == 2: g.win()
`

func purseWith(edit ...string) match.Rules {
	return sure(script.Load("purse.star", strings.NewReplacer(edit...).Replace(purse), nil))
}

func firstLegal(int) int { return 0 }

// thirdLevel returns a game after two wins and one move more.
func thirdLevel() *match.Session {
	s := sure(match.NewSession(sure(match.NewGame(purseWith(), nil)), match.Terms{Seed: 1}))
	for seed := range uint64(2) {
		advance(s, 2, firstLegal)
		s = sure(s.NextLevel(match.Terms{Seed: seed + 2}))
	}
	advance(s, 1, firstLegal)
	return s
}

// The samples are frozen. The save has a restart after its first two moves.
func TestSamplesWithCarriedValuesOpen(t *testing.T) {
	want := thirdLevel()
	record := sure(match.ParseRecord(sample("v2.record")))
	if got := sure(record.Replay(purseWith())); !got.State().Equal(want.State()) || got.Record().String() != sample("v2.record") {
		t.Errorf("the record ends at %s, want %s, after\n%v", describe(got), describe(want), got.Record())
	}
	save := sure(match.ParseSave(sample("v2-restart.save")))
	s := sure(save.Resume(sure(sure(match.NewGame(purseWith(), nil)).AtLevel(3)), nil))
	if s.Record().String() != sample("v2.record") || s.Undo() != nil || s.Undo() != nil || !s.State().Won {
		t.Errorf("two undos lead to %s, after\n%v", describe(s), s.Record())
	}
}

func TestEveryWayToBeginAgainHasTheCarriedValues(t *testing.T) {
	s := thirdLevel()
	gold := s.Game().Carried()["gold"]
	for way, again := range map[string]*match.Session{
		"again":  sure(match.NewSession(s.Game(), match.Terms{Seed: 9})),
		"opened": sure(sure(match.ParseRecord(s.Record().String())).Open(purseWith())),
		"edited": sure(match.NewSession(sure(s.Under(purseWith("Purse", "Bag"))).Game(), match.Terms{})),
	} {
		if vars := again.State().Vars; vars["gold"] != gold || len(gold) < 2 || vars["bag"] != `["rope"]` || again.Record().Changed {
			t.Errorf("%s, the game has %v and not %s gold, after\n%v", way, vars, gold, again.Record())
		}
	}
}

func TestOnlyACarryNeedsVersion2(t *testing.T) {
	for _, rules := range []match.Rules{purseWith(), purseWith(`, keep=["gold", "bag"]`, "")} {
		s := sure(match.NewSession(sure(match.NewGame(rules, nil)), match.Terms{}))
		advance(s, 2, firstLegal)
		next := sure(s.NextLevel(match.Terms{})).Record().String()
		if !strings.HasPrefix(s.Record().String(), "puzzles record 1") || strings.HasPrefix(next, "puzzles record 2") != (rules.Info().Keep != nil) {
			t.Errorf("the records are\n%v\n%v", s.Record(), next)
		}
	}
}

func TestForgedCarriesAreRefused(t *testing.T) {
	for _, c := range [][3]string{
		{`"gold":"`, `"gold":"9`, `the record carries "gold" as "9`},
		{`"gold":"`, `"luck":"1","gold":"`, `the record carries "luck"`},
		{`,"up"]`, `]`, "win of level 1: its moves do not win"},
		{`"up"]`, `"tap 0,0"]`, "illegal move"},
		{"level 3", "level 2", "from 2 earlier wins"},
		{"won {", "won [", "bad won"},
	} {
		record, err := match.ParseRecord(strings.Replace(strings.ReplaceAll(sample("v2.record"), `"left"`, `"up"`), c[0], c[1], 1))
		if err == nil {
			_, err = record.Replay(purseWith())
		}
		if err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("with %s: got %v, want %s", c[1], err, c[2])
		}
	}
}

func TestEditOfAnEarlierLevel(t *testing.T) {
	s := thirdLevel()
	richer := sure(s.Under(purseWith(`"gold": 1`, `"gold": 1001`)))
	if got := sure(richer.Record().Replay(richer.Game().Rules())); got.State().Score != s.State().Score+1000 {
		t.Errorf("with more to begin with, the game is\n%v", got.Record())
	}
	harder := sure(s.Under(purseWith("g.moves == 2", "g.moves == 2 and g.level > 1")))
	var save strings.Builder
	harder.SaveTo(&save)
	harder = resumeText(&save, harder.Game())
	if !harder.State().Equal(s.State()) || !harder.Record().Changed || !sure(match.NewSession(harder.Game(), match.Terms{})).Record().Changed {
		t.Errorf("once the first win is none, the game is\n%v", harder.Record())
	}
	if back := sure(harder.Under(purseWith())); back.Record().String() != s.Record().String() {
		t.Errorf("with the edit taken back, the game is\n%v", back.Record())
	}
}
