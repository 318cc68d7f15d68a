package script

import (
	"go.starlark.net/starlark"

	"github.com/puzzles/puzzles/match"
)

// A mergeKey is a question to the merge function of g.slide. A function is known by its
// place in the script, since a lambda is a new value each time.
type mergeKey struct {
	line, column  int32
	depth         int // of the stack, which has a budget too
	ahead, behind match.Tile
}

type mergeAnswer struct {
	tile   match.Tile
	merges bool
	steps  uint64 // that it took to work out
}

const mostMergeAnswers = 1024

// merger returns [match.Sliding.Merge] for a script's function. One that can see only its two tiles
// and the frozen globals is asked once for each pair. Its steps are charged every time.
func (c *call) merger(merge *callback) func(ahead, behind match.Tile) (match.Tile, bool) {
	ask := func(ahead, behind match.Tile) (match.Tile, bool) {
		var merged tile
		ok := merge.ask(c, &merged, c.tileValue(ahead), c.tileValue(behind))
		return match.Tile(merged), ok
	}
	fn, ok := merge.fn.(*starlark.Function)
	if !ok || fn.NumFreeVars() > 0 || fn.NumParams() != 2 || fn.NumKwonlyParams() > 0 || c.audible { // it may print
		return ask
	}
	place, depth := fn.Position(), c.thread.CallStackDepth()
	return func(ahead, behind match.Tile) (match.Tile, bool) {
		key := mergeKey{place.Line, place.Col, depth, ahead, behind}
		if known, ok := c.merges[key]; ok && merge.err == nil && c.thread.Steps+known.steps <= maxSteps {
			c.thread.Steps += known.steps
			return known.tile, known.merges
		}
		before := c.thread.Steps
		merged, ok := ask(ahead, behind)
		if len(c.merges) == mostMergeAnswers {
			clear(c.merges)
		}
		if merge.err == nil {
			c.merges[key] = mergeAnswer{merged, ok, c.thread.Steps - before}
		}
		return merged, ok
	}
}
