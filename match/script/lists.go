package script

import (
	"fmt"

	"go.starlark.net/starlark"
)

func listOf[T any](items []T, convert func(T) starlark.Value) *starlark.List {
	values := make([]starlark.Value, len(items))
	for i, item := range items {
		values[i] = convert(item)
	}
	return starlark.NewList(values)
}

// mostItems bounds a list that a script hands to the engine, which may be a huge range.
const mostItems = 1 << 16

// itemsOf returns what a list, tuple, set, range or dict holds.
func itemsOf(v starlark.Value) ([]starlark.Value, error) {
	if list, ok := v.(*starlark.List); ok && list.Len() <= mostItems { // the usual case needs no iterator
		items := make([]starlark.Value, list.Len())
		for i := range items {
			items[i] = list.Index(i)
		}
		return items, nil
	}
	iterable, ok := v.(starlark.Iterable)
	if !ok {
		return nil, fmt.Errorf("got %s, want a list", v.Type())
	}
	return collect(iterable)
}

func collect(iterable starlark.Iterable) ([]starlark.Value, error) {
	items := make([]starlark.Value, 0, min(max(starlark.Len(iterable), 0), mostItems))
	for item := range starlark.Elements(iterable) {
		if items = append(items, item); len(items) > mostItems {
			return nil, fmt.Errorf("the list is longer than the limit of %d items", mostItems)
		}
	}
	return items, nil
}

// listed returns the items of a list or a tuple, and nil for any other value.
func listed(v starlark.Value) []starlark.Value {
	if _, ordered := v.(starlark.Indexable); !ordered {
		return nil
	}
	items, _ := itemsOf(v)
	return items
}

// oneOrMore returns what v holds or, if it is no list, v alone.
func oneOrMore(v starlark.Value) []starlark.Value {
	if items, err := itemsOf(v); err == nil {
		return items
	}
	return []starlark.Value{v}
}
