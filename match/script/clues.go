package script

import (
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/puzzles/puzzles/match"
)

// clues is g.clues.
func (c *call) clues(a arguments) (starlark.Value, error) {
	var edge dirArg
	var lines starlark.Value
	var done starlark.Value = starlark.Tuple{}
	if err := a.unpack("edge", &edge, "lines", &lines, "done?", &done); err != nil {
		return nil, err
	}
	items, err := itemsOf(lines)
	if err != nil {
		return nil, hinted("clues: got "+brief(lines)+", want a list with an item for each row or column", `Write g.clues(LEFT, ["3 1", "", "2"]).`)
	}
	met, err := itemsOf(done)
	if err != nil || len(met) > len(items) || slices.ContainsFunc(met, func(v starlark.Value) bool { return v.Type() != "bool" }) {
		return nil, hinted("clues: done has True or False for each clue, unlike "+brief(done), `Write g.clues(LEFT, ["3 1", "2"], done=[True, False]).`)
	}
	clues := make([]match.Clue, len(items))
	for i, item := range items {
		if clues[i].Text, err = clueText(item); err != nil {
			return nil, err
		}
		clues[i].Done = i < len(met) && bool(met[i].Truth())
	}
	c.charge(len(clues))
	c.turn.SetClues(edge.Dir, clues)
	return nil, nil
}

// clueText reads a string, a whole number, None, or a list of those.
func clueText(v starlark.Value) (string, error) {
	parts := oneOrMore(v)
	words := make([]string, len(parts))
	for i, part := range parts {
		switch part := part.(type) {
		case starlark.NoneType:
		case starlark.String:
			words[i] = string(part)
		case starlark.Int:
			words[i] = brief(part)
		default:
			return "", hinted("clues: a clue is a string, a whole number or a list of them, not "+brief(v), `Write "3 1" or [3, 1], and "" for none.`)
		}
	}
	return strings.Join(words, " "), nil
}
