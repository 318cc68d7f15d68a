package script

import (
	"fmt"
	"strings"

	"go.starlark.net/starlark"

	"github.com/puzzles/puzzles/match"
)

const (
	mostGoals = 6
	goalsHint = `Write hud=[goals("goals")], with a dict of how many of each tile are left: vars={"goals": {"red": 20}}.`
)

// makeGoals is goals().
func makeGoals(_ *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	item := hudItem{opaque: "goals", goals: true}
	if err := starlark.UnpackArgs(b.Name(), args, kwargs, "var", &item.name); err != nil {
		return nil, hinted(err.Error(), goalsHint)
	}
	return item, nil
}

// readGoals returns the first few goals of a dict from tile to the number left, and whether v is one.
func readGoals(v starlark.Value) (goals []match.Goal, ok bool) {
	dict, ok := v.(*starlark.Dict)
	if !ok {
		return nil, false
	}
	for key, value := range dict.Entries() {
		t, err := asTile(key)
		left, countErr := starlark.AsInt32(value)
		if err != nil || countErr != nil || !t.IsPiece() {
			return nil, false
		}
		if goals = append(goals, match.Goal{Tile: t, Left: max(left, 0)}); len(goals) == mostGoals {
			break
		}
	}
	return goals, true
}

// goalsText returns goals as in "red 12, jelly 0".
func goalsText(goals []match.Goal) string {
	parts := make([]string, len(goals))
	for i, goal := range goals {
		parts[i] = fmt.Sprint(goal.Tile, " ", goal.Left)
	}
	return strings.Join(parts, ", ")
}
