package script

import (
	"errors"

	"go.starlark.net/starlark"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

func (c *call) fall(a arguments) (starlark.Value, error) {
	var refill choiceArg
	var sources, fixed cellsArg
	if err := a.unpack("refill", &refill, "sources??", &sources, "fixed??", &fixed); err != nil {
		return nil, err
	}
	c.charge(c.turn.Size().Area() + len(refill) + len(sources) + len(fixed))
	deal := func(grid.Point) match.Tile { return refill.pick(c.turn.Rand()) }
	return starlark.Bool(c.turn.Fall(match.Falling{Deal: deal, Sources: sources, Fixed: fixed})), nil
}

func (c *call) reshuffle(a arguments) (starlark.Value, error) {
	var cells cellsArg
	n := 3
	if err := a.unpack("cells", &cells, "n?", &n); err != nil {
		return nil, err
	}
	if n < 2 {
		return nil, errors.New("reshuffle: a line is at least 2 long")
	}
	c.charge(c.turn.Size().Area() + 8*len(cells))
	return starlark.Bool(c.turn.Reshuffle(cells, n)), nil
}
