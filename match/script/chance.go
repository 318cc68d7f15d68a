package script

import (
	"go.starlark.net/starlark"

	"github.com/puzzles/puzzles/match"
)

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
