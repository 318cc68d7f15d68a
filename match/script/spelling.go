package script

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// didYouMean returns text such as " (did you mean win?)", or "" if none of names is close to word.
func didYouMean(word string, names []string) string {
	if len(word) > 4*longestName {
		return ""
	}
	text, least := "", min(len(word)/3, 2)+1
	for _, name := range names {
		if distance := levenshtein.ComputeDistance(strings.ToLower(word), strings.ToLower(name)); distance < least {
			text, least = " (did you mean "+name+"?)", distance
		}
	}
	return text
}

// unpackArgs is [starlark.UnpackArgs], which itself suggests only every second name for a misspelt argument.
func unpackArgs(what string, args starlark.Tuple, kwargs []starlark.Tuple, pairs ...any) error {
	err := starlark.UnpackArgs(what, args, kwargs, pairs...)
	if err == nil {
		return nil
	}
	var names []string
	for pair := range slices.Chunk(pairs, 2) {
		names = append(names, strings.TrimRight(pair[0].(string), "?"))
	}
	for _, kwarg := range kwargs {
		word, _ := starlark.AsString(kwarg[0])
		if unexpected := fmt.Sprintf("%s: unexpected keyword argument %s", what, kwarg[0]); strings.HasPrefix(err.Error(), unexpected) {
			return fmt.Errorf("%s%s", unexpected, didYouMean(word, names))
		}
	}
	return err
}

// lintNames warns of the fields, vars and sounds that g does not have. Random play seldom
// wins, so it would not reach such a slip in the code for a win.
func (r *Rules) lintNames(tree *syntax.File) {
	for _, stmt := range tree.Stmts {
		if def, ok := stmt.(*syntax.DefStmt); ok && takesGame(def) {
			syntax.Walk(def, func(n syntax.Node) bool {
				if message, hint := r.unknownName(n); message != "" {
					r.warnings.add(r.errorAt(int(syntax.Start(n).Line), message, hint))
				}
				return true
			})
		}
	}
}

// takesGame reports whether g is the game all through a function: it is the first
// parameter, it stands for nothing else, and it is used as only a game is.
func takesGame(def *syntax.DefStmt) bool {
	if len(def.Params) == 0 || identOf(def.Params[0]) != "g" {
		return false
	}
	param := def.Params[0].(*syntax.Ident)
	used, reused := slices.Contains(hookNames(), def.Name.Name) && def.Name.Name != "look", false
	syntax.Walk(def, func(n syntax.Node) bool {
		switch e := n.(type) {
		case *syntax.Ident:
			reused = reused || e.Name == "g" && e.Binding != param.Binding
		case *syntax.AssignStmt:
			reused = reused || binds(e.LHS, "g")
		case *syntax.ForStmt:
			reused = reused || binds(e.Vars, "g")
		case *syntax.DotExpr:
			used = used || identOf(e.X) == "g" && slices.Contains([]string{"v", "need", "score", "floor", "win", "lose"}, e.Name.Name)
		}
		return true
	})
	return used && !reused
}

// binds reports whether the left side of an assignment or a loop gives a name a value.
func binds(target syntax.Expr, name string) bool {
	var parts []syntax.Expr
	switch e := target.(type) {
	case *syntax.ParenExpr:
		parts = []syntax.Expr{e.X}
	case *syntax.TupleExpr:
		parts = e.List
	case *syntax.ListExpr:
		parts = e.List
	}
	return identOf(target) == name || slices.ContainsFunc(parts, func(part syntax.Expr) bool { return binds(part, name) })
}

// unknownName describes a node such as g.wim, g.v.livs or g.sound("rnig"). For any other it returns no message.
func (r *Rules) unknownName(n syntax.Node) (message, hint string) {
	isField := func(x syntax.Expr, name string) bool {
		dot, ok := x.(*syntax.DotExpr)
		return ok && identOf(dot.X) == "g" && dot.Name.Name == name
	}
	var err error
	switch e := n.(type) {
	case *syntax.CallExpr:
		if isField(e.Fn, "sound") && len(e.Args) == 1 {
			if name, ok := stringOf(e.Args[0]); ok {
				err = r.checkSound(name)
			}
		}
	case *syntax.DotExpr:
		name := e.Name.Name
		switch _, isVar := r.vars[name]; {
		case isField(e.X, "v") && !isVar:
			err = r.undeclared(name)
		case identOf(e.X) != "g" || slices.Contains(fieldNames(), name):
		case isVar:
			err = hinted("there is no g."+name, "A var is written g.v."+name+".")
		default:
			err = hinted("there is no g."+name+didYouMean(name, fieldNames()), "print(dir(g)) lists all that a game has.")
		}
	}
	if err != nil {
		message, hint, _ = strings.Cut(err.Error(), "\n")
	}
	return message, hint
}
