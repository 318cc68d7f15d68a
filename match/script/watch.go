package script

import (
	"slices"

	"go.starlark.net/starlark"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/internal/engine"
	"github.com/puzzles/puzzles/match/internal/query"
)

// watch returns the arguments of a hook, whose first is g. If the turn has a
// [engine.Watcher], that becomes a g which tells it of every query.
func (c *call) watch(args ...starlark.Value) starlark.Tuple {
	if note := engine.Watcher(c.turn); note != nil {
		args[0] = &watchedGame{watchedLayer{args[0].(layerValue), &watcher{note, c.rules.counted}, match.TileLayer}}
	}
	return args
}

// A watcher wraps the values through which a script reaches the position.
type watcher struct {
	note    func(query.Query)
	counted countedCalls
}

// A layerValue is g, g.floor or what g.layer gives.
type layerValue interface {
	starlark.HasAttrs
	starlark.HasSetKey
}

// A watchedLayer notes the cells that are read, written and searched for.
type watchedLayer struct {
	layerValue
	*watcher
	name string
}

func (l watchedLayer) Get(key starlark.Value) (starlark.Value, bool, error) {
	l.noteCell(key)
	return l.layerValue.Get(key)
}

func (l watchedLayer) SetKey(key, v starlark.Value) error {
	l.noteCell(key)
	return l.layerValue.SetKey(key, v)
}

func (l watchedLayer) noteCell(key starlark.Value) {
	if p, ok := asPoint(key); ok {
		l.noteCells(p)
	}
}

func (l watchedLayer) noteCells(cells ...grid.Point) {
	for _, p := range cells {
		l.note(query.Query{Kind: query.Cell, Name: l.name, At: p})
	}
}

func (l watchedLayer) Attr(name string) (starlark.Value, error) {
	v, err := l.layerValue.Attr(name)
	if name == "cells" {
		return beforeCall(v, l.noteSearch), err
	}
	l.note(query.Query{Kind: query.Any})
	return v, err
}

// noteSearch notes a call of cells. Without an argument, that gives the same in every position.
func (l watchedLayer) noteSearch(thread *starlark.Thread, args starlark.Tuple) {
	var wanted tilesArg
	if len(args) == 0 || wanted.Unpack(args[0]) != nil {
		return
	}
	kind := query.Cells
	if len(wanted) == 1 && l.counted.has(thread.CallFrame(1).Pos) {
		kind = query.Count
	}
	for _, t := range wanted {
		l.note(query.Query{Kind: kind, Name: l.name, Tile: t})
	}
}

// A watchedGame is g. What it does not know to read less counts as [query.Any].
type watchedGame struct{ watchedLayer }

func (g *watchedGame) Attr(name string) (starlark.Value, error) {
	switch name {
	case "width", "height", "level", "options", "near", "line", "edge", "need", "allow",
		"beep", "sound", "effect", "say", "tell", "pause", "win", "lose": // a search goes no further than a win or a loss
		return g.layerValue.Attr(name)
	case "score":
		g.note(query.Query{Kind: query.Score})
		return g.layerValue.Attr(name)
	case "move", "swap", "rotate", "merge", "clear":
		v, err := g.layerValue.Attr(name)
		return beforeCall(v, g.noteArguments), err
	case "v":
		v, err := g.layerValue.Attr(name)
		return watchedVars{v.(starlark.HasSetField), g.watcher}, err
	case "floor":
		v, err := g.layerValue.Attr(name)
		return watchedLayer{v.(layerValue), g.watcher, match.FloorLayer}, err
	case "layer":
		v, err := g.layerValue.Attr(name)
		return g.watchingResult(v.(starlark.Callable)), err
	}
	return g.watchedLayer.Attr(name)
}

func (g *watchedGame) SetField(name string, v starlark.Value) error {
	if name == "score" {
		g.note(query.Query{Kind: query.Score})
	} else {
		g.note(query.Query{Kind: query.Any})
	}
	return g.layerValue.(starlark.HasSetField).SetField(name, v)
}

func (g *watchedGame) Has(key starlark.Value) (bool, error) {
	return g.layerValue.(starlark.Container).Has(key)
}

// noteArguments notes a call of a method that touches only the cells that it is given.
func (g *watchedGame) noteArguments(_ *starlark.Thread, args starlark.Tuple) {
	for _, arg := range args {
		var cells cellsArg
		if _, callback := arg.(starlark.Callable); callback { // which is given a g that is not watched
			g.note(query.Query{Kind: query.Any})
		} else if cells.Unpack(arg) == nil {
			g.noteCells(cells...)
		}
	}
}

// watchingResult wraps g.layer.
func (w *watcher) watchingResult(fn starlark.Callable) starlark.Value {
	return starlark.NewBuiltin(fn.Name(), func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
		v, err := fn.CallInternal(thread, args, kwargs)
		if err != nil {
			return nil, err
		}
		name, _ := starlark.AsString(allArguments(args, kwargs)[0])
		return watchedLayer{v.(layerValue), w, name}, nil
	})
}

// watchedVars is g.v.
type watchedVars struct {
	starlark.HasSetField
	*watcher
}

func (v watchedVars) Attr(name string) (starlark.Value, error) {
	v.note(query.Query{Kind: query.Var, Name: name})
	return v.HasSetField.Attr(name)
}

func (v watchedVars) SetField(name string, value starlark.Value) error {
	v.note(query.Query{Kind: query.Var, Name: name})
	return v.HasSetField.SetField(name, value)
}

// beforeCall returns a method that first shows all its arguments to note.
func beforeCall(method starlark.Value, note func(*starlark.Thread, starlark.Tuple)) starlark.Value {
	fn := method.(starlark.Callable)
	return starlark.NewBuiltin(fn.Name(), func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
		note(thread, allArguments(args, kwargs))
		return fn.CallInternal(thread, args, kwargs) // starlark.Call would count as one level deeper
	})
}

func allArguments(args starlark.Tuple, kwargs []starlark.Tuple) starlark.Tuple {
	args = slices.Clip(args)
	for _, pair := range kwargs {
		args = append(args, pair[1])
	}
	return args
}
