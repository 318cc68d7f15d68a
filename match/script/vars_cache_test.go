package script

import (
	"strings"
	"testing"

	"go.starlark.net/starlark"
	"pgregory.net/rapid"
)

// drawValue returns the script of a value that a variable can hold.
func drawValue(t *rapid.T, depth int) string {
	leaves := rapid.SampledFrom([]string{
		"None", "True", "False", "0", "1", "-7", "1 << 80", "-(1 << 63)", "0.0", "-0.0", "1.0", "1e100", `""`, `"é\n\""`, "EMPTY", "WALL",
		"UP", "pos(0, -1)", "pos(70, 3)", "tile(0)", "tile(1)", `tile("a", "b", value=-3)`, `tile(None, "hyper")`,
	})
	form := rapid.IntRange(0, 4).Draw(t, "form")
	if depth == 0 || form == 0 {
		return leaves.Draw(t, "leaf")
	}
	var items strings.Builder
	for range rapid.IntRange(0, 3).Draw(t, "items") {
		switch form {
		case 3:
			items.WriteString(leaves.Draw(t, "item") + ",")
		case 4:
			items.WriteString("(" + leaves.Draw(t, "key") + ", " + drawValue(t, depth-1) + "),")
		default:
			items.WriteString(drawValue(t, depth-1) + ",")
		}
	}
	return []string{1: "([", "tuple([", "set([", "dict(["}[form] + items.String() + "])"
}

func TestVariablesAreReadAsStarlarkWouldReadThem(t *testing.T) {
	var cache valueCache
	eval := func(t *rapid.T, source string) starlark.Value {
		v, err := starlark.EvalOptions(dialect, new(starlark.Thread), "", source, predeclared)
		if err != nil {
			t.Fatal(err)
		}
		return v
	}
	rapid.Check(t, func(t *rapid.T) {
		for range 10 {
			depth := rapid.IntRange(0, 3).Draw(t, "depth")
			text, other := eval(t, drawValue(t, depth)).String(), eval(t, drawValue(t, depth))
			value, original, err := cache.decode(text)
			if err != nil || original == nil || value.String() != text || !unchanged(value, original) {
				t.Fatalf("%s is read as %v, from %v, with %v", text, value, original, err)
			}
			if same, err := starlark.Equal(value, eval(t, text)); !same {
				t.Fatalf("%s is read as another value: %v", text, err)
			}
			if unchanged(other, original) && other.String() != text {
				t.Fatalf("%v passes for %s", other, text)
			}
		}
	})
}

func TestAChangeThatEqualityMissesIsStored(t *testing.T) {
	for before, after := range map[string]string{
		"[1]": "[1.0]", "[0.0]": "[-0.0]", "[UP]": "[pos(0, -1)]", "{1: 2, 3: 4}": "{3: 4, 1: 2}", "set([1, 2])": "set([2, 1])", "[{}]": "[set([])]", "[[1]]": "[(1,)]",
	} {
		original, _ := decode(before)
		if v, err := decode(after); err != nil || unchanged(v, original) {
			t.Errorf("%s passes for %s: %v", after, before, err)
		}
	}
}
