package script

import (
	"go.starlark.net/starlark"

	"github.com/puzzles/puzzles/match"
)

// The budgets of one call of a hook. They count, so they fall the same way on every machine.
const (
	maxSteps  = 2_000_000
	maxEvents = 50_000
	maxDepth  = 200
	maxBits   = 1 << 16
)

var (
	tooManySteps  = hinted("the script ran over its budget of 2,000,000 steps", "Is this an endless loop?")
	tooManyEvents = hinted("the move ran over its budget of 50,000 events", "Is this an endless cascade?")
	tooDeep       = hinted("calls are nested over the budget of 200 deep", "Is this an endless recursion? A loop, or g.group, may do the job.")
	tooLong       = hinted("a number has grown over the budget of 65,536 bits", "Is it multiplied in an endless loop?")
	tooTangled    = hinted("a value is too large to write as text: the budget is 4,000,000 parts, nested 10,000 deep", "Is it put inside itself again and again?")
)

// overBudget is the error of a hook that a budget or a guard stopped.
type overBudget struct {
	fault   *match.SourceError
	guarded bool
}

func (e overBudget) Error() string { return e.fault.Error() }
func (e overBudget) Unwrap() error { return e.fault }

func (e overBudget) Is(target error) bool {
	return target == match.ErrBudget || e.guarded && target == match.ErrTimeout
}

// A meter watches a thread every few steps, and cancels it when it goes too far.
type meter struct {
	blown     error
	line      int // to blame, where that is not the line being run
	guard     guard
	compared  int // pairs of values; see [meter.equal]
	ownFrames int // the calls under way that are not the script's; see [operandKey]
}

// The meter looks every so many steps. Once a hook is slow it looks more often,
// so that a list which doubles cannot get far between two looks.
const usualStride, closeStride = 16, 4

// reset readies the meter and its thread for a hook.
func (m *meter) reset(thread *starlark.Thread) {
	if m.blown != nil {
		thread.Uncancel()
	}
	*m, thread.Steps = meter{}, 0
	thread.SetMaxExecutionSteps(usualStride)
}

// look is the thread's OnMaxSteps.
func (m *meter) look(thread *starlark.Thread) {
	switch {
	case m.blown != nil:
	case thread.Steps > maxSteps+loopGrace:
		m.blown = tooManySteps
	case thread.CallStackDepth()-m.ownFrames > maxDepth:
		m.blown, m.line = tooDeep, int(thread.CallFrame(1).Pos.Line)
	default:
		m.blown = m.guard.check()
	}
	if m.blown != nil {
		thread.Cancel(m.blown.Error())
	}
	if !m.guard.measuring {
		thread.SetMaxExecutionSteps(thread.Steps + usualStride)
	} else {
		thread.SetMaxExecutionSteps(thread.Steps + closeStride)
	}
}

// loopGrace lets a while loop that is over the budget come round to [checkLoop],
// so that its own line gets the blame.
const loopGrace = maxSteps / 50

// checkLoop wraps the condition of every while loop.
func checkLoop(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
	if thread.Steps > maxSteps {
		callOf(thread).meter.blown = tooManySteps
		return nil, tooManySteps
	}
	return args[0], nil
}

// checkFactor wraps the right side of a product. A number that is squared again and
// again would soon take seconds in one step, where the meter cannot look.
func checkFactor(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
	if n, ok := args[0].(starlark.Int); ok {
		if _, small := n.Int64(); !small && n.BigInt().BitLen() > maxBits {
			callOf(thread).meter.blown = tooLong
			return nil, tooLong
		}
	}
	return args[0], nil
}
