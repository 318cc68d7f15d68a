package script_test

import (
	"strings"
	"testing"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/script"
)

// afterTaps plays some taps of a game on one cell, whose on_tap is body.
func afterTaps(declared, body string, taps int) (s match.State, err error) {
	rules, err := script.Load("t.star", "game('T', size=1, "+declared+")\ndef on_tap(g, p):\n    "+body, nil)
	if err != nil {
		return s, err
	}
	game, err := match.NewGame(rules, nil)
	if err != nil {
		return s, err
	}
	for s, err = game.Start(1); taps > 0 && err == nil; taps-- {
		s, err = game.Next(s, match.Move{Gesture: match.Tap})
	}
	return s, err
}

func TestTurnsAndWinners(t *testing.T) {
	const playsOn, drawn = -2, -1
	for _, c := range []struct {
		body                  string
		taps, player, outcome int
	}{
		{"pass", 1, 1, playsOn},
		{"pass", 2, 0, playsOn},
		{"g.player = g.player", 1, 0, playsOn},
		{"g.player = 1", 2, 1, playsOn},
		{"g.win()", 1, 1, 0},
		{"if g.player: g.win()", 2, 0, 1},
		{"g.win(player=1)", 1, 1, 1},
		{"g.win(player=1); g.win(player=0)", 1, 1, 1},
		{"g.lose()", 1, 1, 1},
		{"g.draw()", 1, 1, drawn},
		{"g.need(g.player == 0)", 1, 1, drawn},
		{"g.need(g.player == 0)\ndef on_stuck(g): g.player = 1 - g.player", 2, 0, playsOn},
	} {
		s, err := afterTaps("players=['A', 'B']", c.body, c.taps)
		outcome, won := s.Winner()
		if !s.Over {
			outcome = playsOn
		} else if !won {
			outcome = drawn
		}
		if err != nil || s.Player() != c.player || outcome != c.outcome || s.Won != (outcome == 0) {
			t.Errorf("%s\ngives %+v, %v", c.body, s, err)
		}
	}
}

func TestMistakesWithPlayersAndSecrets(t *testing.T) {
	const two = "players=['A', 'B']"
	for _, c := range []struct{ declared, body, want string }{
		{"players=['A']", "pass", "two names, not 1"},
		{"players=['A', 'A']", "pass", "a name of its own"},
		{two + ", tick=1", "pass", "cannot have a tick"},
		{two, "g.player = 2", "0 or 1, not 2"},
		{two, "g.win(player='A')", "0 or 1"},
		{two, "g.win(1)", "by name"},
		{two, "g.win(keep_playing=True)", "ends at its win"},
		{"", "g.player = 1", "cannot be set"},
		{"", "g.draw()", "a game with players"},
		{"", "g.win(player=0)", "a game with players"},
		{"secret=['x']", "pass", "not in vars"},
		{"vars={'x': 0}, secret=['x'], hud=['x']", "pass", "hud shows it"},
	} {
		if _, err := afterTaps(c.declared, c.body, 1); err == nil || !strings.Contains(err.Error(), c.want) || !strings.Contains(err.Error(), "t.star:") {
			t.Errorf("%s, %s\ngives %v, want its line and %q", c.declared, c.body, err, c.want)
		}
	}
	if _, err := afterTaps("", "pass\ndef on_guess(): pass", 1); err != nil {
		t.Errorf("without secret, a script cannot have its own on_guess: %v", err)
	}
}
