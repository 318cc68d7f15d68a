package script_test

import (
	"fmt"
	"testing"
)

func TestAllowSparesASearchTheRestOfTheHook(t *testing.T) {
	const source = `game("T", size=(3, 1))
def on_tap(g, p):
    g.need(p.x > 0 and not g[p])
    g.allow()
    for i in range(1000):
        g.score += 1
    g[p] = 2`
	r := mustPlay(t, source, "tap 2,0")
	game, s := r.session.Game(), r.session.State()
	legal, err := game.Legal(s)
	if got := fmt.Sprint(r.board(), s.Score, legal, err); got != ". . 21000 [tap 1,0] <nil>" {
		t.Fatalf("got %s", got)
	}
	if allowed, steps := game.Allows(s, legal[0]); !allowed || steps > 100 {
		t.Errorf("allowed is %v after %d steps", allowed, steps)
	}
	if r := mustPlay(t, source, "tap 2,0", "tap 1,0"); !r.session.State().Over {
		t.Error("the game goes on with no move left")
	}
}

func TestRejectingAnAllowedMoveIsAFault(t *testing.T) {
	const source = "game('T', size=1)\ndef on_tap(g, p):\n    g.allow()\n    g.need(g[p])"
	_, err := play(source, "tap 0,0")
	wantFault(t, source, err, 4, "cannot reject a move after g.allow")
}
