package solve

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/internal/engine"
	"github.com/puzzles/puzzles/match/internal/query"
	"github.com/puzzles/puzzles/match/mods"
	"github.com/puzzles/puzzles/match/script"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func load(source string) *match.Game {
	return must(match.NewGame(must(script.Load("t.star", source, nil)), nil))
}

func bundled(name string) *match.Game {
	source, _ := mods.Source(name)
	return load(source)
}

func tries(n int) Limits { return Limits{Tries: n, Proceed: func() bool { return true }} }

// describe returns all that rules can read of a state, but for its generator and its number of moves.
func describe(game *match.Game, s match.State) string {
	var text strings.Builder
	for _, name := range game.Info().LayerOrder() {
		for p, tile := range s.Layer(name).All() {
			if tile != match.Empty {
				text.WriteString(name + p.String() + tile.String() + " ")
			}
		}
	}
	vars := maps.Clone(s.Vars)
	maps.DeleteFunc(vars, func(_, text string) bool { return text == "" })
	return fmt.Sprint(&text, s.Score, vars)
}

// plainSearch is breadth first, on whole states and by [match.Game.Next] alone. It also returns how many positions it found.
func plainSearch(game *match.Game, start match.State, tries int) ([]match.Move, int, error) {
	type node struct {
		state match.State
		path  []match.Move
	}
	var reads query.Reads
	game = engine.Noting(game, &reads)
	seen := map[string]bool{describe(game, start): true}
	for open := []node{{state: start}}; len(open) > 0; open = open[1:] {
		for move := range engine.Promising(game, open[0].state) {
			next, err := game.Next(open[0].state, move)
			path := append(slices.Clip(open[0].path), move)
			switch tries--; {
			case tries < 0:
				return nil, 0, ErrGaveUp
			case err != nil && !errors.Is(err, match.ErrIllegal):
				return nil, 0, err
			case reads.Chance:
				return nil, 0, ErrChance
			case err == nil && next.Won:
				return path, len(seen), nil
			case err == nil && !next.Over && !seen[describe(game, next)]:
				seen[describe(game, next)] = true
				open = append(open, node{next, path})
			}
		}
	}
	return nil, len(seen), ErrUnwinnable
}

var usesChance = regexp.MustCompile(`g\.(pick|shuffled|spawn|fill)\(`)

// compareSearches fails unless the solver gives what a plain search does, where that ends.
func compareSearches(t rapid.TB, game *match.Game, start match.State, limit int) {
	want, positions, wantErr := plainSearch(game, start, limit)
	if errors.Is(wantErr, ErrGaveUp) {
		return
	}
	solver := New(game, start)
	got, err := solver.Shortest(tries(limit))
	if errors.Is(err, ErrChance) && !errors.Is(wantErr, ErrUnwinnable) && usesChance.MatchString(game.Info().Script) {
		return // it plays a move to the end to see that one is left, and so may meet chance a move sooner
	}
	if fmt.Sprint(got, err) != fmt.Sprint(want, wantErr) || positions > 0 && solver.Positions() != positions {
		t.Fatalf("got %v, %v in %d positions, want %v, %v in %d", got, err, solver.Positions(), want, wantErr, positions)
	}
	if positions == 0 {
		return
	}
	if got, err = solver.Any(tries(100 * limit)); wantErr == nil && err == nil {
		for _, move := range got {
			start = must(game.Next(start, move))
		}
		if !start.Won {
			t.Fatalf("%v does not win", got)
		}
	} else if errors.Is(err, ErrUnwinnable) != errors.Is(wantErr, ErrUnwinnable) {
		t.Fatalf("by worth it gives %v, want %v", err, wantErr)
	}
}

// compareSteps walks at random, and fails unless each step and each worth is what the plain rules give.
func compareSteps(t rapid.TB, game *match.Game, start match.State, seed uint64, steps int) {
	r, dice, s := newRules(game, start), match.NewRand(seed), start
	for range steps {
		worth, err := r.evaluate()
		if want, wantErr := game.Evaluate(s); fmt.Sprint(worth, err) != fmt.Sprint(want, wantErr) {
			t.Fatalf("%s is worth %v, %v, want %v, %v", describe(game, s), worth, err, want, wantErr)
		}
		moves := slices.Collect(game.Candidates(s))
		if len(moves) == 0 {
			return
		}
		i := dice.IntN(len(moves))
		want, wantErr := game.Next(s, moves[i])
		kind, err := play(r, i, moves[i])
		switch {
		case errors.Is(err, ErrChance):
			return
		case err != nil || wantErr != nil:
			if failed := !errors.Is(wantErr, match.ErrIllegal); failed && fmt.Sprint(err) != fmt.Sprint(wantErr) || !failed && kind != illegal {
				t.Fatalf("%v in %s gives %v, %v, want %v", moves[i], describe(game, s), kind, err, wantErr)
			}
		case kind == illegal || (kind == won) != want.Won || (kind == lost) != (want.Over && !want.Won):
			t.Fatalf("%v in %s gives %v, want %+v", moves[i], describe(game, s), kind, want)
		}
		if wantErr != nil && kind == illegal && err == nil {
			continue
		}
		if s = want; kind != goesOn || err != nil {
			r.position.restart()
			s = start
		}
		hash := r.position.hash
		r.position.unpack(r.position.pack(nil))
		if got := *r.position.State(); describe(game, got) != describe(game, s) || got.Moves != s.Moves || r.position.hash != hash {
			t.Fatalf("%v leads to %s, want %s", moves[i], describe(game, got), describe(game, s))
		}
	}
}

// play makes candidate i on the rules' position, as a search would.
func play(r *rules, i int, move match.Move) (kind stepKind, err error) {
	var s *step
	if r.fixed != nil {
		s, _, err = r.attemptFixed(i)
	} else {
		s, err = r.attempt(move)
	}
	if err != nil || s.kind != goesOn {
		return cmp.Or(s, &step{}).kind, err
	}
	r.position.take(s)
	if s, err = r.settle(); s == nil {
		return goesOn, err
	}
	r.position.take(s)
	return s.kind, nil
}

func TestBundledGamesGoAsByThePlainRules(t *testing.T) {
	for _, name := range mods.Names() {
		first := bundled(name)
		if first.TwoSided() || len(first.Info().Secret) > 0 {
			continue
		}
		t.Run(name, func(t *testing.T) {
			levels := first.Info().Levels
			for _, level := range slices.Compact([]int{min(1, levels), min(2, levels), levels}) {
				game := must(first.AtLevel(level))
				start := must(game.Start(1))
				steps, limit := 1000, 2000
				if newRules(game, start).fixed == nil || testing.Short() {
					steps, limit = steps/100, limit/20
				}
				compareSteps(t, game, start, uint64(level), steps)
				compareSearches(t, game, start, limit)
			}
		})
	}
}

// These make up scripts that reach the position in every way that a hook can.
var (
	conditions = []string{
		"g[p]", "not g[q]", "g[p] == g[q]", "g[p + RIGHT] == WALL", "q in g", "g.floor[q]", "g.layer('top')[p] == 'a'", "g.layer(name='tile')[q] == 'b'",
		"g.cells('a')", "not g.cells('b')", "len(g.cells('a')) == 2", "len(g.cells(t=EMPTY)) > 2", "len(g.floor.cells('a')) == 1",
		"len(g.cells('b')) == 1 and q in g.cells('b')", "q in g.cells('a')", "(g.cells('a') or [q])[0] == p", "g.cells('b')[:1] == [q]",
		"g.layer('top').cells('a') == [p]", "count(g.cells(BOMB)) > 1", "len(g.cells(tile(None, special='bomb'))) == 1",
		"g.v.n == 1", "p in g.v.list", "g.score == 2", "len(g.group(p)) > 1", "g.matches(2)", "g.fits(piece('x', 'a'), q)", "g.need(g[p])", "True",
	}
	actions = []string{
		"g[p] = 'a'", "g[q] = 'b'", "g[p] = None", "g[q] = g[p]", "g[p] = BOMB", "g[q] = tile(None, special='bomb')", "g.floor[p] = 'a'", "g.floor[q] = None",
		"g.layer('top')[p] = 'a'", "g.layer('top')[q] = g[p]", "g.swap(p, q)", "g.swap(a=q, b=pos(0, 0))", "g.need(not g[q]); g.move(p, q)",
		"g.rotate(g.line(p, RIGHT))", "g.clear(g.near(p))", "g.clear(p, chain=lambda g, c: g.cells('b'))", "g.merge([p], q, 'b')",
		"g.slide(LEFT)", "g.squeeze(RIGHT)", "g.put(piece('x', 'b'), q)", "g.v.n = (g.v.n + 1) % 3", "g.v.n = 1", "g.v.list = [p]",
		"g.v.list.append(p) if len(g.v.list) < 2 else g.v.list.clear()", "g.score = 2", "g.score = (g.score + 1) % 3",
		"g.need(False)", "g.lose()", "g.say('x'); g.tell('y'); g.pause(0); g.beep()",
	}
	rareActions = []string{"g.spawn('a')", "g[p] = g.pick(['a', 'b'])", "g.move(p, q)", "g.ask('Which?', ['x', 'y'])"}
)

func anyScript(t *rapid.T) string {
	pick := func(lines []string) string { return rapid.SampledFrom(lines).Draw(t, "line") }
	source := `
game("T", levels=["ab.\n.a."], legend={"a": "a", "b": "b"}, vars={"n": 0, "list": []}, layers=["tile", "top"])
BOMB = tile("a", special="bomb")
def count(cells):
    return sum([c.x for c in cells])
def on_tap(g, p):
    q = pos((p.x + 1) % 3, 1 - p.y)
`
	if rapid.IntRange(0, 9).Draw(t, "own len") == 9 {
		source = "_len = lambda x: sum([1 for _ in x])\ndef len(x):\n    return _len(x) + (1 if pos(0, 0) in x else 0)" + source
	}
	for range rapid.IntRange(1, 4).Draw(t, "rules") {
		source += fmt.Sprintf("    if %s:\n        %s\n    else:\n        %s\n", pick(conditions), pick(actions), pick(actions))
	}
	if rapid.IntRange(0, 4).Draw(t, "rare") == 4 {
		source += fmt.Sprintf("    if %s:\n        %s\n", pick(conditions), pick(rareActions))
	}
	source += fmt.Sprintf("    if (%s) and (%s) and (%s):\n        g.win()\n", pick(conditions), pick(conditions), pick(conditions))
	if strings.Contains(source, "g.ask") {
		source += "def on_choice(g, name):\n    g.v.n = int(name == 'x')\n"
	}
	if rapid.Bool().Draw(t, "rescues") {
		source += "def on_stuck(g):\n    p, q = pos(0, 0), pos(1, 1)\n    " + pick(append(actions, "g.win()")) + "\n"
	}
	if rapid.Bool().Draw(t, "evaluates") {
		source += "def evaluate(g):\n    p, q = pos(0, 0), pos(1, 1)\n    return 1 if " + strings.ReplaceAll(pick(conditions), "g.need", "bool") + " else 0\n"
	}
	return source
}

func TestAnyScriptGoesAsByThePlainRules(t *testing.T) {
	steps, limit := 300, 500
	if testing.Short() {
		steps, limit = 40, 40
	}
	rapid.Check(t, func(t *rapid.T) {
		source := anyScript(t)
		t.Log(source)
		game := load(source)
		if start, err := game.Start(1); err == nil && !start.Won {
			compareSteps(t, game, start, rapid.Uint64().Draw(t, "seed"), steps)
			compareSearches(t, game, start, limit)
		}
	})
}

// The last level of crates takes some 25,000 moves to solve.
func TestMostMovesAreRecalled(t *testing.T) {
	game := bundled("crates")
	game = must(game.AtLevel(game.Info().Levels))
	solver := New(game, must(game.Start(1)))
	if win, err := solver.Shortest(tries(2000)); len(win) != 157 || solver.Positions() < 6000 {
		t.Errorf("got %d moves, %v, after %d positions", len(win), err, solver.Positions())
	}
}

// counting rules are a Go mod that builds on a script, and reads what that does not.
type counting struct{ *script.Rules }

func (r counting) Play(t *match.Turn, m match.Move) error {
	if t.AddScore(1); t.Score() == 3 {
		t.Win()
	}
	return r.Rules.Play(t, m)
}

func TestRulesInGoAreNotRecalled(t *testing.T) {
	rules := must(script.Load("t.star", "game('T', size=(1, 1))\ndef on_tap(g, p):\n    pass", nil))
	game := must(match.NewGame(counting{rules}, nil))
	if win, err := New(game, must(game.Start(1))).Shortest(tries(100)); len(win) != 3 {
		t.Errorf("got %v, %v", win, err)
	}
}

func TestASearchStopsWhenItIsTold(t *testing.T) {
	game := bundled("crates")
	game, asked := must(game.AtLevel(game.Info().Levels)), 0
	_, err := New(game, must(game.Start(1))).Shortest(Limits{Tries: 1e6, Proceed: func() bool { asked++; return asked < 300 }})
	if !errors.Is(err, ErrGaveUp) || asked != 300 {
		t.Errorf("got %v after %d questions", err, asked)
	}
}

// BenchmarkCrates solves every level.
func BenchmarkCrates(b *testing.B) {
	first, positions := bundled("crates"), 0
	for b.Loop() {
		for level := range first.Info().Levels {
			game := must(first.AtLevel(level + 1))
			solver := New(game, must(game.Start(1)))
			must(solver.Shortest(tries(500_000)))
			positions += solver.Positions()
		}
	}
	b.ReportMetric(float64(positions)/b.Elapsed().Seconds(), "positions/s")
}
