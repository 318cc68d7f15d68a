package script

import (
	"errors"

	"go.starlark.net/starlark"
	"go.starlark.net/starlarkstruct"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

func (c *call) need(a arguments) (starlark.Value, error) {
	var given struct{ condition, why starlark.Value } // one allocation, as bots call this the most
	if err := a.unpack("condition", &given.condition, "why??", &given.why); err != nil {
		return nil, err
	}
	switch {
	case bool(given.condition.Truth()):
		return given.condition, nil
	case given.why == nil || given.why == starlark.String(""):
		return nil, match.ErrIllegal
	}
	return nil, &match.Refusal{Why: clip(textOf(given.why), 200)}
}

func (c *call) cells(a arguments) (starlark.Value, error) { return c.search(c.turn.At, a) }

// search is cells(t) on any layer.
func (c *call) search(layer func(grid.Point) match.Tile, a arguments) (starlark.Value, error) {
	var wanted tile
	if err := a.unpack("t?", &wanted); err != nil {
		return nil, err
	}
	c.chargeBoard()
	all, want := len(a.args)+len(a.kwargs) == 0, match.Tile(wanted)
	var cells []starlark.Value
	for p := range c.turn.Size().Points() {
		if t := layer(p); all || t == want || t.Matches(want) {
			cells = append(cells, pos(p))
		}
	}
	return starlark.NewList(cells), nil
}

func (c *call) near(a arguments) (starlark.Value, error) {
	var p pos
	var diagonal bool
	err := a.unpack("p", &p, "diagonal?", &diagonal)
	return posList(c.turn.Size().Near(grid.Point(p), diagonal)), err
}

func (c *call) line(a arguments) (starlark.Value, error) {
	var p pos
	var d dirArg
	if err := a.unpack("p", &p, "d", &d); err != nil {
		return nil, err
	}
	line := c.turn.Size().Line(grid.Point(p), d.Dir)
	if !c.turn.Size().Contains(line.Start) {
		line.Len = 0
	}
	return c.cellList(line.Points()), nil
}

func (c *call) edge(a arguments) (starlark.Value, error) {
	var d dirArg
	err := a.unpack("d", &d)
	return c.cellList(c.turn.Size().Edge(d.Dir).Points()), err
}

// cellList is [posList], paid for.
func (c *call) cellList(cells []grid.Point) starlark.Value {
	c.charge(len(cells))
	return posList(cells)
}

func (c *call) group(a arguments) (starlark.Value, error) {
	var p pos
	err := a.unpack("p", &p)
	return c.cellList(c.turn.Group(grid.Point(p))), err
}

func (c *call) groups(a arguments) (starlark.Value, error) {
	n := 2
	err := a.unpack("n?", &n)
	c.chargeBoard()
	return listOf(c.turn.Groups(n), c.cellList), err
}

func (c *call) matches(a arguments) (starlark.Value, error) {
	n, diagonal := 3, false
	if err := a.unpack("n?", &n, "diagonal?", &diagonal); err != nil {
		return nil, err
	}
	if n < 2 {
		return nil, errors.New("matches: a line is at least 2 long")
	}
	c.chargeBoard()
	find := c.turn.Matches
	if diagonal {
		c.chargeBoard()
		find = c.turn.MatchesWithDiagonals
	}
	return listOf(find(n), func(m match.Match) starlark.Value {
		return starlarkstruct.FromStringDict(starlark.String("match"), starlark.StringDict{
			"cells": c.cellList(m.Cells), "kind": tile(m.Tile).kind(), "value": starlark.MakeInt(m.Tile.Value),
			"longest": starlark.MakeInt(m.Longest), "cross": starlark.Bool(m.Cross), "at": pos(m.At),
		})
	}), nil
}

func (c *call) listArg(a arguments) ([]starlark.Value, error) {
	var list starlark.Value
	if err := a.unpack("list", &list); err != nil {
		return nil, err
	}
	items, err := itemsOf(list)
	c.charge(len(items))
	return items, err
}

func (c *call) pick(a arguments) (starlark.Value, error) {
	items, err := c.listArg(a)
	if err != nil {
		return nil, err
	}
	if len(items) == 0 {
		return nil, hinted("pick: the list is empty", "Check it first: if cells: ...")
	}
	return items[c.turn.Rand().IntN(len(items))], nil
}

func (c *call) shuffled(a arguments) (starlark.Value, error) {
	items, err := c.listArg(a)
	match.Shuffle(c.turn.Rand(), items)
	return starlark.NewList(items), err
}
