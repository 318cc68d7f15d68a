package script

import (
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

const layersHint = `Name the layers from the bottom up: game(..., layers=["floor", "item", "tile", "cover"]).`

func (d *declaration) setLayers(names []string) error {
	if err := match.CheckLayers(names); err != nil {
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
	var name string
	if err := a.unpack("name", &name); err != nil {
		return nil, err
	}
	return layer{"layer", c, name}, c.rules.checkLayer(name)
}

// A layer is g.floor, or what g.layer gives.
type layer struct {
	opaque
	c    *call
	name string
}

func (l layer) at(p grid.Point) match.Tile     { return l.c.turn.Layer(l.name, p) }
func (l layer) set(p grid.Point, t match.Tile) { l.c.turn.SetLayer(l.name, p, t) }

func (l layer) Get(key starlark.Value) (starlark.Value, bool, error) { return read(l.at, key) }
func (l layer) SetKey(key, v starlark.Value) error                   { return l.c.write(l.set, key, v) }
func (l layer) AttrNames() []string                                  { return []string{"cells"} }

func (l layer) Attr(name string) (starlark.Value, error) {
	if name != "cells" {
		return nil, nil
	}
	return l.c.bind(name, func(c *call, a arguments) (starlark.Value, error) { return c.search(l.name, a) }), nil
}
