package script

import (
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/puzzles/puzzles/match"
)

// A hook is a function that a script may define for the engine to call.
type hook int

// The first seven are numbered like the gestures that they turn on.
const (
	onSwipe hook = iota
	onSwap
	onTap
	onColumn
	onDrag
	onPath
	onButton
	setup
	canLink
	onStuck
	look
	evaluate
	hookCount
)

var signatures = [hookCount]string{
	onSwipe: "on_swipe(g, d)", onSwap: "on_swap(g, a, b)", onTap: "on_tap(g, p)", onColumn: "on_column(g, top)",
	onDrag: "on_drag(g, p, d, n)", onPath: "on_path(g, cells)", onButton: "on_button(g, name)",
	setup: "setup(g)", canLink: "can_link(g, path, p)", onStuck: "on_stuck(g)", look: "look(tile)", evaluate: "evaluate(g)",
}

func (h hook) String() string {
	name, _, _ := strings.Cut(signatures[h], "(")
	return name
}

func hookNames() []string {
	var names []string
	for h := range hookCount {
		names = append(names, h.String())
	}
	return names
}

func (r *Rules) hookLine(h hook) int { return int(r.hooks[h].Position().Line) }

// findHooks picks the hooks out of the globals, and turns on their gestures in
// the order in which the script defines them.
func (r *Rules) findHooks(globals starlark.StringDict) error {
	for h := range hookCount {
		fn, ok := globals[h.String()].(*starlark.Function)
		if !ok {
			continue
		}
		r.hooks[h] = fn
		if want := strings.Count(signatures[h], ",") + 1; !accepts(fn, want) {
			return r.errorAt(r.hookLine(h), fmt.Sprintf("%v is called with %d arguments", h, want), "Write: def "+signatures[h]+":")
		}
		if h <= onButton {
			r.info.Gestures = append(r.info.Gestures, match.Gesture(h))
		}
	}
	slices.SortStableFunc(r.info.Gestures, func(a, b match.Gesture) int { return r.hookLine(hook(a)) - r.hookLine(hook(b)) })
	switch {
	case len(r.info.Buttons) > 0 && r.hooks[onButton] == nil:
		return r.errorAt(r.line, "the game has buttons, but no on_button", "Add: def "+signatures[onButton]+":")
	case len(r.info.Buttons) == 0 && r.hooks[onButton] != nil:
		return r.errorAt(r.hookLine(onButton), "on_button is defined, but the game has no buttons", `Name them in game(..., buttons=["Shuffle"]).`)
	case len(r.info.Gestures) > 0:
		return nil
	}
	if strays := r.strayHooks(globals); len(strays) > 0 {
		return strays[0]
	}
	return r.errorAt(r.line, "the game has no move", "Define one of "+strings.Join(hookNames()[:onButton+1], ", ")+".")
}

// accepts reports whether fn can be called with n arguments.
func accepts(fn *starlark.Function, n int) bool {
	if fn.HasVarargs() || fn.HasKwargs() {
		return true
	}
	return fn.NumParams() == n || fn.NumParams() > n && fn.ParamDefault(n) != nil
}
