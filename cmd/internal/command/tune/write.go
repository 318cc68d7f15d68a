package tune

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"go.starlark.net/syntax"

	"github.com/puzzles/puzzles/cmd/internal/command/rewrite"
	"github.com/puzzles/puzzles/match/script"
)

// A Writer puts results into a script's file.
type Writer struct {
	tuned *rewrite.Script // as it was when tuning began
	name  string          // of the var
}

// NewWriter reads a script before it is tuned. It fails now, and not after all the games, if the results would have no place.
func NewWriter(path string, plan Plan) (*Writer, error) {
	s, err := rewrite.Open(path)
	if err != nil {
		return nil, err
	}
	w, trial := &Writer{s, plan.Var}, make([]Level, len(plan.Levels))
	for i, game := range plan.Levels {
		if trial[i] = (Level{Level: game.Level(), Value: i + 1}); game.Level() > 0 {
			trial[i].Stars = []int{1, 1, 1}
		}
	}
	if _, err := w.apply(s, trial); err != nil {
		return nil, fmt.Errorf("%w, so --write has no place for the results\n"+
			"Write each level out in the list, as level(\"...\", vars={%q: 20}), or leave out --write and copy the values", err, plan.Var)
	}
	return w, nil
}

// Write puts levels into the file as it is now, so that an edit made meanwhile stays.
// It leaves out the levels that such an edit has changed, and returns their numbers.
func (w *Writer) Write(levels []Level) (changed []int, err error) {
	now, err := rewrite.Open(w.tuned.Path)
	if err != nil {
		return nil, err
	}
	before, after := levelSources(w.tuned), levelSources(now)
	var found []Level
	for _, l := range levels {
		if l.Level > 0 {
			place := placeOf(l.Level-1, before, after)
			if place < 0 {
				changed = append(changed, l.Level)
				continue
			}
			l.Level = place + 1
		}
		found = append(found, l)
	}
	if len(found) == 0 {
		return changed, nil
	}
	if now, err = w.apply(now, found); err == nil {
		_, err = now.Save()
	}
	return changed, err
}

// levelSources returns the text of each level, if they are written out.
func levelSources(s *rewrite.Script) (sources []string) {
	if levels, err := s.Levels(); err == nil {
		for _, item := range levels.List {
			sources = append(sources, s.Source(s.Resolve(item)))
		}
	}
	return sources
}

// placeOf returns where item i of before is in after, or -1. Equal items are taken to keep their order.
func placeOf(i int, before, after []string) int {
	places := func(sources []string) (places []int) {
		for j, source := range sources {
			if source == before[i] {
				places = append(places, j)
			}
		}
		return places
	}
	was, is := places(before), places(after)
	if len(was) != len(is) {
		if i < len(after) && len(before) == len(after) && after[i] == before[i] {
			return i
		}
		return -1
	}
	return is[slices.Index(was, i)]
}

// apply returns the script with the results in it.
func (w *Writer) apply(s *rewrite.Script, levels []Level) (*rewrite.Script, error) {
	var edits []rewrite.Edit
	for _, l := range levels {
		more, err := w.edits(s, l)
		if err != nil {
			return nil, err
		}
		edits = append(edits, more...)
	}
	next, err := s.Apply(edits...)
	if err != nil {
		return nil, err
	}
	return next, w.verify(s, next, levels)
}

// The places of parameters, for a call that does not name them.
const gameVars, levelVars, levelStars = 4, 4, 5

func (w *Writer) edits(s *rewrite.Script, l Level) ([]rewrite.Edit, error) {
	entry := fmt.Sprintf("%q: %d", w.name, l.Value)
	if l.Level == 0 {
		vars, err := s.GameArgument("vars", gameVars)
		if err != nil {
			return nil, err
		}
		return w.setVar(s, s.Resolve(vars), l.Value), nil
	}
	levels, err := s.Levels()
	if err != nil {
		return nil, err
	}
	if l.Level > len(levels.List) {
		return nil, s.Computed(levels, "the levels")
	}
	item := levels.List[l.Level-1]
	call, isCall := rewrite.CallOf(s.Resolve(item), "level")
	var edits []rewrite.Edit
	var missing []string
	given := func(name string, position int) syntax.Expr {
		if !isCall {
			return nil
		}
		return rewrite.Argument(call, name, position)
	}
	if vars := given("vars", levelVars); vars != nil {
		edits = w.setVar(s, vars, l.Value)
	} else {
		missing = append(missing, "vars={"+entry+"}")
	}
	if stars := given("stars", levelStars); l.Stars != nil && stars != nil {
		edits = append(edits, s.SetInts(stars, l.Stars)...)
	} else if l.Stars != nil {
		missing = append(missing, "stars="+list(l.Stars))
	}
	if isCall {
		return append(edits, s.AddArguments(call, missing...)...), nil
	}
	if _, computed := s.Resolve(item).(*syntax.CallExpr); computed {
		return nil, s.Computed(item, fmt.Sprint("level ", l.Level))
	}
	return s.Wrap(item, "level", missing...), nil
}

// setVar gives the var a value in an argument vars. A dict that others may share is joined with a new one.
func (w *Writer) setVar(s *rewrite.Script, vars syntax.Expr, value int) []rewrite.Edit {
	number, span := strconv.Itoa(value), s.Span(vars)
	entry := fmt.Sprintf("%q: %s", w.name, number)
	switch vars := vars.(type) {
	case *syntax.DictExpr:
		if old := rewrite.Entry(vars, w.name); old != nil {
			return []rewrite.Edit{{Span: s.Span(old), Text: number}}
		}
		return s.AddEntry(vars, entry)
	case *syntax.BinaryExpr:
		if _, ok := vars.Y.(*syntax.DictExpr); ok && vars.Op == syntax.PIPE {
			return w.setVar(s, vars.Y, value)
		}
	case *syntax.CallExpr:
		if _, ok := rewrite.CallOf(vars, "dict"); ok {
			if old := rewrite.Argument(vars, w.name, -1); old != nil {
				return []rewrite.Edit{{Span: s.Span(old), Text: number}}
			}
		}
	case *syntax.Ident:
		if vars.Name == "None" {
			return []rewrite.Edit{{Span: span, Text: "{" + entry + "}"}}
		}
	}
	return []rewrite.Edit{rewrite.Insert(span.End, " | {"+entry+"}")}
}

// verify loads a script before and after its edits, and fails unless just the wanted values have changed.
func (w *Writer) verify(before, after *rewrite.Script, levels []Level) error {
	old, err := script.Load(before.Path, before.Text, nil)
	if err != nil {
		return err
	}
	computed := errors.New(before.Path + ": the script computes or shares the vars of its levels")
	now, err := script.Load(after.Path, after.Text, nil)
	if err != nil || now.Info().Levels != old.Info().Levels {
		return computed
	}
	for n := range old.Info().Levels + 1 {
		want := old.Vars(n)
		if i := slices.IndexFunc(levels, func(l Level) bool { return l.Level == n }); i >= 0 {
			want[w.name] = strconv.Itoa(levels[i].Value)
			if stars := levels[i].Stars; stars != nil && !slices.Equal(stars, now.Info().LevelInfo[n-1].Stars) {
				return computed
			}
		}
		if !maps.Equal(want, now.Vars(n)) {
			return computed
		}
	}
	return nil
}
