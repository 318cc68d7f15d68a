package script

import (
	"fmt"

	"go.starlark.net/starlark"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

// A callback is a script's function that the engine calls in the midst of a
// change, where it cannot fail. It keeps the first error for afterwards.
type callback struct {
	fn  starlark.Callable
	err error
}

// ask calls the function, and reads an answer other than None or False into result.
func (cb *callback) ask(c *call, result starlark.Unpacker, args ...starlark.Value) bool {
	if cb.err != nil {
		return false
	}
	var answer starlark.Value
	if answer, cb.err = starlark.Call(&c.thread, cb.fn, args, nil); cb.err != nil || answer == starlark.None || answer == starlark.False {
		return false
	}
	if err := result.Unpack(answer); err != nil {
		cb.err = fmt.Errorf("the result of %s: %w", cb.fn.Name(), err)
	}
	return cb.err == nil
}

func (c *call) slide(a arguments) (starlark.Value, error) {
	var d dirArg
	var merge callback
	how := match.Sliding{Steps: match.MaxSide}
	if err := a.unpack("d", &d, "merge??", &merge.fn, "steps??", &how.Steps); err != nil {
		return nil, err
	}
	if how.Steps < 1 {
		return posList(nil), nil
	}
	if merge.fn != nil {
		how.Merge = c.merger(&merge)
	}
	c.chargeBoard()
	trailing := c.turn.Slide(d.Dir, how)
	return posList(trailing), merge.err
}

func (c *call) squeeze(a arguments) (starlark.Value, error) {
	var d dirArg
	if err := a.unpack("d", &d); err != nil {
		return nil, err
	}
	c.chargeBoard()
	return starlark.Bool(c.turn.Squeeze(d.Dir)), nil
}

func (c *call) move(a arguments) (starlark.Value, error) { return nil, onPair(a, c.turn.Move) }

func (c *call) swap(a arguments) (starlark.Value, error) { return nil, onPair(a, c.turn.Swap) }

func onPair(a arguments, change func(p, q grid.Point)) error {
	p, q, err := a.pair()
	if err == nil && p != q {
		change(p, q)
	}
	return err
}

func (c *call) rotate(a arguments) (starlark.Value, error) {
	var cells cellsArg
	n := 1
	if err := a.unpack("cells", &cells, "n?", &n); err != nil {
		return nil, err
	}
	c.charge(len(cells))
	c.turn.Rotate(cells, n)
	return nil, nil
}

func (c *call) merge(a arguments) (starlark.Value, error) {
	var cells cellsArg
	var to pos
	var result tile
	if err := a.unpack("cells", &cells, "to", &to, "tile", &result); err != nil {
		return nil, err
	}
	c.charge(len(cells))
	c.turn.Merge(cells, grid.Point(to), match.Tile(result))
	return nil, nil
}

func (c *call) clear(a arguments) (starlark.Value, error) {
	var cells cellsArg
	var chain callback
	if err := a.unpack("cells", &cells, "chain??", &chain.fn); err != nil {
		return nil, err
	}
	var follow func(grid.Point) []grid.Point
	if chain.fn != nil {
		var more cellsArg
		follow = func(p grid.Point) []grid.Point {
			more = nil
			chain.ask(c, &more, c, posValue(p))
			c.charge(len(more))
			return more
		}
	}
	c.charge(len(cells))
	cleared := c.turn.Clear(cells, follow)
	return posList(cleared), chain.err
}

func (c *call) spawn(a arguments) (starlark.Value, error) {
	var what choiceArg
	var among cellsArg
	if err := a.unpack("what", &what, "among??", &among); err != nil {
		return nil, err
	}
	c.charge(c.turn.Size().Area() + len(what) + len(among))
	if p, ok := c.turn.Spawn(what.pick(c.turn.Rand()), among); ok {
		return posValue(p), nil
	}
	return nil, nil
}

func (c *call) fill(a arguments) (starlark.Value, error) {
	var what choiceArg
	if err := a.unpack("what", &what); err != nil {
		return nil, err
	}
	c.charge(c.turn.Size().Area() + len(what))
	c.turn.Fill(func(grid.Point) match.Tile { return what.pick(c.turn.Rand()) })
	return nil, nil
}

func (c *call) resize(a arguments) (starlark.Value, error) {
	var size grid.Size
	if err := a.unpack("width", &size.W, "height", &size.H); err != nil {
		return nil, err
	}
	c.turn.Resize(size)
	c.chargeBoard()
	return nil, nil
}
