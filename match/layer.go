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

// layAll follows the events that are [Layered].
func (s *State) layAll(events []Event) {
	var owned []string
	for _, e := range events {
		if e.Type != Layered {
			continue
		}
		if !slices.Contains(owned, e.Layer) {
			s.ownLayer(e.Layer)
			owned = append(owned, e.Layer)
		}
		s.Layers[e.Layer].Set(e.To, e.Tile)
	}
}

// Layer returns the tile at p on a layer, which is [Wall] off the board.
func (t *Turn) Layer(name string, p grid.Point) Tile {
	switch {
	case name == TileLayer:
		return t.At(p)
	case name == FloorLayer:
		return t.Floor(p)
	case t.layerIndex(name) < 0 || !t.Size().Contains(p):
		return Wall
	}
	if layer := t.state.Layers[name]; layer.Size() == t.Size() {
		return layer.At(p)
	}
	return Empty
}

// FindOn returns the cells of a layer that hold a tile, or one that [Tile.Matches] it, in reading order.
func (t *Turn) FindOn(layer string, tile Tile) []grid.Point {
	// FindOn is inlined, so a short list that the caller does not keep stays on its stack.
	return t.appendCells(make([]grid.Point, 0, 64), layer, tile)
}

func (t *Turn) appendCells(cells []grid.Point, layer string, tile Tile) []grid.Point {
	if layer != TileLayer && layer != FloorLayer && t.layerIndex(layer) < 0 {
		return cells
	}
	board, size := t.state.Layer(layer), t.Size()
	if board.Size() != size { // nothing has been laid on it
		if tile.isEmpty() {
			cells = slices.AppendSeq(cells, size.Points())
		}
		return cells
	}
	anySpecial, tiles := tile.matches(&tile), board.RawValues()
	for i := range tiles {
		if at := &tiles[i]; at.Kind == tile.Kind && at.Value == tile.Value && (anySpecial || at.Special == tile.Special) {
			cells = append(cells, grid.Pt(i%size.W, i/size.W))
		}
	}
	return cells
}

// SetLayer puts a tile at p on a layer. Like the floor, the layers of [Info.Layers] stay
// put whatever the tiles do.
func (t *Turn) SetLayer(name string, p grid.Point, tile Tile) {
	switch name {
	case TileLayer:
		t.Set(p, tile)
		return
	case FloorLayer:
		t.SetFloor(p, tile)
		return
	}
	i := t.layerIndex(name)
	if i < 0 || !t.onBoard(p) || t.Layer(name, p) == tile {
		return
	}
	if t.owns.layers&(1<<i) == 0 {
		t.state.ownLayer(name)
		t.owns.layers |= 1 << i
	}
	t.state.Layers[name].Set(p, tile)
	t.journal.add(Event{Type: Layered, Layer: name, To: p, Tile: tile})
}

// layerIndex returns a layer's place in [Info.Layers]. If it has none, it fails the turn and returns -1.
func (t *Turn) layerIndex(name string) int {
	i := slices.Index(t.game.info.Layers, name)
	if i < 0 {
		t.fail("the game has no layer %q", name)
	}
	return i
}

func formatLayers(layers map[string]Board) map[string][]string {
	rows := make(map[string][]string, len(layers))
	for name, layer := range layers {
		rows[name] = FormatBoard(layer)
	}
	return rows
}

func parseLayers(rows map[string][]string, size grid.Size) (map[string]Board, error) {
	if len(rows) == 0 {
		return nil, nil
	}
	if len(rows) > maxLayers {
		return nil, fmt.Errorf("bad position: it has more layers than the limit of %d", maxLayers)
	}
	layers := make(map[string]Board, len(rows))
	for name := range rows {
		layer, err := ParseBoard(rows[name]...)
		if err != nil || layer.Size() != size {
			return nil, fmt.Errorf("bad position: the layer %s does not fit the board", quote(name))
		}
		layers[name] = layer
	}
	return layers, nil
}
