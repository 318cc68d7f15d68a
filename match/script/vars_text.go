package script

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"regexp"
	"slices"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// The limits of one variable.
const (
	mostValues  = 20_000 // counting a string as one for every eight bytes
	deepestList = 20
)

// encode returns the text of a variable. Line gives the place of a warning.
func (r *Rules) encode(name string, v starlark.Value, line func() int) (string, error) {
	room := mostValues
	if err := checkStorable(v, deepestList, &room); err != nil {
		return "", hinted(fmt.Sprintf("g.v.%s %v", name, err), "Variables hold numbers, strings, tiles, positions, and lists, sets and dicts of them.")
	}
	text := v.String()
	if hasHalfCharacter(text) {
		r.warnings.addOnce(r.errorAt(line(), "g.v."+name+" holds half a character",
			`Indexes, slices and .elems() count bytes. For whole characters, use list(text.codepoints()).`))
	}
	return text, nil
}

var (
	strayByte     = regexp.MustCompile(`(^|[^\\])(\\\\)*\\x[89a-f]`)
	stringLiteral = regexp.MustCompile(`"(\\.|[^"\\])*"`)
)

// hasHalfCharacter reports whether an encoded value has a string that is not UTF-8.
func hasHalfCharacter(text string) bool {
	return strings.Contains(text, `\x`) && strayByte.MatchString(text)
}

func checkStorable(v starlark.Value, depth int, room *int) error {
	*room--
	switch v := v.(type) {
	case starlark.NoneType, starlark.Bool, tile, pos, direction:
	case starlark.Int:
		if _, ok := v.Int64(); !ok {
			*room -= v.BigInt().BitLen() / 16
		}
	case starlark.Float:
		if math.IsInf(float64(v), 0) || math.IsNaN(float64(v)) {
			return fmt.Errorf("cannot hold %v", v)
		}
	case starlark.String:
		*room -= len(v) / 8
	case *starlark.Dict, *starlark.List, starlark.Tuple, *starlark.Set:
	default:
		return fmt.Errorf("cannot hold a %s", v.Type())
	}
	if *room < 0 || depth == 0 {
		return errors.New("has grown past the limit of 20,000 values, nested 20 deep")
	}
	for _, part := range partsOf(v) {
		if err := checkStorable(part, depth-1, room); err != nil {
			return err
		}
	}
	return nil
}

func decode(text string) (starlark.Value, error) {
	expr, err := parseValue(text)
	if err != nil {
		return nil, err
	}
	return valueOf(expr)
}

// parseValue parses an encoded value. Starlark writes half a character with an escape
// that it reads only in bytes, so such a value's strings are read as those.
func parseValue(text string) (syntax.Expr, error) {
	if hasHalfCharacter(text) {
		text = stringLiteral.ReplaceAllString(text, "b$0")
	}
	return dialect.ParseExpr("variable", text, 0)
}

var errNotPlain = errors.New("it is not a plain value")

// valueOf evaluates the forms that [Rules.encode] writes, and no others: the text may come
// from a stranger's record, and one call could print, or run for hours.
func valueOf(e syntax.Expr) (starlark.Value, error) {
	switch e := e.(type) {
	case *syntax.Literal:
		return literalValue(e), nil
	case *syntax.Ident:
		return named(e, "None", "True", "False", "EMPTY", "WALL", "UP", "DOWN", "LEFT", "RIGHT")
	case *syntax.CallExpr:
		return callValue(e)
	case *syntax.ParenExpr:
		return valueOf(e.X)
	case *syntax.TupleExpr:
		return valuesOf(e.List...)
	case *syntax.ListExpr:
		items, err := valuesOf(e.List...)
		return starlark.NewList(items), err
	case *syntax.DictExpr:
		return dictValue(e)
	case *syntax.UnaryExpr:
		if x, err := valueOf(e.X); err == nil && e.Op == syntax.MINUS {
			return starlark.Unary(e.Op, x)
		}
	}
	return nil, errNotPlain
}

func valuesOf(list ...syntax.Expr) (values starlark.Tuple, err error) {
	values = make(starlark.Tuple, len(list))
	for i := 0; i < len(list) && err == nil; i++ {
		values[i], err = valueOf(list[i])
	}
	return values, err
}

func literalValue(e *syntax.Literal) starlark.Value {
	switch v := e.Value.(type) {
	case int64:
		return starlark.MakeInt64(v)
	case *big.Int:
		return starlark.MakeBigInt(v)
	case float64:
		return starlark.Float(v)
	}
	return starlark.String(e.Value.(string))
}

// named returns the value of a built-in name, if it is one of those allowed.
func named(e syntax.Expr, allowed ...string) (starlark.Value, error) {
	name := identOf(e)
	if !slices.Contains(allowed, name) {
		return nil, errNotPlain
	}
	if v, ok := predeclared[name]; ok {
		return v, nil
	}
	return starlark.Universe[name], nil
}

func callValue(e *syntax.CallExpr) (starlark.Value, error) {
	fn, err := named(e.Fn, "pos", "tile", "set")
	if err != nil {
		return nil, err
	}
	var args starlark.Tuple
	var kwargs []starlark.Tuple
	for _, arg := range e.Args {
		name := ""
		if keyword, ok := arg.(*syntax.BinaryExpr); ok && keyword.Op == syntax.EQ {
			name, arg = identOf(keyword.X), keyword.Y
		}
		switch v, err := valueOf(arg); {
		case err != nil:
			return nil, err
		case name == "":
			args = append(args, v)
		default:
			kwargs = append(kwargs, starlark.Tuple{starlark.String(name), v})
		}
	}
	return fn.(*starlark.Builtin).CallInternal(nil, args, kwargs) // none of the three uses its thread
}

func dictValue(e *syntax.DictExpr) (starlark.Value, error) {
	dict := starlark.NewDict(len(e.List))
	for _, item := range e.List {
		entry := item.(*syntax.DictEntry)
		pair, err := valuesOf(entry.Key, entry.Value)
		if err == nil {
			err = dict.SetKey(pair[0], pair[1])
		}
		if err != nil {
			return nil, err
		}
	}
	return dict, nil
}
