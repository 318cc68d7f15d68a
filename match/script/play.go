package script

import (
	"errors"

	"go.starlark.net/starlark"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/internal/engine"
)

// Setup implements [match.Rules].
func (r *Rules) Setup(t *match.Turn) error {
	if t.Level() > 0 {
		carried := r.carried(t)
		r.begin(t, r.levels[t.Level()-1])
		r.settleKept(t, carried)
	}
	if r.hooks[setup] == nil {
		return nil
	}
	c := r.newCall(t)
	defer c.release()
	c.audible = true
	_, err := c.run(setup, c)
	if errors.Is(err, match.ErrIllegal) {
		return r.errorAt(r.hookLine(setup), "g.need failed during setup", "Only a move can be rejected; use if, or a while loop to try again.")
	}
	return err
}

// Play implements [match.Rules].
func (r *Rules) Play(t *match.Turn, m match.Move) error {
	if engine.IgnoresFaults(t) && r.lastNeeds.neverRejects(r.hooks[hookOf(m.Gesture)]) {
		return nil
	}
	c := r.newCall(t)
	defer c.release()
	c.endsAtLastNeed = engine.IgnoresFaults(t)
	_, err := c.run(hookOf(m.Gesture), c.watch(gestureHooks[m.Gesture].args(c, m)...)...)
	return err
}

// CanLink implements [match.Linker].
func (r *Rules) CanLink(t *match.Turn, path []grid.Point, p grid.Point) (bool, error) {
	if r.hooks[canLink] == nil {
		return true, nil
	}
	c := r.newCall(t)
	defer c.release()
	answer, err := c.run(canLink, c, posList(path), posValue(p))
	if errors.Is(err, match.ErrIllegal) {
		return false, nil
	}
	return err == nil && bool(answer.Truth()), err
}

// Rescue implements [match.Rescuer].
func (r *Rules) Rescue(t *match.Turn) error {
	if r.hooks[onStuck] == nil {
		return nil
	}
	c := r.newCall(t)
	defer c.release()
	_, err := c.run(onStuck, c)
	return err
}

// Evaluate implements [match.Evaluator].
func (r *Rules) Evaluate(t *match.Turn) (float64, error) {
	if r.hooks[evaluate] == nil {
		return float64(t.Score()), nil
	}
	c := r.newCall(t)
	defer c.release()
	answer, err := c.run(evaluate, c.watch(c)...)
	if err != nil && !errors.Is(err, match.ErrIllegal) {
		return 0, err
	}
	worth, ok := starlark.AsFloat(answer)
	if !ok {
		return 0, r.errorAt(r.hookLine(evaluate), "evaluate must return a number, not "+brief(answer), "")
	}
	return worth, nil
}
