package script

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/puzzles/puzzles/match"
)

// setKeep follows setLevels and setVars.
func (r *Rules) setKeep(names []string) error {
	for _, name := range names {
		if _, ok := r.vars[name]; !ok {
			return hinted(fmt.Sprintf("game: keep names %q, which is not in vars", name), fmt.Sprintf(`Give it a starting value: vars={%q: 0}.`, name))
		}
	}
	if len(names) > 0 && r.info.Levels == 0 {
		r.warnings.add(r.errorAt(r.line, "keep does nothing in a game without levels", levelsHint))
	}
	r.info.Keep = slices.Compact(slices.Sorted(slices.Values(names)))
	return nil
}

// carried returns the value that a level was given for each kept variable, or "".
func (r *Rules) carried(t *match.Turn) []string {
	values := make([]string, len(r.info.Keep))
	for i, name := range r.info.Keep {
		values[i] = t.Var(name)
	}
	return values
}

// settleKept puts what was carried before the level's own vars. It also puts each kept
// variable into the state, so that one which no hook touches carries over like any other.
func (r *Rules) settleKept(t *match.Turn, carried []string) {
	for i, name := range r.info.Keep {
		t.SetVar(name, cmp.Or(carried[i], t.Var(name), r.vars[name]))
	}
}
