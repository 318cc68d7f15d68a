package script_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/script"
)

func TestGlobalsOfAnyShapeLoadAndAreFrozen(t *testing.T) {
	const maker = `
def make():
    box = []
    def f(n, spare=[]): return f(n - 1) if n else [box, spare]
    def even(n): return odd(n - 1) if n else [box]
    def odd(n): return even(n - 1)
    return f, even
`
	for _, c := range []struct{ globals, list string }{
		{"F = make()[0]", "F(3)[0]"},
		{"F = make()[0]", "F(3)[1]"},
		{"F = make()[1]", "F(4)[0]"},
		{"F = {'a': [(make(),)]}", "F['a'][0][0][0](2)[0]"},
		{"F = {make()[0]: 1}", "F.keys()[0](2)[0]"},
		{"F = set(make())", "list(F)[1](2)[0]"},
		{"F = {1: make()}.get", "F(1)[0](2)[0]"},
		{"F = []; F.append(F)", "F[0][0]"},
		{"F = ([],)\nfor i in range(80): F = (F, F)", "F" + strings.Repeat("[1]", 80) + "[0]"},
		{"F = []\nfor i in range(100000): F = [F]", "F[0][0]"},
	} {
		source := "game('T', size=1)\ndef on_tap(g, p):\n    list = " + strings.Replace(c.list, "list(", "tuple(", 1) + "\n    list.append(1)" + maker + c.globals
		_, err := play(source, "tap 0,0")
		wantFault(t, source, err, 4, "frozen")
	}
}

func TestATangledValueIsNeverWritten(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds huge values for seconds")
	}
	for _, tangle := range []string{"for i in range(20000): x = [x]", "for i in range(60): x = (x, x)"} {
		for use, words := range map[string]string{
			"print(x)": "too large", "str(x)": "too large", "repr(x)": "too large", "fail(x)": "too large",
			"'%s' % [x]": "too large", "name %= [x]": "too large", "'{a}'.format(a=x)": "too large",
			"g.score = x": "whole number", "g.slide(x)": "want a direction", "g.v.x = x": "limit", "x < x": "nested over 10",
		} {
			source := onMap("ab", "x = 0\n"+tangle+"\n"+use)
			_, err := play(source, "button go")
			wantFault(t, source, err, 5, words)
		}
	}
}

func TestATangledTupleIsNeverHashed(t *testing.T) {
	for _, use := range []string{
		"{x: 1}", "{k: 1 for k in [x]}", "d[x]", "d[x] = 1", "d[x, 1] += 1", "x in d", "x not in set([1])", "d.get(x)", "d.pop(x, 0)",
		"d.setdefault(x)", "d.update([(x, 1)])", "dict([(x, 1)])", "set([x])", "set(x)", "set([1]).add(x)", "set([1]).union([x])",
	} {
		source := onMap("ab", "x, d = 0, {1: 2}\nfor i in range(60): x = (x, x)\n"+use)
		_, err := play(source, "button go")
		if wantFault(t, source, err, 5, "too large to be a key"); !errors.Is(err, match.ErrBudget) || errors.Is(err, match.ErrTimeout) {
			t.Errorf("%s: %v is not over a counted budget", use, err)
		}
	}
	r, err := play(onMap("ab", "k = (1, (2, 3)); d = dict([(k, 1)], a=2); d[k] += 1; print(d.get(*[k]), k in d, dict(b=k))"), "button go")
	if want := `2 True {"b": (1, (2, 3))}`; err != nil || !slices.Equal(r.printed, []string{want}) {
		t.Errorf("got %q, %v", r.printed, err)
	}
}

func TestAListThatHoldsItselfIsWritten(t *testing.T) {
	r, err := play(onMap("ab", "x = [1]; x.append(x); print(x, '%s' % x, '{}'.format(x), 7 % len(x))"), "button go")
	if want := "[1, [...]] [1, [...]] [1, [...]] 1"; err != nil || !slices.Equal(r.printed, []string{want}) {
		t.Errorf("got %q, %v", r.printed, err)
	}
}

func TestAVariableKeepsHalfACharacter(t *testing.T) {
	const value = `["é"[0], "\\xc3", 'a"é', tile("é")]`
	r, err := play(onMap("ab", fmt.Sprintf("print(g.v.x == %s)\ng.v.x = %[1]s", value)), "button go", "button go")
	if err != nil || !slices.Equal(r.printed, []string{"False", "True"}) {
		t.Errorf("got %q, %v", r.printed, err)
	}
}

func TestTheGuardStopsAComparisonOfTangledValues(t *testing.T) {
	var worked time.Duration
	script.SetWorkClock(t, func() time.Duration {
		worked += time.Second
		return worked
	})
	for _, use := range []string{
		"x == x", "x != x", "(x,) == (x,)", "{1: x} == {1: x}", "x in [x]", "x not in (x,)", "x < x", "(1, x) >= (1, x)", "[{1: x}] <= [{1: x}]",
		"sorted([0] + [x] * 1000)", "sorted([1, 2], lambda n: x)", "sorted(reverse=True, iterable=[x, x])", "min(x, x)", "max([x, x])", "max([1, 2], key=lambda n: x)",
		"[x].index(x)", "[x, x].index(x, 1)", "[x].remove(x)",
	} {
		source := onMap("ab", "x = 0\nfor i in range(6): x = [x] * 1000\n"+use)
		_, err := play(source, "button go")
		if wantFault(t, source, err, 5, "stopped after working"); !errors.Is(err, match.ErrTimeout) {
			t.Errorf("%s: %v is no timeout", use, err)
		}
	}
}

func TestGuardedComparisonsGiveWhatStarlarkDoes(t *testing.T) {
	for _, use := range []string{
		"sorted([(2, 'a'), (1, 'b'), (1, 'a')])", "sorted([[2], [1, 0], [1]], reverse=True)", "sorted([1, 2, 3], lambda n: (n % 2, -n), True)",
		"sorted({(2,): 0, (1,): 0})", "sorted([(1,), [1]])", "sorted([[1], 1])", "sorted([2, 1], key=3)", "sorted()", "sorted('ab')",
		"min((1, 2), (1, 1))", "max([[1], [1, 0]])", "max([1, 2], key=lambda n: [-n])", "min([])", "min()", "min([1], (1,))", "max(range(3))",
		"[1] < [1, 0]", "(1, 2) <= (1, 'a')", "[1] > (1,)", "[{}] < [{1: 2}]", "[[1], [2], [1]].index([1], 1)", "[[1]].index([2])", "'abc'.index('c')",
		"[[1]].remove([1])", "[[1]].remove((1,))", "set([(1,)]).remove((1,))",
	} {
		want, wantErr := starlark.EvalOptions(&syntax.FileOptions{Set: true}, new(starlark.Thread), "", use, nil)
		r, err := play(onMap("ab", "print(repr("+use+"))"), "button go")
		if (err == nil) != (wantErr == nil) || err == nil && r.printed[0] != want.String() {
			t.Errorf("%s gives %q, %v; want %v, %v", use, r.printed, err, want, wantErr)
		}
	}
}
