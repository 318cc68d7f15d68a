package script

import (
	"cmp"

	"go.starlark.net/starlark"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

// effect is g.effect.
func (c *call) effect(a arguments) (starlark.Value, error) {
	var name string
	var from pos
	var cells cellsArg
	var grand bool
	if err := a.unpack("name", &name, "p", &from, "cells??", &cells, "grand?", &grand); err != nil {
		return nil, err
	}
	aura := cmp.Or(match.Aura(name), match.Glow)
	if err := oneOf("effect", aura, auras); err != nil {
		return nil, err
	}
	c.charge(len(cells))
	c.turn.Effect(match.Effect{Aura: aura, From: grid.Point(from), Cells: cells, Grand: grand})
	return nil, nil
}
