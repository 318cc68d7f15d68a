package script

import (
	"fmt"
	"maps"
	"slices"

	"go.starlark.net/starlark"

	"github.com/puzzles/puzzles/match/internal/engine"
)

// variables is g.v. The state holds each variable as the script that makes its
// value, so that it can be compared and saved; a hook works on live copies.
type variables struct {
	opaque
	call  *call
	live  []variable // those that the hook has used, by name
	cache valueCache
}

type variable struct {
	name  string
	value starlark.Value
	// While value is the same as original, text stands for it. Original is nil if no text is known.
	original starlark.Value
	text     string
}

func (v *variables) AttrNames() []string { return slices.Sorted(maps.Keys(v.call.rules.vars)) }

// find returns the place that a name has in live, or would have.
func (v *variables) find(name string) (i int, found bool) {
	for i < len(v.live) && v.live[i].name < name {
		i++
	}
	return i, i < len(v.live) && v.live[i].name == name
}

func (v *variables) Attr(name string) (starlark.Value, error) {
	if i, ok := v.find(name); ok {
		return v.live[i].value, nil
	}
	text, declared := v.call.rules.vars[name]
	if !declared {
		return nil, v.call.rules.undeclared(name)
	}
	if kept := v.call.turn.Var(name); kept != "" {
		text = kept
	}
	v.call.charge(len(text) / 4)
	value, original, err := v.cache.decode(text)
	if err != nil {
		return nil, fmt.Errorf("g.v.%s cannot be read back: %w", name, err)
	}
	v.keep(variable{name, value, original, text})
	return value, nil
}

func (v *variables) SetField(name string, value starlark.Value) error {
	if _, declared := v.call.rules.vars[name]; !declared {
		return v.call.rules.undeclared(name)
	}
	// Checking now puts the blame on the right line; a list changed later is caught by store.
	text, err := v.call.rules.encode(name, value, func() int { return int(v.call.thread.CallFrame(0).Pos.Line) })
	v.call.charge(len(text) / 4)
	set := variable{name: name, value: value, text: text}
	if err == nil && !isContainer(value) {
		set.original = value
	}
	v.keep(set)
	engine.ShowVar(v.call.turn, name, text)
	return err
}

// showLists lets the HUD follow the lists, sets and dicts in it, which change without being set.
// Only a move that is shown does this, so it is charged no steps, and passes over large values.
func (v *variables) showLists() { v.showContainers(false) }

// showGoals comes before each change, so that goals count down with the change that earned it, and not with the next.
func (v *variables) showGoals() { v.showContainers(true) }

func (v *variables) showContainers(onlyGoals bool) {
	const mostValues = 64
	if !v.call.turn.Recording() {
		return
	}
	for _, item := range v.call.rules.hud {
		i, ok := v.find(item.name)
		if !ok || onlyGoals && !item.goals {
			continue
		}
		switch value := v.live[i].value.(type) {
		case *starlark.List, *starlark.Set, *starlark.Dict:
			if room := mostValues; starlark.Len(value) <= room && checkStorable(value, deepestList, &room) == nil {
				engine.ShowVar(v.call.turn, item.name, value.String())
			}
		}
	}
}

func (v *variables) keep(used variable) {
	if i, ok := v.find(used.name); ok {
		v.live[i] = used
	} else {
		v.live = slices.Insert(v.live, i, used)
	}
}

// store writes the live copies back to the state, after a hook.
func (v *variables) store(h hook) (err error) {
	for _, used := range v.live {
		if used.original == nil || !unchanged(used.value, used.original) {
			if used.text, err = v.call.rules.encode(used.name, used.value, func() int { return v.call.rules.hookLine(h) }); err != nil {
				return err
			}
		}
		v.call.turn.SetVar(used.name, used.text)
	}
	return nil
}

func (r *Rules) undeclared(name string) error {
	return hinted("g.v."+name+" is not declared"+didYouMean(name, slices.Sorted(maps.Keys(r.vars))),
		fmt.Sprintf(`Give it a starting value: game(..., vars={"%s": 0}).`, name))
}
