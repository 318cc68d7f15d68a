package render_test

import (
	"strings"
	"testing"
	"time"

	"github.com/puzzles/puzzles/match/script"
	"github.com/puzzles/puzzles/render"
)

func TestAGameThatCannotTellWhenItIsStuckSaysSoOnce(t *testing.T) {
	// The only legal tap is the last to be tried, and the work comes before the test.
	rules, err := script.Load("slow.star", `game("Slow", size=64)
def on_tap(g, p):
    if g.moves > 1:
        for i in range(10):
            g.cells()
        g.need(p == pos(63, 63))
`, nil)
	check(t, err)
	p := startGame(t, rules, nil, "")
	for tap, warns := range []bool{true, false} {
		p.drag(render.Vec{X: 63.5, Y: 63.5})
		if notice := p.wait(0).Notice; strings.Contains(notice, "too many moves") != warns || p.session.State().Moves != tap+1 {
			t.Errorf("move %d has the notice %q", p.session.State().Moves, notice)
		}
		p.wait(time.Minute)
	}
}
