package referee_test

import (
	"strings"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/online/server/referee"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/script"
)

func TestARealTimeGameIsRankedOnlyWithAllItsTicks(t *testing.T) {
	rules, err := script.Load("t.star", "game('T', tick=0.5)\ndef on_tick(g): g.score += 1", nil)
	if err != nil {
		t.Fatal(err)
	}
	game, _ := match.NewGame(rules, nil)
	session, _ := match.NewSession(game, match.Terms{})
	for range 9 {
		if _, err := session.Play(match.Move{Gesture: match.Tick}); err != nil {
			t.Fatal(err)
		}
	}
	roster, record := referee.Roster{Games: referee.Games{{Info: rules.Info(), Rules: rules}}}, session.Record().String()
	if score, err := roster.Judge(t.Context(), nil, record); err != nil || score.Points != 9 || score.Record != record {
		t.Errorf("got %+v, %v", score, err)
	}
	if _, err := roster.Judge(t.Context(), nil, strings.Replace(record, "ticks 7", "ticks 5", 1)); err == nil || !strings.Contains(err.Error(), "leaves out the tick") {
		t.Errorf("without its last ticks, the record gives %v", err)
	}
}
