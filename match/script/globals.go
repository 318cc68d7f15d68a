package script

import (
	"errors"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

// predeclared are the names that a script has beyond Starlark's own.
var predeclared = starlark.StringDict{
	"game":   starlark.NewBuiltin("game", declareGame),
	"level":  starlark.NewBuiltin("level", makeLevel),
	"bar":    starlark.NewBuiltin("bar", makeBar),
	"goals":  starlark.NewBuiltin("goals", makeGoals),
	"maps":   starlark.NewBuiltin("maps", makeMaps),
	"pos":    starlark.NewBuiltin("pos", makePos),
	"tile":   starlark.NewBuiltin("tile", makeTile),
	"piece":  starlark.NewBuiltin("piece", makePiece),
	"turned": starlark.NewBuiltin("turned", turnPiece),
	"sum":    starlark.NewBuiltin("sum", sum),
	"pow":    starlark.NewBuiltin("pow", pow),
	"EMPTY":  tile(match.Empty),
	"WALL":   tile(match.Wall),
	"LEFT":   directionOf(grid.Left),
	"RIGHT":  directionOf(grid.Right),
	"UP":     directionOf(grid.Up),
	"DOWN":   directionOf(grid.Down),
	"DIRS":   frozen(starlark.NewList([]starlark.Value{directionOf(grid.Up), directionOf(grid.Down), directionOf(grid.Left), directionOf(grid.Right)})),

	"str":   writer(starlark.Universe["str"]),
	"repr":  writer(starlark.Universe["repr"]),
	"print": writer(starlark.Universe["print"]),
	"fail":  writer(starlark.Universe["fail"]),

	"sorted": ordering(starlark.Universe["sorted"]),
	"min":    ordering(starlark.Universe["min"]),
	"max":    ordering(starlark.Universe["max"]),

	formatName: starlark.NewBuiltin("%", checkFormat),
	keyName:    starlark.NewBuiltin("[]", checkKey),
	loopName:   starlark.NewBuiltin("while", checkLoop),
	factorName: starlark.NewBuiltin("*", checkFactor),
	plainName:  starlark.NewBuiltin("compare", wrapOperand),
	looseName:  starlark.NewBuiltin("compare", wrapContainer),
	orderName:  starlark.NewBuiltin("compare", wrapOrdered),
	searchName: starlark.NewBuiltin("compare", checkSearch),
}

func frozen(v starlark.Value) starlark.Value {
	v.Freeze()
	return v
}

func makePos(_ *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	var x, y int32
	err := starlark.UnpackArgs(b.Name(), args, kwargs, "x", &x, "y", &y)
	return posValue(grid.Pt(int(x), int(y))), err
}

func sum(thread *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	var list, total starlark.Value = nil, starlark.MakeInt(0)
	if err := starlark.UnpackArgs(b.Name(), args, kwargs, "list", &list, "start?", &total); err != nil {
		return nil, err
	}
	items, err := itemsOf(list)
	callOf(thread).charge(len(items))
	for i := 0; err == nil && i < len(items); i++ {
		item := items[i]
		if truth, ok := item.(starlark.Bool); ok { // as in Python, so that sum counts
			item = starlark.MakeInt(map[starlark.Bool]int{true: 1}[truth])
		}
		total, err = starlark.Binary(syntax.PLUS, total, item)
	}
	return total, err
}

func pow(thread *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	var base int64
	var exponent int
	if err := starlark.UnpackArgs(b.Name(), args, kwargs, "base", &base, "exponent", &exponent); err != nil {
		return nil, err
	}
	if exponent < 0 || exponent > 512 {
		return nil, errors.New("pow: the exponent must be from 0 to 512")
	}
	callOf(thread).charge(exponent)
	result := starlark.MakeInt(1)
	for range exponent {
		result = result.Mul(starlark.MakeInt64(base))
	}
	return result, nil
}
