package solve

import (
	"iter"
	"maps"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

// An index numbers things in the order in which it meets them. The zero thing has the number 0.
type index[T comparable] struct {
	all     []T
	numbers map[T]value
}

func newIndex[T comparable]() index[T] {
	var zero T
	return index[T]{[]T{zero}, map[T]value{zero: 0}}
}

func (x *index[T]) number(thing T) (n value, isNew bool) {
	n, ok := x.numbers[thing]
	if !ok {
		n = value(len(x.all))
		x.all, x.numbers[thing] = append(x.all, thing), n
	}
	return n, !ok
}

// A numbering translates between the states of one search and its slots and values.
type numbering struct {
	start           match.State
	layers          []string
	area, scoreSlot slot

	tiles   index[match.Tile]
	classes []value // by tile: the number that it shares with all tiles that it matches
	scores  index[int]
	names   index[string] // of variables
	texts   index[string] // that variables hold
	bytes   int           // that the numbered things take, roughly
}

// bytesPerNumber is about what an [index] takes for each thing.
const bytesPerNumber = 128

func newNumbering(game *match.Game, start match.State) *numbering {
	layers, area := game.Info().LayerOrder(), start.Board.Size().Area()
	return &numbering{
		start: start, layers: layers, area: slot(area), scoreSlot: slot(area * len(layers)),
		tiles: newIndex[match.Tile](), classes: []value{0}, scores: newIndex[int](), names: newIndex[string](), texts: newIndex[string](),
	}
}

func (n *numbering) slots() int { return int(n.scoreSlot) + 1 + len(n.names.all) }

func (n *numbering) cellSlot(layer int, p grid.Point) slot {
	return slot(layer)*n.area + slot(p.Y*n.start.Board.Size().W+p.X)
}

func (n *numbering) varSlot(name string) slot {
	number, _ := n.names.number(name)
	return n.scoreSlot + 1 + slot(number)
}

func (n *numbering) tileValue(tile match.Tile) value {
	v, isNew := n.tiles.number(tile)
	if isNew {
		n.classes, n.bytes = append(n.classes, v), n.bytes+bytesPerNumber
		if plain := (match.Tile{Kind: tile.Kind, Value: tile.Value}); plain.Matches(tile) {
			class := n.tileValue(plain)
			n.classes[v] = class
		}
	}
	return v
}

func (n *numbering) scoreValue(score int) value {
	v, isNew := n.scores.number(score)
	if isNew {
		n.bytes += bytesPerNumber
	}
	return v
}

func (n *numbering) textValue(text string) value {
	v, isNew := n.texts.number(text)
	if isNew {
		n.bytes += bytesPerNumber + len(text)
	}
	return v
}

// changesBetween returns the changes that lead from one state to another.
func (n *numbering) changesBetween(from, to *match.State) (changes []change) {
	size := n.start.Board.Size()
	for i, name := range n.layers {
		before, after := from.Layer(name), to.Layer(name)
		if after.Size() != size { // nothing has been laid on it
			continue
		}
		if before.Size() != size {
			before = grid.New[match.Tile](size)
		}
		for p, tile := range after.All() {
			if tile != before.At(p) {
				changes = append(changes, change{n.cellSlot(i, p), n.tileValue(tile)})
			}
		}
	}
	if to.Score != from.Score {
		changes = append(changes, change{n.scoreSlot, n.scoreValue(to.Score)})
	}
	for name, text := range to.Vars {
		if text != from.Vars[name] {
			changes = append(changes, change{n.varSlot(name), n.textValue(text)})
		}
	}
	for name := range from.Vars {
		if _, kept := to.Vars[name]; !kept {
			changes = append(changes, change{n.varSlot(name), 0})
		}
	}
	return changes
}

// stateWith returns the start after some changes and moves. It shares what has not changed.
func (n *numbering) stateWith(changes iter.Seq[change], moves int) *match.State {
	start, size := &n.start, n.start.Board.Size()
	s := &match.State{
		Board: start.Board, Floor: start.Floor, Layers: maps.Clone(start.Layers), Vars: maps.Clone(start.Vars),
		Score: start.Score, Moves: start.Moves + moves, Over: start.Over, Rand: start.Rand, NoRefill: start.NoRefill,
	}
	var layer match.Board
	end := slot(0) // of that layer; changes come in the order of their slots
	for c := range changes {
		switch {
		case c.slot < n.scoreSlot:
			if c.slot >= end {
				layer, end = ownLayer(s, n.layers[c.slot/n.area]), (c.slot/n.area+1)*n.area
			}
			cell := int(c.slot % n.area)
			layer.Set(grid.Pt(cell%size.W, cell/size.W), n.tiles.all[c.value])
		case c.slot == n.scoreSlot:
			s.Score = n.scores.all[c.value]
		default:
			s.Vars = with(s.Vars, n.names.all[c.slot-n.scoreSlot-1], n.texts.all[c.value])
		}
	}
	return s
}

// ownLayer gives s a copy of a layer to write to.
func ownLayer(s *match.State, name string) match.Board {
	layer := s.Layer(name).Clone()
	if size := s.Board.Size(); layer.Size() != size {
		layer = grid.New[match.Tile](size)
	}
	switch name {
	case match.TileLayer:
		s.Board = layer
	case match.FloorLayer:
		s.Floor = layer
	default:
		s.Layers = with(s.Layers, name, layer)
	}
	return layer
}

// with sets a key of a map that may be nil.
func with[V any](m map[string]V, key string, v V) map[string]V {
	if m == nil {
		m = map[string]V{}
	}
	m[key] = v
	return m
}
