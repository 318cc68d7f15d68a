package script

import (
	"errors"
	"fmt"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/puzzles/puzzles/match"
)

// A tile is a [match.Tile] as a script sees it.
type tile match.Tile

func (t tile) Type() string         { return "tile" }
func (t tile) Freeze()              {}
func (t tile) Truth() starlark.Bool { return match.Tile(t) != match.Empty }
func (t tile) AttrNames() []string  { return []string{"kind", "special", "value"} }

// String returns the script that makes the tile.
func (t tile) String() string {
	switch match.Tile(t) {
	case match.Empty:
		return "EMPTY"
	case match.Wall:
		return "WALL"
	}
	text := "tile(" + t.kind().String()
	if t.Special != "" {
		text += ", " + starlark.String(t.Special).String()
	}
	if t.Kind != "" && t.Value != 0 {
		text += fmt.Sprintf(", value=%d", t.Value)
	}
	return text + ")"
}

func (t tile) Hash() (uint32, error) {
	h, err := starlark.String(t.Kind).Hash()
	return h + 31*uint32(t.Value), err
}

// kind returns the name or number that tile() makes the tile from.
func (t tile) kind() starlark.Value {
	if match.Tile(t).IsNumber() {
		return starlark.MakeInt(t.Value)
	}
	return stringOrNone(t.Kind)
}

func stringOrNone(s string) starlark.Value {
	if s == "" {
		return starlark.None
	}
	return starlark.String(s)
}

func (t tile) Attr(name string) (starlark.Value, error) {
	switch name {
	case "kind":
		return t.kind(), nil
	case "value":
		return starlark.MakeInt(t.Value), nil
	case "special":
		return stringOrNone(t.Special), nil
	}
	return nil, nil
}

func (t tile) CompareSameType(op syntax.Token, other starlark.Value, _ int) (bool, error) {
	if op != syntax.EQL && op != syntax.NEQ {
		return false, fmt.Errorf("tile %s tile is not defined", op)
	}
	return (t == other.(tile)) == (op == syntax.EQL), nil
}

// plain returns the number, string or None that stands for a tile, if one does.
// A hand becomes a list, and any other value is returned as it is.
func plain(v starlark.Value) starlark.Value {
	if h, ok := v.(hand); ok {
		return h.list()
	}
	if t, ok := v.(tile); ok && t.Special == "" && (t.Kind == "" || t.Value == 0) {
		return t.kind()
	}
	return v
}

// asTile accepts a tile, a number, a name or None.
func asTile(v starlark.Value) (match.Tile, error) {
	switch v := v.(type) {
	case tile:
		return match.Tile(v), nil
	case starlark.NoneType:
		return match.Empty, nil
	case starlark.Int:
		if n, ok := v.Int64(); ok && n <= match.MaxValue && n >= -match.MaxValue {
			return match.Number(int(n)), nil
		}
		return match.Empty, fmt.Errorf("a tile's number is at most %d", match.MaxValue)
	case starlark.String:
		return match.ParseTile(string(v))
	}
	return match.Empty, hinted("got "+v.Type()+", want a tile", `A tile is a whole number, a name such as "red", None, or tile("red", "flame").`)
}

// Unpack reads an argument that is one tile.
func (t *tile) Unpack(v starlark.Value) error {
	read, err := asTile(v)
	*t = tile(read)
	return err
}

// makeTile is tile(kind, special=None, value=None).
func makeTile(_ *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	var t tile
	var special string
	var value starlark.Value
	if err := unpackArgs(b.Name(), args, kwargs, "kind", &t, "special??", &special, "value??", &value); err != nil {
		return nil, err
	}
	if match.Tile(t) == match.Wall && (special != "" || value != nil) {
		return nil, errors.New("tile: a wall has no special or value")
	}
	t.Special = special
	if value != nil {
		n, err := asTile(value)
		if err != nil || !n.IsNumber() {
			return nil, fmt.Errorf("tile: value must be a whole number up to %d", match.MaxValue)
		}
		if t.Value = n.Value; t.Kind == "" || t.Kind == "0" {
			t.Kind = n.Kind
		}
	}
	// Reading its own text back checks the names.
	read, err := match.ParseTile(match.Tile(t).String())
	if err == nil && strings.Contains(t.Kind, "*") && tile(read) != t {
		err = errors.New(`tile: "*" cannot have a special`)
	}
	return t, err
}

// A tilesArg is an argument that is a tile, or a list of tiles.
type tilesArg []match.Tile

func (tiles *tilesArg) Unpack(v starlark.Value) error {
	items := []starlark.Value{v}
	if _, ok := v.(starlark.Iterable); ok {
		var err error
		if items, err = itemsOf(v); err != nil {
			return err
		}
	}
	*tiles = make(tilesArg, len(items))
	for i, item := range items {
		if err := (*tile)(&(*tiles)[i]).Unpack(item); err != nil {
			return err
		}
	}
	return nil
}

// A choiceArg is a [tilesArg] to pick from.
type choiceArg []match.Tile

func (choice *choiceArg) Unpack(v starlark.Value) error {
	err := (*tilesArg)(choice).Unpack(v)
	if err == nil && len(*choice) == 0 {
		return errors.New("the list of tiles is empty")
	}
	return err
}

func (choice choiceArg) pick(r *match.Rand) match.Tile {
	if len(choice) == 1 {
		return choice[0]
	}
	return choice[r.IntN(len(choice))]
}
