package store_test

import (
	"testing"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/script"
)

func TestAGameOfTicksAloneIsResumedAndScored(t *testing.T) {
	const source = "game('Wait', tick=0.05)\ndef on_tick(g):\n  g.score += 1\n  if g.score == 9: g.lose()"
	game, disk := must(match.NewGame(must(script.Load("wait.star", source, nil)), nil)), newMemory()
	v := open(t, disk)
	v.quit(play(v.resume(game), 5))

	v = open(t, disk)
	s := v.resume(game)
	if s.State().Score != 5 {
		t.Fatalf("it resumed with %d points, want 5", s.State().Score)
	}
	v.Score(play(s, 4))
	v.quit(s)
	if scores := open(t, disk).scores(); len(scores) != 1 || scores[0].Score != 9 {
		t.Errorf("the scores are %+v", scores)
	}
}
