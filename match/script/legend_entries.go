package script

import (
	"iter"
	"slices"

	"github.com/puzzles/puzzles/match"
)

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
