package script

import (
	"fmt"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/puzzles/puzzles/match"
)

// mayScore reports whether a script has any way to give points. There are two:
// g.score, and a g.slide that merges. Whatever could hide one of them counts too.
func mayScore(tree *syntax.File) bool {
	found := false
	plainCallees := map[syntax.Expr]bool{}
	syntax.Walk(tree, func(n syntax.Node) bool {
		switch e := n.(type) {
		case *syntax.CallExpr:
			plainCallees[e.Fn] = !mayPassMerge(e.Args)
		case *syntax.DotExpr:
			found = found || e.Name.Name == "score" || e.Name.Name == "slide" && !plainCallees[e]
		case *syntax.Ident:
			found = found || e.Name == "getattr"
		}
		return !found
	})
	return found
}

// mayPassMerge reports whether these arguments, given to g.slide, could hold its second.
func mayPassMerge(args []syntax.Expr) bool {
	for i, arg := range args {
		if named, ok := arg.(*syntax.BinaryExpr); ok && named.Op == syntax.EQ {
			if name, ok := named.X.(*syntax.Ident); ok && name.Name == "merge" {
				return true
			}
		} else if spread, ok := arg.(*syntax.UnaryExpr); i > 0 || ok && (spread.Op == syntax.STAR || spread.Op == syntax.STARSTAR) {
			return true
		}
	}
	return false
}

// setScore is g.score = v.
func (c *call) setScore(v starlark.Value) error {
	var score int
	if err := starlark.AsInt(v, &score); err != nil || score > match.MaxValue || score < -match.MaxValue {
		return hinted(fmt.Sprintf("the score must be a whole number up to %d, not %s", match.MaxValue, brief(v)), "Divide whole numbers with //.")
	}
	c.turn.AddScore(score - c.turn.Score())
	return c.check()
}
