package keyboard

import (
	"slices"

	"github.com/puzzles/puzzles/render/input"
)

// WithButtons returns the bindings of a game whose buttons have keys of their own. Each of
// those becomes its button's main key, and does nothing else.
func (b Bindings) WithButtons(keys []string) Bindings {
	if len(keys) == 0 {
		return b
	}
	own := make(Bindings, len(b))
	for action, bound := range b {
		own[action] = slices.DeleteFunc(slices.Clone(bound), func(k input.Key) bool { return slices.Contains(keys, string(k)) })
	}
	for i, key := range keys {
		own[GameButton(i)] = slices.Insert(own[GameButton(i)], 0, input.Key(key))
	}
	return own
}
