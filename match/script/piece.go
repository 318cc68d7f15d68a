package script

import (
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/internal/limit"
)

const pieceHint = `A piece is a dict from position to tile. Make one with piece("xx. .xx", "red").`

// A pieceArg is an argument that is a piece. Its parts are where the dict has them.
type pieceArg match.Piece

func (piece *pieceArg) Unpack(v starlark.Value) error {
	dict, ok := v.(*starlark.Dict)
	if !ok {
		return hinted("got "+v.Type()+", want a piece", pieceHint)
	}
	if most := match.MaxSide * match.MaxSide; dict.Len() > most {
		return hinted(fmt.Sprintf("a piece has at most %d tiles", most), pieceHint)
	}
	*piece = make(pieceArg, 0, dict.Len())
	for key, value := range dict.Entries() {
		at, ok := asPoint(key)
		if !ok {
			return hinted("got a dict with the key "+brief(key)+", want a piece", pieceHint)
		}
		t, err := asTile(value)
		if err != nil {
			return err
		}
		*piece = append(*piece, match.Part{At: at, Tile: t})
	}
	return nil
}

func dictOf(piece match.Piece) *starlark.Dict {
	dict := starlark.NewDict(len(piece))
	for _, part := range piece {
		_ = dict.SetKey(pos(part.At), tile(part.Tile)) // a new dict takes any position
	}
	return dict
}

// makePiece is piece(shape, tile).
func makePiece(thread *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	const hint = `Write piece("xx. .xx", "red"): rows with spaces between them and a dot for each gap, and then a tile.`
	var shape string
	var what starlark.Value
	if err := unpackArgs(b.Name(), args, kwargs, "shape", &shape, "tile", &what); err != nil {
		return nil, hinted(err.Error(), hint)
	}
	callOf(thread).charge(len(shape))
	var parts []match.Part
	for y, row := range strings.Fields(shape) {
		for x, letter := range []rune(row) {
			if max(x, y) >= match.MaxSide {
				return nil, hinted(fmt.Sprintf("piece: a shape has at most %d cells a side", match.MaxSide), hint)
			}
			if letter == '.' {
				continue
			}
			t, err := tileFor(letter, what)
			if err != nil {
				return nil, fmt.Errorf("piece: %w", err)
			}
			parts = append(parts, match.Part{At: grid.Pt(x, y), Tile: t})
		}
	}
	if len(parts) == 0 {
		return nil, hinted("piece: the shape has no cell", hint)
	}
	return dictOf(match.NewPiece(parts...)), nil
}

// tileFor returns the tile for a letter of a shape, given one tile or a dict of them.
func tileFor(letter rune, what starlark.Value) (match.Tile, error) {
	if legend, ok := what.(*starlark.Dict); ok {
		if what, ok, _ = legend.Get(starlark.String(string(letter))); !ok { // a string can always be hashed
			return match.Empty, hinted(fmt.Sprintf("the dict has no tile for %q", string(letter)), `Give each letter one: piece("ab", {"a": "red", "b": "blue"}).`)
		}
	}
	return asTile(what)
}

// turnPiece is turned(piece, times=1).
func turnPiece(thread *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	var parts pieceArg
	times := 1
	if err := unpackArgs(b.Name(), args, kwargs, "piece", &parts, "times?", &times); err != nil {
		return nil, err
	}
	callOf(thread).charge(4 * len(parts))
	piece := match.NewPiece(parts...)
	for range times & 3 {
		piece = piece.Turned()
	}
	return dictOf(piece), nil
}

// fits is g.fits(piece, p). None, as an empty place of the hand gives, fits nowhere.
func (c *call) fits(a arguments) (starlark.Value, error) {
	var piece pieceArg
	var p pos
	var given starlark.Value
	if err := a.unpack("piece", &given, "p", &p); err != nil || given == starlark.None {
		return starlark.False, err
	}
	if err := piece.Unpack(given); err != nil {
		return nil, fmt.Errorf("fits: %w", err)
	}
	c.charge(len(piece))
	return starlark.Bool(c.turn.Fits(match.Piece(piece), grid.Point(p))), nil
}

// put is g.put(piece, p).
func (c *call) put(a arguments) (starlark.Value, error) {
	var piece pieceArg
	var p pos
	if err := a.unpack("piece", &piece, "p", &p); err != nil {
		return nil, err
	}
	c.charge(len(piece))
	cells := match.Piece(piece).Cells(grid.Point(p))
	if c.turn.Put(match.Piece(piece), grid.Point(p)); c.turn.Err() != nil {
		return nil, hinted("put: "+c.turn.Err().Error(), "Test it first with g.fits(piece, p).")
	}
	slices.SortFunc(cells, grid.Point.Compare)
	return posList(cells), nil
}

// piecesIn returns what the HUD can draw of a value that is a piece, or a list of them.
// It also reports whether one is too large for that.
func piecesIn(v starlark.Value) (pieces []match.Piece, tooLarge bool) {
	const mostShown = 6
	items := []starlark.Value{v}
	if list, ok := v.(*starlark.List); ok {
		items = slices.Collect(list.Elements())
	}
	for _, item := range items[:min(len(items), mostShown)] {
		var parts pieceArg
		if _, isDict := item.(*starlark.Dict); !isDict || parts.Unpack(item) != nil {
			return nil, false
		}
		piece := match.NewPiece(slices.DeleteFunc(parts, func(part match.Part) bool { return part.Tile == match.Empty })...)
		if size := piece.Size(); piece == nil || max(size.W, size.H) > limit.PieceSide {
			return nil, piece != nil
		}
		pieces = append(pieces, piece)
	}
	return pieces, false
}

// piecesText stands for pieces where they cannot be drawn, as in "red red/. red, 2".
func piecesText(pieces []match.Piece) string {
	texts := make([]string, len(pieces))
	for i, piece := range pieces {
		texts[i] = strings.Join(piece.Rows(), "/")
	}
	return strings.Join(texts, ", ")
}
