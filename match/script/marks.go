package script

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/internal/engine"
)

// markArgs are the arguments of game() for marks, typing and boxes. Each is nil if it is not given.
type markArgs struct{ mark, alphabet, boxes starlark.Value }

// setMarks follows setButtonKeys.
func (d *declaration) setMarks(a markArgs) error {
	if a.mark != nil {
		name, _ := starlark.AsString(a.mark)
		if d.info.Mark = clip(strings.Join(strings.Fields(name), " "), 20); d.info.Mark == "" {
			return hinted("game: mark is what the player is told that a mark does, not "+brief(a.mark), `Write mark="Flag".`)
		}
		if slices.Contains(d.info.ButtonKeys, "f") {
			return hinted(`game: a button has the key "f", which makes a mark`, "Give the button another key.")
		}
	}
	if a.alphabet != nil {
		const hint = `Write each character once, with nothing between them: alphabet="123456789".`
		if d.info.Alphabet, _ = starlark.AsString(a.alphabet); d.info.Alphabet == "" {
			return hinted("game: alphabet is a string of the characters that can be typed, not "+brief(a.alphabet), hint)
		}
		if err := engine.CheckAlphabet(d.info.Alphabet, nil); err != nil {
			return hinted("game: "+err.Error(), hint)
		}
		if err := engine.CheckAlphabet(d.info.Alphabet, d.info.ButtonKeys); err != nil {
			return hinted("game: "+err.Error(), "Give the button another key.")
		}
	}
	if a.boxes != nil && (*sizeArg)(&d.info.Boxes).Unpack(a.boxes) != nil {
		return hinted(fmt.Sprintf("game: a box has 1 to %d cells a side, not %s", match.MaxSide, brief(a.boxes)),
			"Write boxes=3, or boxes=(3, 2) for three columns and two rows.")
	}
	return nil
}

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
	parts, err := itemsOf(v)
	if err != nil {
		parts = []starlark.Value{v}
	}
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

// A hintsArg is the argument hints of game(): True, False or "own".
type hintsArg struct{ none, own bool }

func (h *hintsArg) Unpack(v starlark.Value) error {
	if h.none, h.own = v == starlark.False, v == starlark.String("own"); !h.none && !h.own && v != starlark.True {
		return errors.New(`want True, False or "own", not ` + brief(v))
	}
	return nil
}

// printedPos is a position as a script prints it, alone or in a list.
var printedPos = regexp.MustCompile(`\[?pos\((-?\d+), (-?\d+)\)[,\]]?`)

// Advise implements [match.Adviser].
func (r *Rules) Advise(t *match.Turn) (match.Move, string, error) {
	if r.hooks[onHint] == nil {
		return match.Move{}, "", match.ErrIllegal
	}
	c := r.newCall(t)
	defer c.release()
	answer, err := c.run(onHint, c)
	if err != nil {
		return match.Move{}, "", err
	}
	if answer == starlark.None {
		return match.Move{}, "", match.ErrIllegal
	}
	const hint = `Return a move's text, as in "tap %s" % p, or that and a reason: ("tap 3,4", "its row is full").`
	var parts stringsArg
	if parts.Unpack(answer) != nil || len(parts) < 1 || len(parts) > 2 {
		return match.Move{}, "", r.errorAt(r.hookLine(onHint), "on_hint returned "+brief(answer), hint)
	}
	m, err := match.ParseMove(printedPos.ReplaceAllString(parts[0], " $1,$2 "))
	if err != nil {
		return m, "", r.errorAt(r.hookLine(onHint), "on_hint returned a "+err.Error(), hint)
	}
	return m, clip(strings.Join(parts[1:], ""), 60), nil
}
