package match

import (
	"slices"

	"github.com/puzzles/puzzles/grid"
)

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
