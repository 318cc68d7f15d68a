package film

import (
	"testing"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/script"
	"github.com/puzzles/puzzles/render"
)

func TestARealTimeGameIsFilmedAtItsOwnPace(t *testing.T) {
	const ticks, apart = 1500, 20 * time.Millisecond
	rules := must(script.Load("t.star", "game('T', levels=['1.'], tick=0.02)\ndef on_tick(g): g.swap((0, 0), (1, 0))", nil))
	s := must(match.NewSession(must(match.NewGame(rules, nil)), match.Terms{}))
	for range ticks {
		must(s.Play(match.Move{Gesture: match.Tick}))
	}
	for _, from := range []int{0, 1, 1400} {
		c := must(selectClip(render.Recording{Record: s.Record(), Rules: rules}, from, ""))
		at, played := -frameTime, 0
		for f := range c.frames {
			if at += frameTime; f.played > played && (at-frameTime-time.Duration(f.played-1)*apart).Abs() > frameTime {
				t.Fatalf("from %d: tick %d shows at %v", from, f.played, at)
			}
			played = f.played
		}
		if played != len(c.Record.Moves) || played < 100 || from != 1 && c.skipped+played != ticks {
			t.Errorf("from %d: the film has %d ticks after the first %d", from, played, c.skipped)
		}
	}
}
