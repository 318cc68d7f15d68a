package script

import (
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/internal/engine"
)

const layersHint = `Name the layers from the bottom up: game(..., layers=["floor", "item", "tile", "cover"]).`

func (d *declaration) setLayers(names []string) error {
	if err := engine.CheckLayers(names); err != nil {
		return hinted("game: "+err.Error(), layersHint)
	}
	d.info.Layers = names
	return nil
}

// checkLayer returns an error unless the game has a layer of that name.
func (d *declaration) checkLayer(name string) error {
	if name == match.TileLayer || name == match.FloorLayer || slices.Contains(d.info.Layers, name) {
		return nil
	}
	return hinted(fmt.Sprintf("there is no layer %q, only %s", clip(name, longestName), strings.Join(d.info.LayerOrder(), ", ")), layersHint)
}

// layer is g.layer(name).
func (c *call) layer(a arguments) (starlark.Value, error) {
	if a.are(1) {
		if name, ok := a.args[0].(starlark.String); ok {
			return c.layerValue(string(name))
		}
	}
	var name string
	if err := a.unpack("name", &name); err != nil {
		return nil, err
	}
	return c.layerValue(name)
}

// A layer is g.floor, or what g.layer gives.
type layer struct {
	opaque
	c     *call
	name  string
	cells *starlark.Builtin
}

func (c *call) newLayer(typ opaque, name string) *layer {
	return &layer{typ, c, name, c.bind("cells", func(c *call, a arguments) (starlark.Value, error) { return c.search(name, a) })}
}

func (l *layer) Get(key starlark.Value) (starlark.Value, bool, error) { return l.c.read(l.name, key) }
func (l *layer) SetKey(key, v starlark.Value) error                   { return l.c.write(l.name, key, v) }
func (l *layer) AttrNames() []string                                  { return []string{"cells"} }

func (l *layer) Attr(name string) (starlark.Value, error) {
	if name != "cells" {
		return nil, nil
	}
	return l.cells, nil
}
