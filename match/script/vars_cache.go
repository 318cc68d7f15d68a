package script

import (
	"math"
	"strconv"

	"go.starlark.net/starlark"
)

// A valueCache keeps the values of texts that have been decoded, since all the
// trials of a position read the same ones.
type valueCache struct {
	values map[string]starlark.Value
	size   int // of the texts, in bytes
}

const largestCache = 64 << 10

// decode returns a text's value, for a hook to change. If that would be stored as the same text,
// with no error or warning, it also returns an original, which must not be changed.
func (vc *valueCache) decode(text string) (value, original starlark.Value, err error) {
	if original, ok := vc.values[text]; ok {
		return copyOf(original), original, nil
	}
	if n, err := strconv.Atoi(text); err == nil {
		value = starlark.MakeInt(n)
	} else if value, err = decode(text); err != nil {
		return nil, nil, err
	}
	if !storesAs(value, text) {
		return value, nil, nil
	}
	if vc.size += len(text); vc.values == nil || vc.size > largestCache {
		vc.values, vc.size = map[string]starlark.Value{}, len(text)
	}
	vc.values[text] = value
	return copyOf(value), value, nil
}

func storesAs(v starlark.Value, text string) bool {
	room := mostValues
	return checkStorable(v, deepestList, &room) == nil && v.String() == text && !hasHalfCharacter(text)
}

func isContainer(v starlark.Value) bool {
	switch v.(type) {
	case *starlark.List, starlark.Tuple, *starlark.Dict, *starlark.Set:
		return true
	}
	return false
}

// copyOf returns a copy of a storable value that shares nothing which can change.
func copyOf(v starlark.Value) starlark.Value {
	switch v := v.(type) {
	case starlark.Tuple:
		return copyItems(v)
	case *starlark.List:
		return starlark.NewList(copyItems(v))
	case *starlark.Dict:
		dict := starlark.NewDict(v.Len())
		for key, value := range v.Entries() {
			_ = dict.SetKey(key, copyOf(value)) // it has been a key before
		}
		return dict
	case *starlark.Set:
		set := starlark.NewSet(v.Len())
		for item := range v.Elements() {
			_ = set.Insert(item) // it has been in a set before
		}
		return set
	}
	return v
}

func copyItems(list starlark.Indexable) starlark.Tuple {
	items := make(starlark.Tuple, list.Len())
	for i := range items {
		items[i] = copyOf(list.Index(i))
	}
	return items
}

// unchanged reports whether v would be written just as a storable original is. That is
// stricter than ==, which sees no order in a dict, and takes 1.0 for 1.
func unchanged(v, original starlark.Value) bool {
	switch original := original.(type) {
	case starlark.Float:
		f, ok := v.(starlark.Float)
		return ok && math.Float64bits(float64(f)) == math.Float64bits(float64(original))
	case starlark.Tuple:
		tuple, ok := v.(starlark.Tuple)
		return ok && itemsUnchanged(tuple, original)
	case *starlark.List:
		list, ok := v.(*starlark.List)
		return ok && itemsUnchanged(list, original)
	case *starlark.Dict, *starlark.Set:
		return v.Type() == original.Type() && itemsUnchanged(starlark.Tuple(partsOf(v)), starlark.Tuple(partsOf(original)))
	}
	return v == original
}

func itemsUnchanged(list, original starlark.Indexable) bool {
	same := list.Len() == original.Len()
	for i := 0; same && i < list.Len(); i++ {
		same = unchanged(list.Index(i), original.Index(i))
	}
	return same
}
