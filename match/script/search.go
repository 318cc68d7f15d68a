package script

import (
	"errors"
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/starlarkstruct"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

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
