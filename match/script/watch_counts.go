package script

import (
	"go.starlark.net/resolve"
	"go.starlark.net/syntax"
)

// countedCalls are the places of the calls of cells whose list is only counted, as in
// len(g.cells("crate")) or not g.cells("lamp"). Many more positions agree on how many
// such cells there are than on where they are.
type countedCalls map[[2]int32]bool

// has takes the position that a call has on the stack, which is that of its parenthesis.
func (calls countedCalls) has(p syntax.Position) bool { return calls[[2]int32{p.Line, p.Col}] }

// findCountedCalls reads a tree that has been compiled, so that its names are resolved.
func findCountedCalls(tree *syntax.File) countedCalls {
	calls := countedCalls{}
	syntax.Walk(tree, func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.CallExpr:
			if isLen(n.Fn) && len(n.Args) == 1 {
				calls.add(n.Args[0])
			}
		case *syntax.UnaryExpr:
			if n.Op == syntax.NOT {
				calls.add(n.X)
			}
		case *syntax.IfStmt:
			calls.add(n.Cond)
		case *syntax.CondExpr:
			calls.add(n.Cond)
		}
		return true
	})
	return calls
}

// add takes an expression of which only the length or the truth is used.
func (calls countedCalls) add(x syntax.Expr) {
	switch x := x.(type) {
	case *syntax.CallExpr:
		if isMethod(x, "cells") {
			calls[[2]int32{x.Lparen.Line, x.Lparen.Col}] = true
		}
	case *syntax.ParenExpr:
		calls.add(x.X)
	case *syntax.BinaryExpr:
		if x.Op == syntax.AND || x.Op == syntax.OR {
			calls.add(x.X)
			calls.add(x.Y)
		}
	}
}

// isLen reports whether x is Starlark's own len, and not one that the script defines.
func isLen(x syntax.Expr) bool {
	name, ok := x.(*syntax.Ident)
	if !ok || name.Name != "len" {
		return false
	}
	binding, ok := name.Binding.(*resolve.Binding)
	return ok && binding.Scope == resolve.Universal
}
