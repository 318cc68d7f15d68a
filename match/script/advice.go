package script

import (
	"errors"
	"regexp"
	"strings"

	"go.starlark.net/starlark"

	"github.com/puzzles/puzzles/match"
)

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
