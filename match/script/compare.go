package script

import (
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// wrapOperand wraps each side of == and !=.
func wrapOperand(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
	v := plain(args[0])
	if isContainer(v) {
		return operand{v, &callOf(thread).meter}, nil
	}
	return v, nil
}

// wrapOrdered wraps the left side of <, <=, > and >=. It costs the script no steps.
func wrapOrdered(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
	thread.Steps -= stepsOfHelper
	return ordered(thread, args[0]), nil
}

// ordered returns v, ready to be put in order.
func ordered(thread *starlark.Thread, v starlark.Value) starlark.Value {
	if isSequence(v) {
		return operand{v, &callOf(thread).meter}
	}
	return v
}

func isSequence(v starlark.Value) bool {
	switch v.(type) {
	case *starlark.List, starlark.Tuple:
		return true
	}
	return false
}

// An operand is a container that is compared by a [meter].
type operand struct {
	starlark.Value
	meter *meter
}

func (x operand) CompareSameType(op syntax.Token, y starlark.Value, depth int) (bool, error) {
	if wrapped, ok := y.(operand); ok {
		y = wrapped.Value
	}
	if op != syntax.EQL && op != syntax.NEQ {
		return x.meter.inOrder(op, x.Value, y, depth)
	}
	equal, err := x.meter.equal(x.Value, y, depth)
	return equal == (op == syntax.EQL), err
}

// inOrder is [starlark.CompareDepth] for <, <=, > and >=, but lets the guard stop it.
func (m *meter) inOrder(op syntax.Token, x, y starlark.Value, depth int) (bool, error) {
	if depth < 1 || !isSequence(x) || x.Type() != y.Type() {
		return starlark.CompareDepth(op, x, y, depth)
	}
	xs, ys := x.(starlark.Indexable), y.(starlark.Indexable)
	for i := range min(xs.Len(), ys.Len()) {
		if equal, err := m.equal(xs.Index(i), ys.Index(i), depth-1); err != nil {
			return false, err
		} else if !equal {
			return m.inOrder(op, xs.Index(i), ys.Index(i), depth-1)
		}
	}
	return starlark.Compare(op, starlark.MakeInt(xs.Len()), starlark.MakeInt(ys.Len()))
}

// equal is [starlark.EqualDepth], but lets the guard stop it. Starlark compares in one
// step, which takes hours for lists that hold the same lists again and again.
func (m *meter) equal(x, y starlark.Value, depth int) (bool, error) {
	const stride = 4096
	if m.compared++; m.compared%stride == 0 && m.blown == nil {
		m.blown = m.guard.check()
	}
	if m.blown != nil { // a sort goes on after an error
		return false, m.blown
	}
	switch x := x.(type) {
	case *starlark.List, starlark.Tuple:
		if depth > 0 && x.Type() == y.Type() {
			return m.itemsEqual(x.(starlark.Indexable), y.(starlark.Indexable), depth-1)
		}
	case *starlark.Dict:
		if y, ok := y.(*starlark.Dict); ok && depth > 0 {
			return m.entriesEqual(x, y, depth-1)
		}
	}
	return starlark.EqualDepth(x, y, depth)
}

func (m *meter) itemsEqual(x, y starlark.Indexable, depth int) (equal bool, err error) {
	equal = x.Len() == y.Len()
	for i := 0; equal && i < x.Len(); i++ {
		equal, err = m.equal(x.Index(i), y.Index(i), depth)
	}
	return equal, err
}

func (m *meter) entriesEqual(x, y *starlark.Dict, depth int) (bool, error) {
	if x.Len() != y.Len() {
		return false, nil
	}
	for key, value := range x.Entries() {
		other, found, _ := y.Get(key) // as in Starlark, a key that cannot be compared is not there
		if !found {
			return false, nil
		}
		if equal, err := m.equal(value, other, depth); !equal {
			return false, err
		}
	}
	return true, nil
}

// wrapContainer wraps the right side of in.
func wrapContainer(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
	if g, ok := args[0].(*call); ok { // it holds only positions
		return g, nil
	}
	return looseContainer{args[0], thread}, nil
}

// A looseContainer holds a tile if it holds the plain value for it, and the other way round.
type looseContainer struct {
	starlark.Value
	thread *starlark.Thread
}

func (c looseContainer) Has(x starlark.Value) (bool, error) {
	if !hashable(x) {
		return false, tooLargeKey
	}
	switch c.Value.(type) {
	case starlark.String:
		return c.holds(plain(x))
	case *starlark.List, starlark.Tuple, *starlark.Dict, *starlark.Set:
	default:
		return c.holds(x)
	}
	if found, err := c.holds(x); found || err != nil {
		return found, err
	}
	switch x.(type) {
	case tile:
		return c.holds(plain(x))
	case starlark.Int, starlark.String, starlark.NoneType:
		if t, err := asTile(x); err == nil {
			return c.holds(tile(t))
		}
	}
	return false, nil
}

func (c looseContainer) holds(x starlark.Value) (bool, error) {
	if isContainer(x) && (c.Type() == "list" || c.Type() == "tuple") {
		list, meter := c.Value.(starlark.Indexable), &callOf(c.thread).meter
		for i := range list.Len() {
			if equal, err := meter.equal(list.Index(i), x, starlark.CompareLimit); equal || err != nil {
				return equal, err
			}
		}
		return false, nil
	}
	found, err := starlark.Binary(syntax.IN, x, c.Value)
	return found == starlark.True, err
}
