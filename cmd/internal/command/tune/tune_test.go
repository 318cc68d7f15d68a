package tune

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/bot"
	"github.com/puzzles/puzzles/match/script"
)

// lottery is a game of one move, won with a chance in thousandths that is a formula of x.
const lottery = `game("Lottery", size=(1, 1), vars={"x": %d}, levels=["."] * %d)
THOUSAND = range(1000)
def on_tap(g, p):
    x = g.v.x
    if g.pick(THOUSAND) < %s:
        g.win()
    else:
        g.lose()
`

func planOf(t *testing.T, source string, target float64, games int, seed uint64) Plan {
	t.Helper()
	rules, err := script.Load("test.star", source, nil)
	if err != nil {
		t.Fatal(err)
	}
	game, err := match.NewGame(rules, nil)
	if err != nil {
		t.Fatal(err)
	}
	plan := Plan{Var: "x", Bot: bot.Options{Kind: bot.Random}, Seed: seed, MaxMoves: 100, Jobs: 1, Games: games}
	for n := min(1, game.Info().Levels); n <= game.Info().Levels; n++ {
		level, _ := game.AtLevel(n)
		plan.Levels, plan.Targets = append(plan.Levels, level), append(plan.Targets, target)
	}
	return plan
}

func mustRun(t *testing.T, plan Plan) Report {
	t.Helper()
	report, err := Run(t.Context(), plan, func(float64) {})
	if err != nil {
		t.Fatal(err)
	}
	return report
}

// The chance rises or falls in a straight line, over a random stretch of values.
func TestFindsAKnownWinRateAndReportsItWithoutBias(t *testing.T) {
	for _, c := range []struct {
		games     int
		meanError float64
	}{{100, 0.07}, {1000, 0.025}} {
		cases := 20_000 / c.games
		if testing.Short() {
			cases /= 4
		}
		dice := rand.New(rand.NewPCG(1, uint64(c.games)))
		var missed, flattery float64
		covered := 0
		for range cases {
			width := []int{25, 40, 1000}[dice.IntN(3)]
			from, target := 1+dice.IntN(2*width), 0.1+0.8*dice.Float64()
			formula, easier := fmt.Sprintf("1000 * (x - %d) // %d", from, width), greater
			if dice.IntN(2) == 0 {
				formula, easier = "1000 - "+formula, lower
			}
			source := fmt.Sprintf(lottery, dice.IntN(4*width), 0, formula)
			report := mustRun(t, planOf(t, source, target, c.games, dice.Uint64()))
			level := report.Levels[0]
			truth := min(max(float64(level.Value-from)/float64(width), 0), 1)
			if easier == lower {
				truth = 1 - truth
			}
			if report.Easier != easier || level.Problem != "" || math.Abs(truth-target) > 5*c.meanError {
				t.Errorf("%s is easier, and the true rate is %.2f: %+v\n%s", report.Easier, truth, level, source)
			}
			missed += math.Abs(truth - target)
			flattery += math.Copysign(1, target-truth) * (level.WinRate - truth)
			if level.WinInterval[0] <= truth && truth <= level.WinInterval[1] {
				covered++
			}
		}
		n := float64(cases)
		summary := fmt.Sprintf("with %d games, the true rate is %.3f from the target, the reported one leans %.3f toward it, and %d of %d intervals hold it",
			c.games, missed/n, flattery/n, covered, cases)
		if t.Log(summary); missed/n > c.meanError || flattery/n > c.meanError/2 || float64(covered) < 0.85*n {
			t.Error(summary)
		}
	}
}

func TestCurvesOfOtherShapes(t *testing.T) {
	for _, c := range []struct {
		name, formula string
		start         int
		target        float64
		value         int
		remark        string
	}{
		{"a step", "1000 * int(x >= 37)", 5, 0.3, 37, "30% cannot be reached exactly: the bot wins 0% at 36 and 100% at 37"},
		{"every game", "250 * x", 20, 1, 4, ""},
		{"below 0", "500 + 100 * (x + 20)", -3, 0.7, -18, ""},
		{"just 0", "900 - 300 * x", 2, 0.9, 0, ""},
		{"0 means no limit", "(500 * x or 1000)", 3, 0.1, 1, "10% cannot be reached: with x from 1 to"},
		{"a fault past the answer", "[0, 100, 300, 500, 700, 900][x]", 3, 0.9, 5, ""},
		{"a fault before it", "[0, 100, 300, 500][x]", 2, 0.9, 3, "and at 4 the script fails"},
		{"never won", "0", 7, 0.5, 7, "x has no effect"},
		{"no effect", "400", 7, 0.5, 7, "x has no effect"},
	} {
		t.Run(c.name, func(t *testing.T) {
			level := mustRun(t, planOf(t, fmt.Sprintf(lottery, c.start, 0, c.formula), c.target, 1000, 1)).Levels[0]
			remark := level.Problem + level.Note
			if level.Value != c.value || !strings.Contains(remark, c.remark) || (remark == "") != (c.remark == "") {
				t.Errorf("got %+v, want the value %d and %q", level, c.value, c.remark)
			}
		})
	}
}

func TestJobsChangeNoResult(t *testing.T) {
	plan := planOf(t, fmt.Sprintf(lottery, 5, 4, "10 * g.level * x"), 0.6, 200, 7)
	alone := mustRun(t, plan)
	plan.Jobs = 5
	if together := mustRun(t, plan); !reflect.DeepEqual(alone.Levels, together.Levels) {
		t.Errorf("one job finds %+v, and five find %+v", alone.Levels, together.Levels)
	}
}

func TestAnInterruptionKeepsTheLevelsThatAreDone(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	report, err := Run(ctx, planOf(t, fmt.Sprintf(lottery, 5, 4, "100 * x"), 0.6, 200, 7), func(share float64) {
		if share > 0.6 {
			interrupt()
		}
	})
	if err != nil || !report.Interrupted || len(report.Tuned()) != 2 {
		t.Errorf("got %+v, %v", report, err)
	}
}

func TestStarsAreInOrderAndTheBotEarnsThem(t *testing.T) {
	dice := rand.New(rand.NewPCG(2, 2))
	for range 500 {
		results, base, spread := make([]bot.Result, 1+dice.IntN(30)), 3+dice.IntN(5000), 1+dice.IntN(3)*dice.IntN(3000)
		least, most := math.MaxInt, 0
		for i := range results {
			n := base + dice.IntN(spread)
			results[i], least, most = bot.Result{Won: true, Score: n, Moves: n}, min(least, n), max(most, n)
		}
		results = append(results, bot.Result{Score: 1e6, Moves: 1}) // a loss does not count
		if s := suggestStars(results, false); s[0] > least || s[0] >= s[1] || s[1] >= s[2] || s[2] > most {
			t.Fatalf("scores from %d to %d get %v", least, most, s)
		}
		if s := suggestStars(results, true); s[0] < most || s[0] <= s[1] || s[1] <= s[2] || s[2] < least {
			t.Fatalf("moves from %d to %d get %v", least, most, s)
		}
	}
}

// Past 5 the var changes nothing more, as with a number of colours that a list cuts short.
func TestFindsTheEdgeOfAFlatStretch(t *testing.T) {
	for seed := range uint64(23) {
		level := mustRun(t, planOf(t, fmt.Sprintf(lottery, 5, 0, "(950 if x <= 5 else 280)"), 0.6, 300, seed)).Levels[0]
		if level.Value != 5 && level.Value != 6 || level.Note == "" {
			t.Errorf("seed %d gives %+v, want 5 or 6 and a note", seed, level)
		}
	}
}

func TestAValueFarFromItsTargetHasANote(t *testing.T) {
	for seed := range uint64(20) {
		level := mustRun(t, planOf(t, fmt.Sprintf(lottery, 5, 0, "(950 if x <= 5 else 280)"), 0.6, 100, seed)).Levels[0]
		if math.Abs(level.WinRate-level.Target) > 0.3 && level.Note+level.Problem == "" {
			t.Errorf("seed %d gives %+v", seed, level)
		}
	}
}
