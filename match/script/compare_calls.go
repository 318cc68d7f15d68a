package script

import (
	"slices"

	"go.starlark.net/starlark"
)

// ordering returns sorted, min or max, which compare lists and tuples as an [operand] does.
func ordering(builtin starlark.Value) *starlark.Builtin {
	b := builtin.(*starlark.Builtin)
	return starlark.NewBuiltin(b.Name(), func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
		named := slices.IndexFunc(kwargs, func(pair starlark.Tuple) bool { return pair[0] == starlark.String("key") })
		switch {
		case named >= 0:
			kwargs = slices.Clone(kwargs)
			kwargs[named] = starlark.Tuple{kwargs[named][0], operandKey(kwargs[named][1])}
		case b.Name() == "sorted" && len(args) > 1:
			args = slices.Clone(args)
			args[1] = operandKey(args[1])
		case len(args) == 0, len(args) > 1 && holdsSequence(args), len(args) == 1 && holdsSequence(args[0]):
			kwargs = append(slices.Clip(kwargs), starlark.Tuple{starlark.String("key"), ownKey})
		}
		return b.CallInternal(thread, args, kwargs)
	})
}

func holdsSequence(v starlark.Value) bool {
	if isContainer(v) {
		for item := range starlark.Elements(v.(starlark.Iterable)) {
			if isSequence(item) {
				return true
			}
		}
	}
	return false
}

// ownKey is the key that orders values by themselves.
var ownKey = starlark.NewBuiltin("compare", func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
	return ordered(thread, args[0]), nil
})

// operandKey returns a key that gives an [operand] where another gives a list or a tuple.
func operandKey(key starlark.Value) starlark.Value {
	if _, ok := key.(starlark.Callable); !ok {
		return key // for the built-in to refuse
	}
	return starlark.NewBuiltin("compare", func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
		meter := &callOf(thread).meter
		meter.ownFrames++
		v, err := starlark.Call(thread, key, args, nil)
		meter.ownFrames--
		return ordered(thread, v), err
	})
}

// checkSearch wraps the method of x.index() and x.remove(). It costs the script no steps.
func checkSearch(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
	thread.Steps -= stepsOfHelper
	if method, ok := args[0].(*starlark.Builtin); ok {
		if list, ok := method.Receiver().(*starlark.List); ok {
			return searching(method, list), nil
		}
	}
	return args[0], nil
}

// searching returns a method that first makes its comparisons where the guard can stop them.
func searching(method *starlark.Builtin, list *starlark.List) *starlark.Builtin {
	return starlark.NewBuiltin(method.Name(), func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
		meter := &callOf(thread).meter
		for i := 0; len(args) > 0 && isContainer(args[0]) && i < list.Len(); i++ {
			equal, _ := meter.equal(list.Index(i), args[0], starlark.CompareLimit) // the method reports any other fault
			if meter.blown != nil {
				return nil, meter.blown
			}
			if equal && len(args) == 1 { // or else the search may begin later
				break
			}
		}
		return method.CallInternal(thread, args, kwargs)
	})
}
