package script

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/puzzles/puzzles/match"
)

// lint collects the script's warnings. The tree has been resolved.
func (r *Rules) lint(tree *syntax.File, globals starlark.StringDict) {
	for _, stray := range r.strayHooks(globals) {
		r.warnings.add(stray)
	}
	r.lintNames(tree)
	// The variables of top-level loops are globals too, but nobody means to change those.
	assigned := map[string]bool{}
	for _, stmt := range tree.Stmts {
		if name := assignedName(stmt); name != nil {
			assigned[name.Name] = true
		}
	}
	syntax.Walk(tree, func(n syntax.Node) bool {
		if call, ok := n.(*syntax.CallExpr); ok && isMethod(call, "beep") && len(call.Args) > 0 && offScale(call.Args[0]) {
			r.warnings.add(r.errorAt(int(call.Lparen.Line), "g.beep takes a step from 0 to 11, so this sounds like the nearer of the two",
				"It is a step of a rising scale, and not a frequency."))
		}
		name := assignedName(n)
		if name == nil || !assigned[name.Name] {
			return true
		}
		if b, ok := name.Binding.(*resolve.Binding); ok && b.Scope != resolve.Global && b.First == name {
			r.warnings.add(r.errorAt(int(name.NamePos.Line),
				fmt.Sprintf("this makes a local %s, and leaves the global as it was", name.Name),
				fmt.Sprintf(`To keep it from move to move, write game(vars={"%s": ...}) and use g.v.%[1]s.`, name.Name)))
		}
		return true
	})
}

// offScale reports whether an argument is written as a number outside the scale of
// g.beep. One that is worked out may well rise past the top, as a long chain does.
func offScale(arg syntax.Expr) bool {
	const topStep = 11
	switch e := arg.(type) {
	case *syntax.BinaryExpr:
		return e.Op == syntax.EQ && offScale(e.Y)
	case *syntax.UnaryExpr:
		_, literal := e.X.(*syntax.Literal)
		return literal && e.Op == syntax.MINUS
	case *syntax.Literal:
		step, _ := e.Value.(int64)
		return step > topStep
	}
	return false
}

func assignedName(n syntax.Node) *syntax.Ident {
	if assign, ok := n.(*syntax.AssignStmt); ok {
		name, _ := assign.LHS.(*syntax.Ident)
		return name
	}
	return nil
}

var hookLike = regexp.MustCompile(`on_[\pL\d_]*`)

// strayHooks finds functions that are named like a hook, but that nothing calls.
func (r *Rules) strayHooks(globals starlark.StringDict) []*match.SourceError {
	var strays []*match.SourceError
	hooks, mentions := hookNames(), map[string]int{}
	for _, name := range hookLike.FindAllString(r.source, -1) {
		mentions[name]++
	}
	for _, name := range globals.Keys() {
		fn, ok := globals[name].(*starlark.Function)
		if !ok || !strings.HasPrefix(name, "on_") || mentions[name] > 1 {
			continue
		}
		switch line, h := int(fn.Position().Line), hook(slices.Index(hooks, name)); {
		case h < 0:
			strays = append(strays, r.errorAt(line, name+" is not a hook, so it is never called", "The hooks are "+strings.Join(hooks, ", ")+"."))
		case r.howToUse(h) != "":
			strays = append(strays, r.errorAt(line, name+" is never called", r.howToUse(h)))
		}
	}
	return strays
}

// howToUse says what a script lacks for a hook to be called, or "" if nothing.
func (r *Rules) howToUse(h hook) string {
	switch argument := r.argumentOf(h); {
	case r.hooks[h] != nil || argument.given:
		return ""
	case h == onGuess:
		return `It deals the vars of game(..., secret=["buried"]) anew for bots.`
	case h == hookOf(match.Choose):
		return "As " + signatures[h] + `, it takes the answer to g.ask("Open the door?", ["Yes", "No"]).`
	default:
		return argument.hint
	}
}
