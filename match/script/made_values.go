package script

import (
	"maps"

	"go.starlark.net/starlark"

	"github.com/puzzles/puzzles/match"
)

// madeValues are those that a call has given to the script, and gives again when it is asked
// again, also in a later hook. None of them can change, and making one takes an allocation.
type madeValues struct {
	methods map[string]starlark.Value
	layers  map[string]*layer
	floor   *layer
	tiles   [256]madeTile // by a hash; the latest wins

	options     starlark.Value
	optionsFrom match.Options
}

type madeTile struct {
	match.Tile
	value starlark.Value
}

// methodValue returns one of g's methods, or nil.
func (c *call) methodValue(name string) starlark.Value {
	bound, ok := c.made.methods[name]
	if !ok && methods[name] != nil {
		bound = c.bind(name, methods[name])
		c.made.methods[name] = bound
	}
	return bound
}

func (c *call) layerValue(name string) (starlark.Value, error) {
	l, ok := c.made.layers[name]
	if !ok {
		if err := c.rules.checkLayer(name); err != nil {
			return nil, err
		}
		l = c.newLayer("layer", name)
		c.made.layers[name] = l
	}
	return l, nil
}

func (c *call) floorValue() starlark.Value {
	if c.made.floor == nil {
		c.made.floor = c.newLayer("floor", match.FloorLayer)
	}
	return c.made.floor
}

func (c *call) tileValue(t match.Tile) starlark.Value {
	hash := byte(t.Value%251 + 16*len(t.Kind) + 37*len(t.Special))
	if t.Kind != "" {
		hash += 7 * t.Kind[0]
	}
	made := &c.made.tiles[hash]
	if made.value == nil || made.Value != t.Value || made.Kind != t.Kind || made.Special != t.Special { // quicker than !=
		*made = madeTile{t, tile(t)}
	}
	return made.value
}

func (c *call) optionsValue() starlark.Value {
	if options := c.turn.Options(); c.made.options == nil || !maps.Equal(options, c.made.optionsFrom) {
		c.made.options, c.made.optionsFrom = optionValues(options), options
	}
	return c.made.options
}
