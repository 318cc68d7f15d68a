package match

import (
	"fmt"
	"maps"
	"slices"

	"github.com/puzzles/puzzles/grid"
)

// Every game has these two layers, and [Info.Layers] may name more.
const (
	FloorLayer = "floor" // [State.Floor]
	TileLayer  = "tile"  // [State.Board]
)

// maxLayers is the most names in [Info.Layers].
const maxLayers = 8

// checkLayers says what keeps a list of names from being [Info.Layers], if anything.
func checkLayers(names []string) error {
	if len(names) > maxLayers {
		return fmt.Errorf("a game has at most %d layers, not %d", maxLayers, len(names))
	}
	for i, name := range names {
		if err := checkName(name); err != nil {
			return fmt.Errorf("a layer's name: %w", err)
		}
		if slices.Contains(names[:i], name) {
			return fmt.Errorf("the layer %q is named twice", name)
		}
	}
	if len(names) > 0 && !slices.Contains(names, TileLayer) {
		return fmt.Errorf("the layers must include %q, to tell which lie under the tiles and which over them", TileLayer)
	}
	return nil
}

// LayerOrder returns the names of all the game's layers, from the bottom up. The floor
// is the lowest, unless [Info.Layers] gives it a place.
func (info Info) LayerOrder() []string {
	switch {
	case len(info.Layers) == 0:
		return []string{FloorLayer, TileLayer}
	case slices.Contains(info.Layers, FloorLayer):
		return slices.Clone(info.Layers)
	}
	return append([]string{FloorLayer}, info.Layers...)
}

// Layer returns a layer by its name. It is the zero Board until something is laid on it.
func (s State) Layer(name string) Board {
	switch name {
	case TileLayer:
		return s.Board
	case FloorLayer:
		return s.Floor
	}
	return s.Layers[name]
}

// ownLayer gives s a copy of one of its Layers to write to, which may be new and empty.
func (s *State) ownLayer(name string) {
	layer := s.Layers[name].Clone()
	if layer.Size() != s.Board.Size() {
		layer = grid.New[Tile](s.Board.Size())
	}
	layers := make(map[string]Board, len(s.Layers)+1)
	maps.Copy(layers, s.Layers)
	layers[name], s.Layers = layer, layers
}
