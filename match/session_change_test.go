package match_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/script"
	"github.com/puzzles/puzzles/match/twenty48"
)

// swiper returns a game whose swipes score at random and then run some code.
func swiper(size int, code string) *match.Game {
	source := fmt.Sprintf("game(\"Swiper\", size=(%d, 1))\ndef on_swipe(g, d):\n    g.score += g.pick([1, 2, 3])\n    %s\n", size, code)
	return sure(match.NewGame(sure(script.Load("swiper.star", source, nil)), nil))
}

func TestAnyEditsCanBeTakenBack(t *testing.T) {
	game := swiper(1, "pass")
	edits := []*match.Game{
		game, swiper(1, "pass # a comment"), swiper(2, "pass"), swiper(1, "g.score += 1"),
		swiper(1, "g.need(d != LEFT)"), swiper(1, "g.need(False)"), swiper(1, "if g.moves == 3: g.lose()"),
	}
	rapid.Check(t, func(t *rapid.T) {
		want := sure(match.NewSession(game, match.Terms{Seed: rapid.Uint64().Draw(t, "seed")}))
		advance(want, rapid.IntRange(0, 8).Draw(t, "moves"), func(n int) int { return rapid.IntRange(0, n-1).Draw(t, "move") })
		for range rapid.IntRange(0, 2).Draw(t, "undos") {
			_ = want.Undo()
		}
		s := want
		for _, edited := range append(rapid.SliceOfN(rapid.SampledFrom(edits), 1, 4).Draw(t, "edits"), game) {
			if rapid.Bool().Draw(t, "running") {
				s = sure(s.Under(edited.Rules()))
			} else {
				var save strings.Builder
				s.SaveTo(&save)
				s = sure(sure(sure(match.ParseSave(save.String())).Resume(s.Game(), nil)).Adapt(edited))
			}
			r := s.Record()
			wantSameSession(t, "the replay", sure(r.Replay(edited.Rules())), s)
			if _, _, altered := s.Original(); altered != r.Changed || r.Start != nil && !altered {
				t.Fatalf("the game is altered: %v, with the record\n%v", altered, r)
			}
		}
		wantSameSession(t, "the game", s, want)
	})
}

func TestUndoOutlastsTheNextEdit(t *testing.T) {
	s := sure(match.NewSession(swiper(1, "pass"), match.Terms{}))
	advance(s, 5, func(int) int { return 0 })
	s = sure(s.Under(swiper(1, "g.score += 1").Rules()))
	_ = s.Undo()
	s = sure(s.Under(swiper(1, "g.score += 2").Rules()))
	if _, redoable := s.Upcoming(); s.State().Moves != 4 || !redoable {
		t.Errorf("the game is at move %d, with one to redo: %v", s.State().Moves, redoable)
	}
}

func TestSessionsResumedFromOneSaveShareNothing(t *testing.T) {
	game := sure(match.NewGame(twenty48.Rules{}, nil))
	s, text := sure(match.NewSession(game, match.Terms{Seed: 1})), new(strings.Builder)
	s.SaveTo(text)
	advance(s, 3, func(int) int { return 0 })
	save := sure(match.ParseSave(text.String()))
	a, b := sure(save.Resume(game, nil)), sure(save.Resume(game, nil))
	advance(a, 1, func(int) int { return 0 })
	want := a.Record().String()
	_ = b.Undo()
	advance(b, 2, func(n int) int { return n - 1 })
	if got := a.Record().String(); got != want || sure(save.Resume(game, nil)).Record().String() != s.Record().String() {
		t.Errorf("one session's moves show in another:\n%s\nwant\n%s", got, want)
	}
}

// The sample is frozen. It is a game of five moves, which an edit has ended at the third.
func TestSaveOfVersion2Opens(t *testing.T) {
	save := sure(match.ParseSave(sample("v2.save")))
	s := sure(save.Resume(sure(save.Header.NewGame(sure(script.Load("swiper.star", save.Header.Script, nil)))), nil))
	record, end, _ := s.Original()
	back := sure(s.Under(sure(script.Load("swiper.star", record.Script, nil))))
	if !s.State().Over || s.State().Moves != 3 || end.Moves != 5 || !back.State().Equal(end) || back.Record().Changed {
		t.Errorf("the save is at %s, its original at %+v, and with the edit taken back at %s", describe(s), end, describe(back))
	}
	for damage, with := range map[string]string{`"played":5`: `"played":6`, `"position":{`: `"position":[`, `end\n"`: `"`} {
		if _, err := match.ParseSave(strings.Replace(sample("v2.save"), damage, with, 1)); err == nil || !strings.Contains(err.Error(), "bad original") {
			t.Errorf("with %s the error is %v", with, err)
		}
	}
}

func TestFaultInAMoveNeverPlayedUnranksNothing(t *testing.T) {
	s := sure(match.NewSession(swiper(1, "pass"), match.Terms{}))
	advance(s, 5, func(n int) int { return n - 1 })
	if got := sure(s.Adapt(swiper(1, "while d == LEFT and g.moves == 3: pass"))); got.Record().Changed || !got.State().Equal(s.State()) {
		t.Errorf("the game is\n%v", got.Record())
	}
}
