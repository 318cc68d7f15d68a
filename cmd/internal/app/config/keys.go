package config

import (
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/puzzles/puzzles/render"
)

var keyNames = map[string]render.Key{
	"left": render.KeyLeft, "right": render.KeyRight, "up": render.KeyUp, "down": render.KeyDown,
	"space": render.KeySpace, " ": render.KeySpace, "enter": render.KeyEnter, "return": render.KeyEnter,
	"esc": render.KeyEscape, "escape": render.KeyEscape, "tab": render.KeyTab, "backspace": render.KeyBackspace,
}

func parseKey(text string) (render.Key, bool) {
	text = strings.ToLower(text)
	if key, named := keyNames[text]; named {
		return key, true
	}
	char, size := utf8.DecodeRuneInString(text)
	return render.Key(text), size > 0 && size == len(text) && unicode.IsPrint(char)
}

// bind gives each listed action its keys, and takes those from the actions that have them by default.
func (c *Config) bind(bindings []entry) error {
	keys := c.Settings.Keys
	var actions []string
	for _, action := range slices.Sorted(maps.Keys(keys)) {
		actions = append(actions, string(action))
	}
	bound := map[render.Key]entry{}
	for _, e := range bindings {
		if !slices.Contains(actions, e.key) {
			return c.errorAt(e.line, "%v", unknown("action", e.key, actions))
		}
		var own []render.Key
		for _, text := range e.values {
			key, ok := parseKey(text)
			if !ok {
				return c.errorAt(e.line, "unknown key %q; write one character, or left, right, up, down, space, enter, esc, tab or backspace", text)
			}
			if first, twice := bound[key]; twice && first.key != e.key {
				return c.errorAt(e.line, "the key %q is bound twice: to %s here, and to %s on line %d", text, e.key, first.key, first.line)
			}
			own, bound[key] = append(own, key), e
		}
		for action := range keys {
			keys[action] = slices.DeleteFunc(keys[action], func(key render.Key) bool { return slices.Contains(own, key) })
		}
		keys[render.Action(e.key)] = own
	}
	return nil
}
