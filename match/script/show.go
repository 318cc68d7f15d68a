package script

import (
	"cmp"
	"fmt"
	"time"

	"go.starlark.net/starlark"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/internal/limit"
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

func (c *call) say(a arguments) (starlark.Value, error) {
	var text starlark.Value
	if err := a.unpack("text", &text); err != nil {
		return nil, err
	}
	c.turn.Say(clip(textOf(text), 200))
	return nil, nil
}

func (c *call) beep(a arguments) (starlark.Value, error) {
	var step int
	err := a.unpack("step?", &step)
	c.turn.Beep(step)
	return nil, err
}

func (c *call) pause(a arguments) (starlark.Value, error) {
	var value starlark.Value
	if err := a.unpack("seconds", &value); err != nil {
		return nil, err
	}
	longest := limit.Pause.Seconds()
	seconds, ok := starlark.AsFloat(value)
	if inRange := seconds >= 0 && seconds <= longest; !ok || !inRange {
		return nil, hinted(fmt.Sprintf("a pause lasts from 0 to %g seconds, not %s", longest, brief(value)), "Write g.pause(0.5) for half a second.")
	}
	c.vars.showLists()
	c.turn.Pause(time.Duration(seconds * float64(time.Second)))
	return nil, nil
}
