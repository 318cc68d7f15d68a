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
	"github.com/puzzles/puzzles/match/internal/query"
	"github.com/puzzles/puzzles/match/script"
)

func gameOf(t rapid.TB, source string) *match.Game {
	t.Helper()
	rules, err := script.Load("t.star", source, nil)
	if err != nil {
		t.Fatalf("%v in\n%s", err, source)
	}
	game, err := match.NewGame(rules, nil)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

// attempted describes all that a move leads to, with the steps that it costs.
func attempted(game *match.Game, s match.State, m match.Move) (match.State, string) {
	var reads query.Reads
	next, err := engine.Attempt(engine.Noting(game, &reads), s, m)
	if errors.Is(err, match.ErrBudget) { // on a busy machine the meter looks more often
		reads.Steps = 0
	}
	return next, fmt.Sprint(next, err, reads.Steps)
}

// busy has a move for each thing that a call keeps for later ones, and for each way to end a hook.
const busy = `
game("T", size=(4, 2), layers=["tile", "cover"], options={"n": 2}, buttons=list("123456789".elems()),
     vars={"n": 0, "zero": 0.0, "list": [[1], (2, [3])], "dict": {"a": 1, "b": [2]}, "set": set([1, 2])})
def setup(g): g.fill([1, 2, 252, "red", "rod", tile("red", "flame")])
def join(a, b): return a.value + b.value if a.kind == b.kind else None
def endless(): endless()
def on_swipe(g, d):
    n = g.v.n
    g.slide(d, merge={LEFT: join, RIGHT: lambda a, b: a if a == b else None, UP: lambda a, b: n, DOWN: lambda a, b, c=n: c}[d])
    g.fill([1, 2, "red"])
def on_button(g, name):
    g.v.n += g.options.n
    if name == "1": g.v.list[1][1].append(g[0, 0])
    if name == "2": g.v.dict["a"] = g.v.dict.pop("a")
    if name == "3": g.v.set.add(g.v.set.pop())
    if name == "4": g.v.zero = -g.v.zero
    if name == "5": g.layer("cover")[g.pick(g.cells())] = g[g.pick(g.cells())]
    if name in "678":
        g.v.list[0].append(0)
        g.v.dict["b"].clear()
        g[0, 0] = 9
        g.need(name != "6", "No")
        endless() if name == "7" else fail()
    if name == "9": g.score += len(g.v.list[0] + g.v.dict["b"] + g.layer("cover").cells("red"))
`

func TestAHookDoesTheSameWhateverRanBeforeIt(t *testing.T) {
	used := gameOf(t, busy)
	rapid.Check(t, func(t *rapid.T) {
		s, _ := used.Start(rapid.Uint64().Draw(t, "seed"))
		for _, text := range rapid.SliceOfN(rapid.SampledFrom(strings.Fields("left right up down 1 2 3 4 5 6 7 8 9")), 1, 8).Draw(t, "moves") {
			m, err := match.ParseMove(text)
			if err != nil {
				m = match.Move{Gesture: match.Button, Name: text}
			}
			_, want := attempted(gameOf(t, busy), s, m)
			var got string
			if s, got = attempted(used, s, m); got != want {
				t.Fatalf("%v gives\n%s, but in a new script\n%s", m, got, want)
			}
		}
	})
}

// A move that is shown remembers no merges, since they may print.
func TestRememberedMergesAgreeWithAskingEachTime(t *testing.T) {
	game := gameOf(t, busy)
	rapid.Check(t, func(t *rapid.T) {
		s, _ := game.Start(rapid.Uint64().Draw(t, "seed"))
		s.Vars = map[string]string{"n": fmt.Sprint(rapid.IntRange(1, 3).Draw(t, "n"))}
		for _, d := range grid.Dirs() {
			var quick, plain query.Reads
			got, gotErr := engine.Noting(game, &quick).Next(s, match.Move{Dir: d})
			want, _, wantErr := engine.Noting(game, &plain).Play(s, match.Move{Dir: d})
			if gotErr != nil || wantErr != nil || !got.Equal(want) || quick.Steps != plain.Steps {
				t.Fatalf("%v gives %v, %v in %d steps, not %v, %v in %d", d, got, gotErr, quick.Steps, want, wantErr, plain.Steps)
			}
		}
	})
}
