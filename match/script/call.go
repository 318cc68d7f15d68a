package script

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"go.starlark.net/starlark"

	"github.com/puzzles/puzzles/match"
)

// A call is one run of a hook, or of the top level. To the script it is g.
type call struct {
	opaque
	rules  *Rules
	thread starlark.Thread
	meter  meter
	vars   variables
	made   madeValues
	merges map[mergeKey]mergeAnswer
	callState
}

// callState is the part of a call that starts from zero when the call is used again.
type callState struct {
	turn           *match.Turn // nil at the top level and in look
	loading        bool
	endsAtLastNeed bool // whether the hook may end at its last g.need
	audible        bool // whether print is heard; trial moves would drown the real one

	allowed     bool  // whether g.allow has been called
	rejection   error // why g.need has rejected the move
	eventsShown int   // how many events the turn had when the HUD last followed it
}

const callKey = "call"

// newCall uses a released call if there is one, since making one costs more than most
// trials do. No script can keep g: globals are frozen, and variables cannot hold it.
func (r *Rules) newCall(t *match.Turn) *call {
	c, ok := r.idleCalls.Get().(*call)
	if !ok {
		c = r.makeCall()
	}
	c.turn, c.audible = t, t == nil || t.Recording()
	c.meter.reset(&c.thread)
	return c
}

func (r *Rules) makeCall() *call {
	c := &call{opaque: "game", rules: r, merges: map[mergeKey]mergeAnswer{}}
	c.made.methods, c.made.layers = map[string]starlark.Value{}, map[string]*layer{}
	c.vars = variables{opaque: "vars", call: c}
	c.thread.SetLocal(callKey, c)
	c.thread.Print = printLine
	c.thread.Load = func(*starlark.Thread, string) (starlark.StringDict, error) {
		return nil, hinted("a game is one file", "Paste what you need into this one.")
	}
	c.thread.OnMaxSteps = c.meter.look
	return c
}

// release lets the call be used again.
func (c *call) release() {
	clear(c.vars.live)
	c.callState, c.vars.live = callState{}, c.vars.live[:0]
	c.rules.idleCalls.Put(c)
}

func callOf(thread *starlark.Thread) *call { return thread.Local(callKey).(*call) }

func printLine(thread *starlark.Thread, text string) {
	const stepsToPrint, longest = 500, 2000
	c := callOf(thread)
	c.charge(stepsToPrint)
	if c.audible && c.rules.print != nil {
		for line := range strings.SplitSeq(fmt.Sprintf("%.*s", longest, text), "\n") {
			c.rules.print(line)
		}
	}
}

// errDecided ends a hook early, with the call's rejection as its result. Starlark adds a backtrace
// to any other type of error, which takes as long as the rest of a trial.
var errDecided = &starlark.EvalError{Msg: match.ErrIllegal.Error()}

// decide returns the error that ends the hook, which then gives why, or succeeds if that is nil.
func (c *call) decide(why error) error {
	c.rejection = why
	return errDecided
}

// charge counts work done in Go against the step budget.
func (c *call) charge(steps int) { c.thread.Steps += uint64(steps) }

// run calls a hook, and then stores the variables that it used.
func (c *call) run(h hook, args ...starlark.Value) (starlark.Value, error) {
	defer c.meter.guard.release()
	result, err := starlark.Call(&c.thread, c.rules.hooks[h], args, nil)
	if err == nil {
		err = c.vars.store(h)
	}
	if c.turn != nil {
		c.turn.Spend(int(c.thread.Steps))
	}
	switch {
	case err == nil:
		return result, nil
	case errors.Is(err, errDecided):
		return starlark.None, c.rejection
	}
	return starlark.None, c.explain(err, c.rules.hookLine(h))
}

func (c *call) explain(err error, line int) error {
	fault := c.rules.explain(err, line)
	if errors.Is(err, tooLargeKey) {
		c.meter.blown = tooLargeKey
	}
	if blown := c.meter.blown; blown != nil {
		return overBudget{c.rules.explain(blown, cmp.Or(c.meter.line, fault.Line)), errors.Is(blown, tooSlow) || errors.Is(blown, tooBig)}
	}
	return fault
}

// check follows each change to the board.
func (c *call) check() error {
	if c.turn.Events() > maxEvents {
		c.meter.blown = tooManyEvents
		return tooManyEvents
	}
	if c.turn.Recording() && c.turn.Events() > c.eventsShown {
		c.eventsShown = c.turn.Events()
		c.vars.showLists()
	}
	return c.turn.Err()
}

// opaque is the part of [starlark.Value] that is the same for every handle on
// the game. It holds the type's name.
type opaque string

func (o opaque) String() string        { return "<" + string(o) + ">" }
func (o opaque) Type() string          { return string(o) }
func (o opaque) Freeze()               {}
func (o opaque) Truth() starlark.Bool  { return true }
func (o opaque) Hash() (uint32, error) { return 0, fmt.Errorf("unhashable type: %s", string(o)) }
