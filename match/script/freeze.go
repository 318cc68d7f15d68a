package script

import (
	"slices"

	"go.starlark.net/starlark"
)

// freeze makes every value that the globals reach immutable.
//
// Starlark's own Freeze keeps no note of the functions and tuples that it has been
// through. It goes round for ever in an inner function that calls itself, and takes
// every route through tuples that share their parts. So this finds the containers
// itself, and hides what functions and tuples hold while each container is frozen.
func freeze(globals starlark.StringDict) {
	var found []starlark.Value
	for _, name := range globals.Keys() {
		found = appendHolders(found, globals[name])
	}
	seen := map[starlark.Value]bool{}
	functions, tuples := map[*starlark.Function]starlark.Function{}, map[*starlark.Value]starlark.Value{}
	for i := 0; i < len(found); i++ {
		switch v := found[i].(type) {
		case starlark.Tuple:
			for j, item := range v {
				found = appendHolders(found, item)
				if _, nested := item.(starlark.Tuple); nested {
					tuples[&v[j]], v[j] = item, starlark.None
				}
			}
		case *starlark.Function, *starlark.Builtin, *starlark.List, *starlark.Dict, *starlark.Set:
			if seen[v] {
				continue
			}
			seen[v], found = true, appendHolders(found, heldBy(v)...)
			if fn, ok := v.(*starlark.Function); ok {
				functions[fn], *fn = *fn, starlark.Function{}
			}
		}
	}
	for _, v := range slices.Backward(found) { // the innermost first, to keep the stack shallow
		v.Freeze()
	}
	for fn, whole := range functions {
		*fn = whole
	}
	for place, tuple := range tuples {
		*place = tuple
	}
}

// appendHolders appends those of values that can hold others.
func appendHolders(list []starlark.Value, values ...starlark.Value) []starlark.Value {
	for _, v := range values {
		switch v.(type) {
		case starlark.Tuple, *starlark.Function, *starlark.Builtin, *starlark.List, *starlark.Dict, *starlark.Set:
			list = append(list, v)
		}
	}
	return list
}

// heldBy returns the values that v refers to directly. Some may be nil.
func heldBy(v starlark.Value) (held []starlark.Value) {
	switch v := v.(type) {
	case *starlark.Builtin:
		return []starlark.Value{v.Receiver()}
	case *starlark.Function:
		for i := range v.NumParams() {
			held = append(held, v.ParamDefault(i))
		}
		for i := range v.NumFreeVars() {
			_, value := v.FreeVar(i)
			held = append(held, value)
		}
		return held
	}
	return partsOf(v)
}

// partsOf returns the items of a list, tuple or set, or the keys and values of a dict.
func partsOf(v starlark.Value) (parts []starlark.Value) {
	switch v := v.(type) {
	case starlark.Tuple:
		return v
	case *starlark.Dict:
		parts = make([]starlark.Value, 0, 2*v.Len())
		for key, value := range v.Entries() {
			parts = append(parts, key, value)
		}
	case *starlark.List, *starlark.Set:
		return slices.AppendSeq(make([]starlark.Value, 0, starlark.Len(v)), starlark.Elements(v.(starlark.Iterable)))
	}
	return parts
}
