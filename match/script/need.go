package script

import (
	"go.starlark.net/starlark"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/internal/engine"
)

// A trial can end a hook early in two ways. One that ignores faults stops at the last g.need by
// itself; see [lastNeeds]. A list of legal moves has to leave out those that fail, so it plays each
// to its end, unless the script vouches for the rest with g.allow.

// need is g.need.
func (c *call) need(a arguments) (starlark.Value, error) {
	switch {
	case a.are(1):
		return c.require(a.args[0], starlark.None)
	case a.are(2):
		return c.require(a.args[0], a.args[1])
	}
	var condition, why starlark.Value = nil, starlark.None
	if err := a.unpack("condition", &condition, "why?", &why); err != nil {
		return nil, err
	}
	return c.require(condition, why)
}

func (c *call) require(condition, why starlark.Value) (starlark.Value, error) {
	switch {
	case bool(condition.Truth()) && c.endsAtLastNeed && c.rules.lastNeeds.reached(&c.thread):
		return nil, c.decide(nil)
	case bool(condition.Truth()):
		return condition, nil
	case c.allowed:
		return nil, hinted("g.need cannot reject a move after g.allow", "Call g.allow() after the last g.need.")
	case why == starlark.None || why == starlark.String(""):
		return nil, c.decide(match.ErrIllegal)
	}
	return nil, c.decide(&match.Refusal{Why: clip(textOf(why), 200)})
}

// allow is g.allow.
func (c *call) allow(a arguments) (starlark.Value, error) {
	err := a.unpack()
	if c.allowed = true; err == nil && engine.Probing(c.turn) {
		err = c.decide(nil)
	}
	return nil, err
}
