package script

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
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
	if n, err := strconv.Atoi(text); err == nil {
		return starlark.MakeInt(n), nil
	}
	expr, err := parseValue(text)
	if err != nil {
		return nil, err
	}
	// The text may come from a stranger's record, and one call could print, or run for hours.
	if !isData(expr) {
		return nil, errors.New("it is not a plain value")
	}
	return starlark.EvalExprOptions(dialect, new(starlark.Thread), expr, predeclared)
}

// parseValue parses an encoded value. Starlark writes half a character with an escape
// that it reads only in bytes, so such a value's strings are read as those.
func parseValue(text string) (syntax.Expr, error) {
	if !hasHalfCharacter(text) {
		return dialect.ParseExpr("variable", text, 0)
	}
	expr, err := dialect.ParseExpr("variable", stringLiteral.ReplaceAllString(text, "b$0"), 0)
	if err != nil || !isData(expr) {
		return expr, err
	}
	syntax.Walk(expr, func(n syntax.Node) bool {
		if literal, ok := n.(*syntax.Literal); ok && literal.Token == syntax.BYTES {
			literal.Token = syntax.STRING
		}
		return true
	})
	return expr, nil
}

// isData reports whether e is of a form that [Rules.encode] writes, and so takes time in
// proportion to its length.
func isData(e syntax.Expr) bool {
	all := func(parts ...syntax.Expr) bool {
		return !slices.ContainsFunc(parts, func(part syntax.Expr) bool { return !isData(part) })
	}
	switch e := e.(type) {
	case *syntax.Literal:
		return true
	case *syntax.Ident:
		return isOneOf(e, "None", "True", "False", "EMPTY", "WALL", "UP", "DOWN", "LEFT", "RIGHT")
	case *syntax.CallExpr:
		return isOneOf(e.Fn, "pos", "tile", "set") && all(e.Args...)
	case *syntax.BinaryExpr:
		return e.Op == syntax.EQ && isData(e.Y) // an argument by name
	case *syntax.UnaryExpr:
		return e.Op == syntax.MINUS && isData(e.X)
	case *syntax.ParenExpr:
		return isData(e.X)
	case *syntax.ListExpr:
		return all(e.List...)
	case *syntax.TupleExpr:
		return all(e.List...)
	case *syntax.DictExpr:
		return all(e.List...)
	case *syntax.DictEntry:
		return all(e.Key, e.Value)
	}
	return false
}

func isOneOf(e syntax.Expr, names ...string) bool {
	name, ok := e.(*syntax.Ident)
	return ok && slices.Contains(names, name.Name)
}
