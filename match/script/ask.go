package script

import (
	"errors"
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/starlarkstruct"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/internal/engine"
)

func (c *call) need(a arguments) (starlark.Value, error) {
	switch {
	case a.are(1):
		return c.require(a.args[0], starlark.None)
	case a.are(2):
		return c.require(a.args[0], a.args[1])
	}
	var condition, why starlark.Value = nil, starlark.None
	if err := a.unpack("condition", &condition, "why?", &why); err != nil {
		return nil, err
	}
	return c.require(condition, why)
}

func (c *call) require(condition, why starlark.Value) (starlark.Value, error) {
	switch {
	case bool(condition.Truth()) && c.hurried && c.rules.lastNeeds.reached(&c.thread):
		return nil, c.decide(nil)
	case bool(condition.Truth()):
		return condition, nil
	case c.allowed:
		return nil, hinted("g.need cannot reject a move after g.allow", "Call g.allow() after the last g.need.")
	case why == starlark.None || why == starlark.String(""):
		return nil, c.decide(match.ErrIllegal)
	}
	return nil, c.decide(&match.Refusal{Why: clip(textOf(why), 200)})
}

func (c *call) allow(a arguments) (starlark.Value, error) {
	err := a.unpack()
	if c.allowed = true; err == nil && engine.Probing(c.turn) {
		err = c.decide(nil)
	}
	return nil, err
}

func (c *call) cells(a arguments) (starlark.Value, error) { return c.search(match.TileLayer, a) }

// search is cells(t) on any layer.
func (c *call) search(layer string, a arguments) (starlark.Value, error) {
	var wanted tilesArg
	if err := a.unpack("t?", &wanted); err != nil {
		return nil, err
	}
	c.charge(c.turn.Size().Area() * max(len(wanted), 1))
	if a.are(0) {
		return posList(slices.AppendSeq(make([]grid.Point, 0, c.turn.Size().Area()), c.turn.Size().Points())), nil
	}
	if len(wanted) == 1 {
		return posList(c.turn.FindOn(layer, wanted[0])), nil
	}
	cells := make([]grid.Point, 0, 64)
	for _, t := range wanted {
		found := c.turn.FindOn(layer, t)
		cells = append(cells, found...)
	}
	slices.SortFunc(cells, grid.Point.Compare)
	return posList(slices.Compact(cells)), nil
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
	const usual = 3
	if a.are(0) || a.are(1) && a.args[0] == starlark.MakeInt(usual) {
		return c.matchList(usual, false), nil
	}
	n, diagonal := usual, false
	if err := a.unpack("n?", &n, "diagonal?", &diagonal); err != nil {
		return nil, err
	}
	if n < 2 {
		return nil, errors.New("matches: a line is at least 2 long")
	}
	return c.matchList(n, diagonal), nil
}

func (c *call) matchList(n int, diagonal bool) starlark.Value {
	c.chargeBoard()
	find := c.turn.Matches
	if diagonal {
		c.chargeBoard()
		find = c.turn.MatchesWithDiagonals
	}
	type name = starlark.String
	return listOf(find(n), func(m match.Match) starlark.Value {
		return starlarkstruct.FromKeywords(name("match"), []starlark.Tuple{ // in order, which saves sorting them
			{name("at"), posValue(m.At)}, {name("cells"), c.cellList(m.Cells)}, {name("cross"), starlark.Bool(m.Cross)},
			{name("kind"), tile(m.Tile).kind()}, {name("longest"), starlark.MakeInt(m.Longest)}, {name("value"), starlark.MakeInt(m.Tile.Value)},
		})
	})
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
