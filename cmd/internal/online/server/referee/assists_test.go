package referee_test

import (
	"strings"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/online/server/referee"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/script"
)

func TestHelpThatAGameTakesAwayIsRefused(t *testing.T) {
	for _, c := range []struct {
		argument string
		assist   match.Assist
		refused  bool
	}{
		{"undo=False", match.Undone, true}, {"undo=False", match.Hinted, false},
		{"hints=False", match.Hinted, true}, {"hints=False", match.Autoplayed, true}, {"hints=False", match.Undone, false},
	} {
		rules, err := script.Load("t.star", "game('T', "+c.argument+")\ndef setup(g): g.ask('Win?', ['Of course'])\ndef on_choice(g, name): g.win()", nil)
		if err != nil {
			t.Fatal(err)
		}
		game, _ := match.NewGame(rules, nil)
		session, _ := match.NewSession(game, match.Terms{})
		if _, err := session.Play(match.Move{Gesture: match.Choose, Name: "Of course"}); err != nil {
			t.Fatal(err)
		}
		session.Assist(c.assist)
		roster := referee.Roster{Games: referee.Games{{Info: rules.Info(), Rules: rules}}}
		score, err := roster.Judge(t.Context(), nil, session.Record().String())
		if refused := err != nil && strings.Contains(err.Error(), "does not allow"); refused != c.refused || score.Won == c.refused {
			t.Errorf("%s, with %s: won is %v, and the error %v", c.argument, c.assist, score.Won, err)
		}
	}
}

func TestAGameForTwoIsNotRanked(t *testing.T) {
	rules, err := script.Load("t.star", "game('T', players=['A', 'B'])\ndef on_tap(g, p): g.win()", nil)
	if err != nil {
		t.Fatal(err)
	}
	game, _ := match.NewGame(rules, nil)
	session, _ := match.NewSession(game, match.Terms{Versus: "bot:hard"})
	if _, err := session.Play(match.Move{Gesture: match.Tap}); err != nil {
		t.Fatal(err)
	}
	roster := referee.Roster{Games: referee.Games{{Info: rules.Info(), Rules: rules}}}
	if _, err := roster.Judge(t.Context(), nil, session.Record().String()); err == nil || !strings.Contains(err.Error(), "two players") {
		t.Errorf("judging gives %v", err)
	}
}
