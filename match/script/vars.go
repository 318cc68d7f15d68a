package script

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/puzzles/puzzles/match"
)

// variables is g.v. The state holds each variable as the script that makes its
// value, so that it can be compared and saved; a hook works on live copies.
type variables struct {
	opaque
	call *call
	live starlark.StringDict
}

func (v *variables) AttrNames() []string { return slices.Sorted(maps.Keys(v.call.rules.vars)) }

func (v *variables) Attr(name string) (starlark.Value, error) {
	if value, ok := v.live[name]; ok {
		return value, nil
	}
	text, declared := v.call.rules.vars[name]
	if !declared {
		return nil, undeclared(name)
	}
	if kept := v.call.turn.Var(name); kept != "" {
		text = kept
	}
	v.call.charge(len(text) / 4)
	value, err := decode(text)
	if err != nil {
		return nil, fmt.Errorf("g.v.%s cannot be read back: %w", name, err)
	}
	v.keep(name, value)
	return value, nil
}

func (v *variables) SetField(name string, value starlark.Value) error {
	if _, declared := v.call.rules.vars[name]; !declared {
		return undeclared(name)
	}
	// Checking now puts the blame on the right line; a list changed later is caught by store.
	text, err := v.call.rules.encode(name, value, func() int { return int(v.call.thread.CallFrame(0).Pos.Line) })
	v.call.charge(len(text) / 4)
	v.keep(name, value)
	v.call.turn.ShowVar(name, text)
	return err
}

// showLists lets the HUD follow the lists, sets and dicts in it, which change without being set.
// Only a move that is shown does this, so it is charged no steps, and passes over large values.
func (v *variables) showLists() {
	const mostValues = 64
	if !v.call.turn.Recording() {
		return
	}
	for _, item := range v.call.rules.hud {
		switch value := v.live[item.name].(type) {
		case *starlark.List, *starlark.Set, *starlark.Dict:
			if room := mostValues; starlark.Len(value) <= room && checkStorable(value, deepestList, &room) == nil {
				v.call.turn.ShowVar(item.name, value.String())
			}
		}
	}
}

func undeclared(name string) error {
	return hinted("g.v."+name+" is not declared", fmt.Sprintf(`Give it a starting value: game(..., vars={"%s": 0}).`, name))
}

func (v *variables) keep(name string, value starlark.Value) {
	if v.live == nil {
		v.live = starlark.StringDict{}
	}
	v.live[name] = value
}

// store writes the live copies back to the state, after the hook that begins at line.
func (v *variables) store(line int) error {
	for _, name := range v.live.Keys() {
		text, err := v.call.rules.encode(name, v.live[name], func() int { return line })
		if err != nil {
			return err
		}
		v.call.turn.SetVar(name, text)
	}
	return nil
}

// display returns a value as text and, if it is one or a few tiles, as those.
// In a list, numbers and names stand for tiles; alone, they are a count or a word.
func display(v starlark.Value) (string, []match.Tile) {
	const mostShown = 6
	items, err := itemsOf(v)
	if err != nil {
		items = []starlark.Value{v}
	}
	_, isList := v.(*starlark.List)
	var words []string
	var tiles []match.Tile
	for _, item := range items[:min(len(items), mostShown)] {
		_, isTile := item.(tile)
		switch t, err := asTile(item); {
		case item == starlark.None:
			words = append(words, "-")
		case err == nil && (isTile || isList):
			if words = append(words, t.String()); t.IsPiece() {
				tiles = append(tiles, t)
			}
		default:
			words = append(words, textOf(item))
		}
	}
	return clip(strings.Join(words, " "), 24), tiles
}
