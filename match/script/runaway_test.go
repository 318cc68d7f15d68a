package script_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/script"
)

var runaways = []struct{ name, line string }{
	{"loop", "while True: pass"},
	{"recursion", "on_button(g, name)"},
	{"cascade", "while True: g.clear(g.cells()); g.fill(2)"},
	{"growing list", "while True: big.append([0] * 1000)"},
	{"doubling list", "while True: big += big"},
	{"doubling string", "while True: name += name"},
	{"squared number", "while True: big[0] = big[0] * big[0] + 1"},
	{"number squared in place", "while True: big[0] *= big[0] + 1"},
	{"copied list", "while True: big = big + [1]"},
	{"searched list", "while -1 not in big: big.extend(range(50))"},
	{"printing", "while True: print(big)"},
}

// runaway returns a script whose button runs away on line 5. The tap comes first,
// so that the check for no move left does not run away as well.
func runaway(line string) string {
	return "game('T', size=(2, 1), buttons=['go'])\ndef on_tap(g, p): g.score += 1\n" +
		"def on_button(g, name):\n    big = [1]; g[0, 0] = 'a'\n    " + line + "\n"
}

func TestRunawaysAreStoppedAndTheGameSurvives(t *testing.T) {
	cases := runaways
	if testing.Short() { // the later ones take seconds to fill the memory
		cases = cases[:3]
	}
	for _, c := range cases {
		source := runaway(c.line)
		r, err := play(source, "button go")
		if wantFault(t, source, err, 5, "?"); !errors.Is(err, match.ErrBudget) {
			t.Errorf("%s: %v is not over budget", c.name, err)
		}
		if _, err := r.session.Play(match.Move{Gesture: match.Tap}); err != nil || r.board() != ". ." || r.session.State().Score != 1 {
			t.Errorf("%s: afterwards %s, %v", c.name, r.board(), err)
		}
	}
	_, err := play("while True: pass")
	wantFault(t, "while True: pass", err, 1, "endless loop")
}

func TestAReloadIsRefusedAtItsFirstRunawayTrial(t *testing.T) {
	const source = "game('T', size=(2, 1))\ndef on_tap(g, p):\n    while %s and p.x == 0 and g.moves > 1: pass\n"
	r, err := play(fmt.Sprintf(source, "False"), slices.Repeat([]string{"tap 1,0"}, 50)...)
	if err != nil {
		t.Fatal(err)
	}
	changed, err := script.Load("test.star", fmt.Sprintf(source, "True"), nil)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := r.session.Under(changed); !errors.Is(err, match.ErrBudget) {
		t.Errorf("the reload gave %v, want it over budget", err)
	}
}

func BenchmarkRunaway(b *testing.B) {
	for _, c := range runaways {
		b.Run(c.name, func(b *testing.B) {
			var worst time.Duration
			for b.Loop() {
				start := time.Now()
				if _, err := play(runaway(c.line), "button go"); !errors.Is(err, match.ErrBudget) {
					b.Fatal(err)
				}
				worst = max(worst, time.Since(start))
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N), "mean-ms")
			b.ReportMetric(worst.Seconds()*1000, "worst-ms")
		})
	}
}
