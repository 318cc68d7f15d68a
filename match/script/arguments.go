package script

import (
	"fmt"

	"go.starlark.net/starlark"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

// arguments are what a script passed to one of g's methods.
type arguments struct {
	method string
	args   starlark.Tuple
	kwargs []starlark.Tuple
}

// unpack is [unpackArgs].
func (a arguments) unpack(pairs ...any) error {
	return unpackArgs(a.method, a.args, a.kwargs, pairs...)
}

// are reports whether there are n arguments, none of them by name. The methods that every
// trial calls then read them directly, since unpack allocates for each.
func (a arguments) are(n int) bool { return len(a.args) == n && len(a.kwargs) == 0 }

// pair reads the positions a and b.
func (a arguments) pair() (grid.Point, grid.Point, error) {
	if a.are(2) {
		p, isP := asPoint(a.args[0])
		if q, isQ := asPoint(a.args[1]); isP && isQ {
			return p, q, nil
		}
	}
	var p, q pos
	err := a.unpack("a", &p, "b", &q)
	return grid.Point(p), grid.Point(q), err
}

// A sizeArg is an argument that is (width, height), or one number for both.
type sizeArg grid.Size

func (s *sizeArg) Unpack(v starlark.Value) error {
	items, err := itemsOf(v)
	if err != nil {
		items = []starlark.Value{v, v}
	}
	p, ok := asPoint(starlark.Tuple(items))
	if !ok || min(p.X, p.Y) < 1 || max(p.X, p.Y) > match.MaxSide {
		return hinted(fmt.Sprintf("a board has 1 to %d cells a side, not %s", match.MaxSide, brief(v)), "Write size=(8, 6) for 8 columns and 6 rows.")
	}
	*s = sizeArg{W: p.X, H: p.Y}
	return nil
}

// A stringsArg is an argument that is a list of strings, or just one.
type stringsArg []string

func (list *stringsArg) Unpack(v starlark.Value) error {
	items := oneOrMore(v)
	for _, item := range items {
		s, ok := starlark.AsString(item)
		if !ok {
			return fmt.Errorf("got %s, want a list of strings", item.Type())
		}
		*list = append(*list, s)
	}
	return nil
}

// An optionalBool is an argument whose default depends on the others.
type optionalBool struct{ given, value bool }

func (b *optionalBool) Unpack(v starlark.Value) error {
	b.given = true
	return starlark.UnpackArg(v, &b.value)
}

func (b *optionalBool) or(otherwise bool) bool { return b.value || !b.given && otherwise }
