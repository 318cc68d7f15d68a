package match_test

import (
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/script"
)

func resumeText(save *strings.Builder, game *match.Game) *match.Session {
	return sure(sure(match.ParseSave(save.String())).Resume(game, save))
}

func TestUndoWalksBackThroughRestarts(t *testing.T) {
	games := []*match.Game{swiper(1, "pass"), swiper(1, "pass # a comment")}
	rapid.Check(t, func(t *rapid.T) {
		s, dice, save := sure(match.NewSession(games[0], match.Terms{Seed: 3})), match.NewRand(1), new(strings.Builder)
		s.SaveTo(save)
		trail := []match.State{s.State()} // what Undo passes through, the last first
		t.Repeat(map[string]func(*rapid.T){
			"play": func(t *rapid.T) {
				trail = append(trail, advance(s, rapid.SampledFrom([]int{1, 2, 66}).Draw(t, "moves"), dice.IntN)...)
			},
			"restart": func(*rapid.T) {
				if s.State().Moves > 0 {
					trail = append(trail, trail[0])
				}
				s.Restart()
			},
			"undo": func(t *rapid.T) {
				for range min(rapid.IntRange(1, 4).Draw(t, "undos"), len(trail)-1) {
					if trail = trail[:len(trail)-1]; s.Undo() != nil {
						t.Fatal("undo failed")
					}
				}
			},
			"resume":  func(*rapid.T) { s = resumeText(save, s.Game()) },
			"rewrite": func(*rapid.T) { save.Reset(); s.SaveTo(save) },
			"edit": func(t *rapid.T) {
				s = sure(s.Under(rapid.SampledFrom(games).Draw(t, "rules").Rules()))
				save.Reset()
				s.SaveTo(save)
			},
			"": func(t *rapid.T) {
				want := trail[len(trail)-1]
				if r := s.Record(); !s.State().Equal(want) || s.CanUndo() != (len(trail) > 1) || len(r.Moves) != want.Moves || r.Changed {
					t.Fatalf("the game is at %+v with undo %v after\n%v\nwant %+v", s.State(), s.CanUndo(), r, want)
				}
			},
		})
	})
}

func TestRestartIsNoHelpAndKeepsTheClock(t *testing.T) {
	s, save := sure(match.NewSession(swiper(1, "pass"), match.Terms{Limit: time.Minute})), new(strings.Builder)
	s.SaveTo(save)
	s.Tick(time.Second)
	advance(s, 3, func(int) int { return 0 })
	if !strings.HasPrefix(save.String(), "puzzles save 1\n") {
		t.Errorf("before a restart the save is\n%s", save)
	}
	s.Restart()
	if !strings.HasPrefix(save.String(), "puzzles save 2\n") || s.CanRestart() || s.Clock() != time.Second {
		t.Errorf("after a restart the clock shows %v, and the save is\n%s", s.Clock(), save)
	}
	if err := s.Undo(); err != nil || s.State().Moves != 3 || len(s.Record().Assists) > 0 {
		t.Errorf("undoing it gives %v, and\n%v", err, s.Record())
	}
	if s.Tick(time.Hour); s.CanRestart() {
		t.Error("a game restarts after its time is up")
	}
}

func TestRestartIsFinalWithoutUndo(t *testing.T) {
	rules := sure(script.Load("final.star", "game('Final', undo=False)\ndef on_swipe(g, d): g.score += 1", nil))
	s := sure(match.NewSession(sure(match.NewGame(rules, nil)), match.Terms{}))
	advance(s, 2, func(int) int { return 0 })
	if s.Restart(); s.State().Moves != 0 || s.CanUndo() {
		t.Errorf("the game is at move %d, with undo %v", s.State().Moves, s.CanUndo())
	}
}

func TestRestartLeavesThePositionThatAChangeOfRulesKept(t *testing.T) {
	s := sure(match.NewSession(swiper(1, "pass"), match.Terms{}))
	advance(s, 3, func(int) int { return 0 })
	s, save := sure(s.Adapt(swiper(1, "g.score += 1"))), new(strings.Builder)
	kept := s.State()
	s.SaveTo(save)
	s.Restart()
	if s = resumeText(save, s.Game()); s.State().Moves != 0 || s.Record().Start != nil {
		t.Errorf("the restart leads to\n%v", s.Record())
	}
	if err := s.Undo(); err != nil || !s.State().Equal(kept) || s.Record().Start == nil {
		t.Errorf("undoing it gives %v, and\n%v", err, s.Record())
	}
}
