package script

import (
	"fmt"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

// A pos is a cell or a direction, as a script sees it.
type pos grid.Point

// cellValues has every cell of the largest board as a value, which otherwise takes an allocation.
var cellValues = func() (values [match.MaxSide][match.MaxSide]starlark.Value) {
	for p := range largestBoard.Points() {
		values[p.Y][p.X] = pos(p)
	}
	return values
}()

var largestBoard = grid.Size{W: match.MaxSide, H: match.MaxSide}

func posValue(p grid.Point) starlark.Value {
	if largestBoard.Contains(p) {
		return cellValues[p.Y][p.X]
	}
	return pos(p)
}

func (p pos) String() string        { return fmt.Sprintf("pos(%d, %d)", p.X, p.Y) }
func (p pos) Type() string          { return "pos" }
func (p pos) Freeze()               {}
func (p pos) Truth() starlark.Bool  { return true }
func (p pos) Hash() (uint32, error) { return uint32(p.X*8191 + p.Y*127), nil }
func (p pos) AttrNames() []string   { return []string{"x", "y"} }

func (p pos) Attr(name string) (starlark.Value, error) {
	switch name {
	case "x":
		return starlark.MakeInt(p.X), nil
	case "y":
		return starlark.MakeInt(p.Y), nil
	}
	return nil, nil
}

// Cmp sorts positions into reading order.
func (p pos) Cmp(other starlark.Value, _ int) (int, error) {
	q, _ := asPoint(other)
	return grid.Point(p).Compare(q), nil
}

func (p pos) Unary(op syntax.Token) (starlark.Value, error) {
	if op == syntax.MINUS {
		return posValue(grid.Point(p).Mul(-1)), nil
	}
	return nil, nil
}

func (p pos) Binary(op syntax.Token, other starlark.Value, side starlark.Side) (starlark.Value, error) {
	if op == syntax.STAR {
		if k, err := starlark.AsInt32(other); err == nil {
			return posValue(grid.Point(p).Mul(k)), nil
		}
	}
	q, ok := asPoint(other)
	switch {
	case ok && op == syntax.PLUS:
		return posValue(grid.Point(p).Add(q)), nil
	case ok && op == syntax.MINUS && side == starlark.Left:
		return posValue(grid.Point(p).Sub(q)), nil
	case ok && op == syntax.MINUS:
		return posValue(q.Sub(grid.Point(p))), nil
	}
	return nil, nil
}

// A direction is a pos that prints by its name. To a script the two are one type,
// so RIGHT == pos(1, 0).
type direction struct {
	pos
	dir grid.Dir
}

func directionOf(d grid.Dir) direction { return direction{pos(d.Delta()), d} }

func (d direction) String() string { return strings.ToUpper(d.dir.String()) }

func (d direction) Unary(op syntax.Token) (starlark.Value, error) {
	if op == syntax.MINUS {
		return directionOf(d.dir.Opposite()), nil
	}
	return nil, nil
}

// asPoint accepts a pos, or a pair of numbers as in g[2, 3].
func asPoint(v starlark.Value) (grid.Point, bool) {
	switch v := v.(type) {
	case pos:
		return grid.Point(v), true
	case direction:
		return grid.Point(v.pos), true
	case starlark.Tuple:
		if len(v) == 2 {
			x, errX := starlark.AsInt32(v[0])
			y, errY := starlark.AsInt32(v[1])
			return grid.Pt(x, y), errX == nil && errY == nil
		}
	}
	return grid.Point{}, false
}

func posList(cells []grid.Point) *starlark.List {
	return listOf(cells, posValue)
}

// Unpack reads an argument that is one position.
func (p *pos) Unpack(v starlark.Value) error {
	point, ok := asPoint(v)
	if !ok {
		return hinted("got "+v.Type()+", want a position", "Make one with pos(x, y).")
	}
	*p = pos(point)
	return nil
}

// A dirArg is an argument that is one of the four directions.
type dirArg struct{ grid.Dir }

func (d *dirArg) Unpack(v starlark.Value) error {
	p, isPoint := asPoint(v)
	dir, ok := grid.Point{}.DirTo(p)
	if !isPoint || !ok {
		return hinted("got "+brief(v)+", want a direction", "The directions are LEFT, RIGHT, UP and DOWN, without quotes.")
	}
	d.Dir = dir
	return nil
}

// A cellsArg is an argument that is any number of positions, or just one. It is
// nil only if it was not given.
type cellsArg []grid.Point

func (cells *cellsArg) Unpack(v starlark.Value) error {
	if p, ok := asPoint(v); ok {
		*cells = cellsArg{p}
		return nil
	}
	items, err := itemsOf(v)
	if err != nil {
		return hinted("got "+v.Type()+", want a position or a list of them", "A match's positions are its .cells.")
	}
	*cells = make(cellsArg, len(items))
	for i, item := range items {
		if err := (*pos)(&(*cells)[i]).Unpack(item); err != nil {
			return hinted("got a list with a "+item.Type()+" in it, want positions", "To join lists of cells, write a + b, or [p for m in matches for p in m.cells].")
		}
	}
	return nil
}
