package script

import (
	"fmt"
	"maps"
	"slices"

	"go.starlark.net/starlark"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

// A method is one of g's. It returns nil for None.
type method func(c *call, a arguments) (starlark.Value, error)

// methods is filled by init, since some of them call back into the script.
var methods map[string]method

func init() {
	methods = map[string]method{
		"cells": (*call).cells, "near": (*call).near, "line": (*call).line, "edge": (*call).edge,
		"group": (*call).group, "groups": (*call).groups, "matches": (*call).matches,
		"pick": (*call).pick, "shuffled": (*call).shuffled, "need": (*call).need, "allow": (*call).allow, "layer": (*call).layer,

		"slide": (*call).slide, "squeeze": (*call).squeeze, "move": (*call).move, "swap": (*call).swap,
		"rotate": (*call).rotate, "merge": (*call).merge, "clear": (*call).clear,
		"spawn": (*call).spawn, "fill": (*call).fill, "resize": (*call).resize,
		"draw": (*call).draw, "win": (*call).win, "lose": (*call).lose, "beep": (*call).beep, "sound": (*call).sound, "say": (*call).say,
		"tell": (*call).tell, "ask": (*call).ask, "pause": (*call).pause,
		"fall": (*call).fall, "reshuffle": (*call).reshuffle,
		"clues": (*call).clues, "effect": (*call).effect,
		"fits": (*call).fits, "put": (*call).put,
	}
}

// bind returns a method as a script can call it.
func (c *call) bind(name string, m method) *starlark.Builtin {
	return starlark.NewBuiltin(name, func(_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
		c.vars.showGoals()
		result, err := m(c, arguments{name, args, kwargs})
		if err == nil {
			err = c.check()
		}
		if result == nil {
			result = starlark.None
		}
		return result, err
	})
}

// chargeBoard counts a pass over the whole board.
func (c *call) chargeBoard() { c.charge(c.turn.Size().Area()) }

func (*call) AttrNames() []string { return fieldNames() }

// fieldNames returns all that g has.
func fieldNames() []string {
	return append(slices.Sorted(maps.Keys(methods)), "floor", "hand", "height", "level", "moves", "options", "player", "score", "tick", "v", "width")
}

func (c *call) Attr(name string) (starlark.Value, error) {
	switch name {
	case "width":
		return starlark.MakeInt(c.turn.Size().W), nil
	case "height":
		return starlark.MakeInt(c.turn.Size().H), nil
	case "moves":
		return starlark.MakeInt(c.turn.Moves()), nil
	case "level":
		return starlark.MakeInt(c.turn.Level()), nil
	case "player":
		return starlark.MakeInt(c.turn.Player()), nil
	case "score":
		return starlark.MakeInt(c.turn.Score()), nil
	case "tick":
		return c.tick(), nil
	case "hand":
		return c.hand()
	case "v":
		return &c.vars, nil
	case "floor":
		return c.floorValue(), nil
	case "options":
		return c.optionsValue(), nil
	}
	return c.methodValue(name), nil
}

func (c *call) SetField(name string, v starlark.Value) error {
	switch name {
	case "score":
		return c.setScore(v)
	case "player":
		return c.setPlayer(v)
	case "tick":
		return c.setTick(v)
	case "hand":
		return c.setHand(v)
	}
	return hinted(fmt.Sprintf("g.%s cannot be set", name), fmt.Sprintf(`For a value of your own, write game(vars={"%s": ...}) and use g.v.%[1]s.`, name))
}

// Get is g[p].
func (c *call) Get(key starlark.Value) (starlark.Value, bool, error) {
	return c.read(match.TileLayer, key)
}

// SetKey is g[p] = tile.
func (c *call) SetKey(key, v starlark.Value) error { return c.write(match.TileLayer, key, v) }

// Has is p in g.
func (c *call) Has(key starlark.Value) (bool, error) {
	var p pos
	err := p.Unpack(key)
	return c.turn.Size().Contains(grid.Point(p)), err
}

func (c *call) read(layer string, key starlark.Value) (starlark.Value, bool, error) {
	var p pos
	if err := p.Unpack(key); err != nil {
		return nil, false, err
	}
	return c.tileValue(c.turn.Layer(layer, grid.Point(p))), true, nil
}

func (c *call) write(layer string, key, v starlark.Value) error {
	var p pos
	if err := p.Unpack(key); err != nil {
		return err
	}
	t, err := asTile(v)
	if err != nil {
		return err
	}
	c.vars.showGoals()
	c.turn.SetLayer(layer, grid.Point(p), t)
	return c.check()
}
