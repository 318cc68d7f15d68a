package script

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/puzzles/puzzles/match"
)

// variables is g.v. The state holds each variable as the script that makes its
// value, so that it can be compared and saved; a hook works on live copies.
type variables struct {
	opaque
	call *call
	live starlark.StringDict
}

func (v *variables) AttrNames() []string { return slices.Sorted(maps.Keys(v.call.rules.vars)) }

func (v *variables) Attr(name string) (starlark.Value, error) {
	if value, ok := v.live[name]; ok {
		return value, nil
	}
	text, declared := v.call.rules.vars[name]
	if !declared {
		return nil, undeclared(name)
	}
	if kept := v.call.turn.Var(name); kept != "" {
		text = kept
	}
	v.call.charge(len(text) / 4)
	value, err := decode(text)
	if err != nil {
		return nil, fmt.Errorf("g.v.%s cannot be read back: %w", name, err)
	}
	v.keep(name, value)
	return value, nil
}

func (v *variables) SetField(name string, value starlark.Value) error {
	if _, declared := v.call.rules.vars[name]; !declared {
		return undeclared(name)
	}
	// Checking now puts the blame on the right line; a list changed later is caught by store.
	text, err := encode(name, value)
	v.call.charge(len(text) / 4)
	v.keep(name, value)
	return err
}

func undeclared(name string) error {
	return hinted("g.v."+name+" is not declared", fmt.Sprintf(`Give it a starting value: game(..., vars={"%s": 0}).`, name))
}

func (v *variables) keep(name string, value starlark.Value) {
	if v.live == nil {
		v.live = starlark.StringDict{}
	}
	v.live[name] = value
}

// store writes the live copies back to the state.
func (v *variables) store() error {
	for _, name := range v.live.Keys() {
		text, err := encode(name, v.live[name])
		if err != nil {
			return err
		}
		v.call.turn.SetVar(name, text)
	}
	return nil
}

// The limits of one variable.
const (
	mostValues  = 20_000 // counting a string as one for every eight bytes
	deepestList = 20
)

func encode(name string, v starlark.Value) (string, error) {
	room := mostValues
	if err := checkStorable(v, deepestList, &room); err != nil {
		return "", hinted(fmt.Sprintf("g.v.%s %v", name, err), "Variables hold numbers, strings, tiles, positions, and lists, sets and dicts of them.")
	}
	return v.String(), nil
}

func checkStorable(v starlark.Value, depth int, room *int) error {
	var parts []starlark.Value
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
	case *starlark.Dict:
		for _, pair := range v.Items() {
			parts = append(parts, pair...)
		}
	case *starlark.List, starlark.Tuple, *starlark.Set:
		parts = slices.Collect(starlark.Elements(v.(starlark.Iterable)))
	default:
		return fmt.Errorf("cannot hold a %s", v.Type())
	}
	if *room < 0 || depth == 0 {
		return errors.New("has grown past the limit of 20,000 values, nested 20 deep")
	}
	for _, part := range parts {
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
	expr, err := dialect.ParseExpr("variable", text, 0)
	if err != nil {
		return nil, err
	}
	// The text may come from a stranger's record, and one call could print, or run for hours.
	if !isData(expr) {
		return nil, errors.New("it is not a plain value")
	}
	return starlark.EvalExprOptions(dialect, new(starlark.Thread), expr, predeclared)
}

// isData reports whether e is of a form that [encode] writes, and so takes time in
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

// Report implements [match.Reporter] with the variables named in hud.
func (r *Rules) Report(t *match.Turn) []match.Stat {
	c := r.newCall(t)
	stats := make([]match.Stat, len(r.hud))
	for i, name := range r.hud {
		label := []rune(strings.ReplaceAll(name, "_", " "))
		label[0] = unicode.ToUpper(label[0])
		stats[i] = match.Stat{Label: string(label), Value: "?"}
		if value, err := c.vars.Attr(name); err == nil {
			stats[i].Value, stats[i].Tiles = display(value)
		}
	}
	return stats
}

// display returns a value as text and, if it is one or a few tiles, as those.
// In a list, numbers and names stand for tiles; alone, they are a count or a word.
func display(v starlark.Value) (string, []match.Tile) {
	const mostShown = 6
	items, err := itemsOf(v)
	if err != nil {
		items = []starlark.Value{v}
	}
	_, isList := v.(*starlark.List)
	var words []string
	var tiles []match.Tile
	for _, item := range items[:min(len(items), mostShown)] {
		_, isTile := item.(tile)
		switch t, err := asTile(item); {
		case item == starlark.None:
			words = append(words, "-")
		case err == nil && (isTile || isList):
			if words = append(words, t.String()); t.IsPiece() {
				tiles = append(tiles, t)
			}
		default:
			words = append(words, textOf(item))
		}
	}
	return clip(strings.Join(words, " "), 24), tiles
}
