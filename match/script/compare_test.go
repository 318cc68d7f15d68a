package script

import (
	"fmt"
	"testing"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
	"pgregory.net/rapid"
)

// drawComparable returns a small value, of so few kinds that two are often equal.
func drawComparable(t *rapid.T, depth int) starlark.Value {
	kind := rapid.IntRange(0, 2+3*min(depth, 1)).Draw(t, "kind")
	if kind < 3 {
		return []starlark.Value{starlark.MakeInt(1), starlark.Float(1), pos{}}[kind]
	}
	items, dict := make(starlark.Tuple, rapid.IntRange(0, 2).Draw(t, "length")), new(starlark.Dict)
	for i := range items {
		items[i] = drawComparable(t, depth-1)
		_ = dict.SetKey(drawComparable(t, 0), items[i]) // any of the three can be a key
	}
	return []starlark.Value{items, starlark.NewList(items), dict}[kind-3]
}

func TestTheMeterComparesAsStarlarkDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		x, depth := drawComparable(t, 3), rapid.IntRange(0, 4).Draw(t, "depth")
		for _, y := range []starlark.Value{copyOf(x), drawComparable(t, 1), drawComparable(t, 3)} {
			if got, want := fmt.Sprint(new(meter).equal(x, y, depth)), fmt.Sprint(starlark.EqualDepth(x, y, depth)); got != want {
				t.Fatalf("%v == %v gives %s, not %s", x, y, got, want)
			}
			for _, op := range []syntax.Token{syntax.LT, syntax.LE, syntax.GT, syntax.GE} {
				if got, want := fmt.Sprint(new(meter).inOrder(op, x, y, depth)), fmt.Sprint(starlark.CompareDepth(op, x, y, depth)); got != want {
					t.Fatalf("%v %v %v gives %s, not %s", x, op, y, got, want)
				}
			}
		}
	})
}
