package script

import (
	"fmt"
	"iter"
	"slices"
	"unicode/utf8"

	"go.starlark.net/starlark"

	"github.com/puzzles/puzzles/match"
)

// A square is what one character of a map stands for.
type square []placement

// A placement is a tile on a layer.
type placement struct {
	layer string
	tile  match.Tile
}

func (d *declaration) readLegend(legend *starlark.Dict) (map[rune]square, error) {
	squares := map[rune]square{'.': {}, '#': {{match.TileLayer, match.Wall}}}
	for digit := range 10 {
		squares['0'+rune(digit)] = square{{match.TileLayer, match.Number(digit)}}
	}
	for key, value := range legend.Entries() {
		text, _ := starlark.AsString(key)
		char, size := utf8.DecodeRuneInString(text)
		if size == 0 || size != len(text) {
			return nil, fmt.Errorf("game: each key of legend is one character, not %s", brief(key))
		}
		d.legendOrder = append(d.legendOrder, char)
		var err error
		if squares[char], err = d.readSquare(value); err != nil {
			return nil, fmt.Errorf("game: legend[%v]: %w", key, err)
		}
	}
	return squares, nil
}

// readSquare reads a tile, a pair of a tile and its floor, or a dict by layer.
func (d *declaration) readSquare(value starlark.Value) (square, error) {
	names, tiles := []string{match.TileLayer}, []starlark.Value{value}
	if dict, ok := value.(*starlark.Dict); ok && d.isByLayer(dict) {
		names, tiles = nil, nil
		for key, tile := range dict.Entries() {
			names, tiles = append(names, textOf(key)), append(tiles, tile)
		}
	} else if pair, err := itemsOf(value); err == nil && len(pair) == 2 {
		names, tiles = append(names, match.FloorLayer), pair
	}
	s := make(square, len(names))
	for i, name := range names {
		if err := d.checkLayer(name); err != nil {
			return nil, err
		}
		tile, err := asTile(tiles[i])
		if err != nil {
			return nil, err
		}
		s[i] = placement{name, tile}
	}
	return s, nil
}

// isByLayer is false for a dict that is a pair like any other value of two items: one
// whose two keys name no layer, in a game that declares none.
func (d *declaration) isByLayer(dict *starlark.Dict) bool {
	if dict.Len() != 2 || len(d.info.Layers) > 0 {
		return true
	}
	keys := dict.Keys()
	return d.checkLayer(textOf(keys[0])) == nil || d.checkLayer(textOf(keys[1])) == nil
}

// Legend yields each character that the script's maps may hold, with the tile that it lays on each layer.
// First come "#" and ".", then the script's own in its order, and then the digits.
func (r *Rules) Legend() iter.Seq2[rune, map[string]match.Tile] {
	return func(yield func(rune, map[string]match.Tile) bool) {
		chars := slices.Concat([]rune("#."), r.legendOrder, []rune("0123456789"))
		for i, char := range chars {
			tiles := map[string]match.Tile{}
			for _, put := range r.legend[char] {
				if put.tile != match.Empty {
					tiles[put.layer] = put.tile
				}
			}
			if slices.Index(chars, char) == i && !yield(char, tiles) {
				return
			}
		}
	}
}
