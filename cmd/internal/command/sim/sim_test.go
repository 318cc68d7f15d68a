package sim_test

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/command/sim"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/bot"
	"github.com/puzzles/puzzles/match/script"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// interrupting rules call stop when the second level is a hundred moves deep.
type interrupting struct {
	*script.Rules
	stop func()
}

func (r interrupting) Play(t *match.Turn, m match.Move) error {
	if t.Score() == 100 {
		r.stop()
	}
	return r.Rules.Play(t, m)
}

func TestAnInterruptionKeepsWhatWasSolved(t *testing.T) {
	const source = "game('T', levels=['.'] * 3)\ndef on_tap(g, p):\n    g.score += 1\n    if g.level != 2: g.win()"
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	game := must(match.NewGame(interrupting{must(script.Load("t.star", source, nil)), stop}, nil))
	plan := sim.Plan{Bot: bot.Options{Kind: bot.Solver, Effort: 1}, Games: 9, MaxMoves: 10, Jobs: 1}
	for level := range 3 {
		plan.Levels = append(plan.Levels, must(game.AtLevel(level+1)))
	}
	report := must(sim.Run(ctx, plan, func(int64) {}))
	var got []string
	for _, level := range report.Levels {
		got = append(got, level.Solution.String())
	}
	if want := []string{"1 move", "interrupted", "interrupted"}; !report.Interrupted || !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheReportSaysWhyAGameHasNoShortestWin(t *testing.T) {
	const guess = "def on_guess(g):\n    g.v.n = 1\n"
	for source, want := range map[string]string{
		"game('T', size=(1, 1), vars={'n': 0}, secret=['n'])\n" + guess + "def on_tap(g, p):\n    g.win()":  "The game has secrets, so",
		"game('T', levels=['.'], vars={'n': 0}, secret=['n'])\n" + guess + "def on_tap(g, p):\n    g.win()": "The game has secrets, so",
		"game('T', size=(1, 1))\ndef on_tap(g, p):\n    g.pick([1, 2])\n    g.win()":                        "The game has chance in it, so",
	} {
		game := must(match.NewGame(must(script.Load("t.star", source, nil)), nil))
		plan := sim.Plan{Levels: []*match.Game{game}, Bot: bot.Options{Kind: bot.Solver, Effort: 0.1}, Games: 1, MaxMoves: 10, Jobs: 1}
		var out strings.Builder
		if err := must(sim.Run(t.Context(), plan, func(int64) {})).Print(&out); err != nil || !strings.Contains(out.String(), want) || strings.Contains(out.String(), "Shortest") {
			t.Errorf("%s\ngives %v and\n%s", source, err, &out)
		}
	}
}
