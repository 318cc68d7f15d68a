package script

import (
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/puzzles/puzzles/match"
)

// A hook is a function that a script may define for the engine to call.
type hook int

const (
	setup hook = iota
	canLink
	onStuck
	look
	evaluate
	onGuess
	onHint
	firstGestureHook // one for each gesture follows
)

// gestureHooks has a line for each gesture: the hook that turns it on, and that hook's arguments for a move.
var gestureHooks = []struct {
	signature string
	args      func(g *call, m match.Move) starlark.Tuple
}{
	match.Swipe:  {"on_swipe(g, d)", func(g *call, m match.Move) starlark.Tuple { return starlark.Tuple{g, directionOf(m.Dir)} }},
	match.Swap:   {"on_swap(g, a, b)", func(g *call, m match.Move) starlark.Tuple { return starlark.Tuple{g, posValue(m.At), posValue(m.To)} }},
	match.Tap:    {"on_tap(g, p)", func(g *call, m match.Move) starlark.Tuple { return starlark.Tuple{g, posValue(m.At)} }},
	match.Column: {"on_column(g, top)", func(g *call, m match.Move) starlark.Tuple { return starlark.Tuple{g, posValue(m.At)} }},
	match.Drag: {"on_drag(g, p, d, n)", func(g *call, m match.Move) starlark.Tuple {
		return starlark.Tuple{g, posValue(m.At), directionOf(m.Dir), starlark.MakeInt(m.N)}
	}},
	match.Path:   {"on_path(g, cells)", func(g *call, m match.Move) starlark.Tuple { return starlark.Tuple{g, posList(m.Cells)} }},
	match.Button: {"on_button(g, name)", func(g *call, m match.Move) starlark.Tuple { return starlark.Tuple{g, starlark.String(m.Name)} }},
	match.Choose: {"on_choice(g, name)", func(g *call, m match.Move) starlark.Tuple { return starlark.Tuple{g, starlark.String(m.Name)} }},
	match.Tick:   {"on_tick(g)", func(g *call, _ match.Move) starlark.Tuple { return starlark.Tuple{g} }},
	match.Mark:   {"on_mark(g, p)", func(g *call, m match.Move) starlark.Tuple { return starlark.Tuple{g, posValue(m.At)} }},
	match.Type: {"on_type(g, p, c)", func(g *call, m match.Move) starlark.Tuple {
		return starlark.Tuple{g, posValue(m.At), starlark.String(m.Name)}
	}},
	match.Place: {"on_place(g, i, p)", func(g *call, m match.Move) starlark.Tuple {
		return starlark.Tuple{g, starlark.MakeInt(m.N), posValue(m.At)}
	}},
	match.Relocate: {"on_relocate(g, a, b)", func(g *call, m match.Move) starlark.Tuple { return starlark.Tuple{g, posValue(m.At), posValue(m.To)} }},
}

func hookOf(g match.Gesture) hook { return firstGestureHook + hook(g) }

// signatures are by hook.
var signatures = func() []string {
	all := []string{setup: "setup(g)", canLink: "can_link(g, path, p)", onStuck: "on_stuck(g)", look: "look(tile)", evaluate: "evaluate(g)", onGuess: "on_guess(g)",
		onHint: "on_hint(g)"}
	for _, h := range gestureHooks {
		all = append(all, h.signature)
	}
	return all
}()

func (h hook) String() string {
	name, _, _ := strings.Cut(signatures[h], "(")
	return name
}

func hookNames() []string {
	var names []string
	for h := range hook(len(signatures)) {
		names = append(names, h.String())
	}
	return names
}

func (r *Rules) hookLine(h hook) int { return int(r.hooks[h].Position().Line) }

// A hookArgument is the argument of game() without which a hook does not count. It needs its hook too.
type hookArgument struct {
	name  string // as a message puts it; empty for a hook that needs none
	given bool
	hint  string // how to give it
}

func (r *Rules) argumentOf(h hook) hookArgument {
	switch h {
	case hookOf(match.Tick):
		return hookArgument{"a tick", r.info.Tick != 0, "For a game in real time, add tick=0.5 to game(...)."}
	case hookOf(match.Place):
		return hookArgument{"a hand", r.info.Hand != 0, handHint}
	case hookOf(match.Relocate):
		return hookArgument{"relocate", r.info.Relocate != "", `To let the player relocate tiles, add relocate="Move" to game(...).`}
	case hookOf(match.Mark):
		return hookArgument{"a mark", r.info.Mark != "", `Add mark="Flag" to game(...).`}
	case hookOf(match.Type):
		return hookArgument{"an alphabet", r.info.Alphabet != "", `Add alphabet="123456789" to game(...).`}
	case onHint:
		return hookArgument{`hints="own"`, r.info.Advises, `Add hints="own" to game(...).`}
	}
	return hookArgument{}
}

// findHooks picks the hooks out of the globals, and turns on their gestures in
// the order in which the script defines them.
func (r *Rules) findHooks(tree *syntax.File, globals starlark.StringDict) error {
	r.hooks = make([]*starlark.Function, len(signatures))
	for h := range hook(len(signatures)) {
		fn, ok := globals[h.String()].(*starlark.Function)
		if argument := r.argumentOf(h); argument.name != "" && !argument.given {
			continue
		} else if argument.name != "" && !ok {
			return r.errorAt(r.line, fmt.Sprintf("the game has %s, but no %v", argument.name, h), "Add: def "+signatures[h]+":")
		}
		if !ok {
			continue
		}
		if h == onGuess && len(r.info.Secret) == 0 {
			continue
		}
		want := strings.Count(signatures[h], ",") + 1
		if h == hookOf(match.Choose) && (!mayAsk(tree) || !accepts(fn, want)) {
			continue // a script that asks nothing may use the name as it likes
		}
		if r.hooks[h] = fn; !accepts(fn, want) {
			return r.errorAt(r.hookLine(h), fmt.Sprintf("%v is called with %d arguments", h, want), "Write: def "+signatures[h]+":")
		}
		if h >= firstGestureHook {
			r.info.Gestures = append(r.info.Gestures, match.Gesture(h-firstGestureHook))
		}
	}
	r.info.Guesses = r.hooks[onGuess] != nil
	slices.SortStableFunc(r.info.Gestures, func(a, b match.Gesture) int { return r.hookLine(hookOf(a)) - r.hookLine(hookOf(b)) })
	switch onButton := hookOf(match.Button); {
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
	return r.errorAt(r.line, "the game has no move", "Define one of "+strings.Join(hookNames()[firstGestureHook:], ", ")+".")
}

// accepts reports whether fn can be called with n arguments.
func accepts(fn *starlark.Function, n int) bool {
	if fn.HasVarargs() || fn.HasKwargs() {
		return true
	}
	return fn.NumParams() == n || fn.NumParams() > n && fn.ParamDefault(n) != nil
}
