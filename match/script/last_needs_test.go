package script_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/internal/engine"
)

// needs are ways to reject a move, each with a place for a condition.
var needs = []string{
	"g.need(%s)", "g.need(%s)", "x = g.need(%s, 'why')", "inner(g, p, %s)", "return inner(g, p, %s)", "g.score += 1 // int(%s)", "y = %s",
	"g.need(True) and g.need(%s)", "g.need(%s) if g.need(True) else 0", "inner(g, p, g.need(True) and %s)", "[g.need(i == 0 or %s) for i in range(2)]",
	"for i in range(2): g.need(i == 0 or %s)", "if g.need(True): inner(g, p, %s)", "if g.need(%s): pass",
	"n = g.need; g.need(True); n(%s)", "f = lambda: g.need(%s); g.need(True); f()", "g.need(True); getattr(g, 'ne' + 'ed')(%s)",
	"g.need(True); TABLE[0](g, %s)", "sorted([0, 1], key=lambda i: g.need(i == 0 or %s))",
}

func drawBlock(t *rapid.T, indent string, usable func(string) bool) string {
	condition := rapid.SampledFrom([]string{"True", "p.x > 0", "p.x < 3", "p.x != 1", "p.x != 2"})
	var lines []string
	for range rapid.IntRange(1, 3).Draw(t, "statements") {
		if len(indent) < 3 && rapid.IntRange(0, 3).Draw(t, "branch") == 0 {
			lines = append(lines, indent+"if "+condition.Draw(t, "if")+":", drawBlock(t, indent+" ", usable), indent+"else:", drawBlock(t, indent+" ", usable))
		} else {
			lines = append(lines, indent+fmt.Sprintf(rapid.SampledFrom(needs).Filter(usable).Draw(t, "need"), condition.Draw(t, "condition")))
		}
	}
	return strings.Join(lines, "\n")
}

func TestATrialThatEndsAtItsLastNeedAgreesWithTheWholeMove(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for range 10 {
			source := "game('T', size=(4, 1))\ndef inner(g, p, c):\n" + drawBlock(t, " ", func(s string) bool { return !strings.Contains(s, "inner") }) +
				"\n g.need(c)\ndef on_tap(g, p):\n" + drawBlock(t, " ", func(string) bool { return true })
			if strings.Contains(source, "TABLE") {
				source += "\ndef check(g, c): g.need(c)\nTABLE = [check]"
			}
			game, s := gameOf(t, source), match.State{Board: grid.New[match.Tile](grid.Size{W: 4, H: 1})}
			for m := range game.Candidates(s) {
				_, err := engine.Attempt(game, s, m)
				if allowed, _ := game.Allows(s, m); allowed == errors.Is(err, match.ErrIllegal) {
					t.Fatalf("%v is allowed: %v, but gives %v in\n%s", m, allowed, err, source)
				}
			}
		}
	})
}

func TestLookingForAMoveLeavesOutTheWorkAfterTheLastNeed(t *testing.T) {
	const work = "\n  for i in range(1000): g.score += 1"
	for _, source := range []string{
		"def on_tap(g, p):" + work,
		"def on_tap(g, p):\n  g.need(True)\n  g.need(p in g)" + work,
		"def on_tap(g, p):\n  if p.x == 0: g.need(True)\n  else: g.need(False)" + work,
		"def check(g): g.need(True)\ndef on_tap(g, p):\n  check(g)" + work,
	} {
		game := gameOf(t, "game('T', size=2)\n"+source)
		s, _ := game.Start(1)
		if allowed, steps := game.Allows(s, match.Move{Gesture: match.Tap}); !allowed || steps > 100 {
			t.Errorf("allowed is %v after %d steps of\n%s", allowed, steps, source)
		}
	}
}

func TestAMoveThatFailsAfterItsLastNeedIsNotListed(t *testing.T) {
	game := gameOf(t, "game('T', size=(2, 1))\ndef on_tap(g, p):\n  g.need(True)\n  g.score = 1 // p.x")
	s, _ := game.Start(1)
	if legal, err := game.Legal(s); fmt.Sprint(legal) != "[tap 1,0]" || err == nil {
		t.Errorf("the legal moves are %v, with %v", legal, err)
	}
}
