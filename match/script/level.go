package script

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"go.starlark.net/starlark"

	"github.com/puzzles/puzzles/match"
)

const levelsHint = `Write levels=["first map", "second map"], in square brackets.`

func (r *Rules) setLevels(levels starlark.Value, legend *starlark.Dict) (err error) {
	if r.legend, err = r.readLegend(legend); err != nil {
		return err
	}
	err = r.readLevels(levels)
	if dict, ok := levels.(*starlark.Dict); ok && dict.Len() > 0 {
		if err != nil {
			return r.errorAt(r.line, "game: levels is a dict, and must be a list of maps", levelsHint)
		}
		r.warnings.add(r.errorAt(r.line, "levels is a dict, so its keys are taken for the maps", levelsHint))
	}
	return err
}

func (r *Rules) readLevels(list starlark.Value) error {
	items := oneOrMore(list)
	levels := make([]*levelValue, len(items))
	checked := map[drawing]bool{} // one step of a script can repeat a map thousands of times
	warned := 0
	for i, item := range items {
		l, ok := asLevel(item)
		if !ok {
			return hinted(fmt.Sprintf("game: levels: got %s, want a list of strings", item.Type()),
				levelsHint+" A map is one string, with its rows split at spaces or line ends.")
		}
		if levels[i] = l; l.drawing == nil || checked[*l.drawing] {
			continue
		}
		d := *l.drawing
		if y, err := checkLevel(d, r.legend); err != nil {
			return r.errorAt(r.lineOfRow(d, y), fmt.Sprintf("level %d: %v", i+1, err),
				`A map has one character a cell and rows of one length: . is empty, # a wall, and legend={"x": tile} gives the rest.`)
		}
		if checked[d] = true; !d.padded && warned < mostLayoutWarnings && r.warnOfLayout(i+1, d.text) {
			warned++
		}
	}
	r.levels, r.info.Levels = levels, len(levels)
	return nil
}

// describeLevels holds the levels against the rest of the game, and lists them in its info.
func (r *Rules) describeLevels() error {
	checked := map[*levelValue]bool{}
	for i, l := range r.levels {
		r.info.LevelInfo = append(r.info.LevelInfo, l.info)
		if l.style != (draftStyle{}) {
			r.pending = append(r.pending, func() { r.info.LevelInfo[i].Style = r.finishStyle(l.style, l.line) })
		}
		if checked[l] {
			continue
		}
		checked[l] = true
		for _, name := range slices.Sorted(maps.Keys(l.vars)) {
			if _, declared := r.vars[name]; !declared {
				return r.errorAt(l.line, fmt.Sprintf("level: vars sets %q, which is not in the game's vars", name),
					fmt.Sprintf(`Give it a starting value: game(..., vars={%q: 0}).`, name))
			}
		}
		switch goals := l.info.Stars; {
		case r.info.Unscored && !slices.IsSortedFunc(goals, func(a, b int) int { return cmp.Compare(b, a) }):
			r.warnings.add(r.errorAt(l.line, "the game gives no points, so stars counts moves and should fall", starsHint))
		case !r.info.Unscored && !slices.IsSorted(goals):
			r.warnings.add(r.errorAt(l.line, "the game gives points, so stars counts those and should rise", starsHint))
		}
	}
	return nil
}

// begin sets up a level's board, and those of its variables that the game has not set already.
func (r *Rules) begin(t *match.Turn, l *levelValue) {
	if l.drawing != nil {
		r.lay(t, *l.drawing)
	}
	for name, text := range l.vars {
		t.SetVar(name, cmp.Or(t.Var(name), text))
	}
}

// Vars returns the value that each variable has before setup runs, as a script would write it.
// The level counts from 1, and 0 gives the values in game().
func (r *Rules) Vars(level int) map[string]string {
	vars := maps.Clone(r.vars)
	if level > 0 && level <= len(r.levels) {
		maps.Copy(vars, r.levels[level-1].vars)
	}
	return vars
}
