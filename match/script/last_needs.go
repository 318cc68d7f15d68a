package script

import (
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// lastNeeds tell when a hook can no longer reject its move, so that a trial which asks only
// that can leave out the move's work; see [engine.IgnoresFaults]. With the zero lastNeeds, for a
// script whose calls cannot be followed by their names, every hook runs to its end.
type lastNeeds struct {
	rejecting map[string]bool   // need, and the functions that may call it
	last      map[[2]int32]bool // the places of the calls of those after which their function makes no other
}

// neverRejects reports whether a hook has no way to reach g.need.
func (n lastNeeds) neverRejects(hook *starlark.Function) bool {
	return n.rejecting != nil && !n.rejecting[hook.Name()]
}

// reached reports whether the g.need that is being called is the last that its hook can call.
func (n lastNeeds) reached(thread *starlark.Thread) bool {
	for depth := 1; depth < thread.CallStackDepth(); depth++ {
		if p := thread.CallFrame(depth).Pos; !n.last[[2]int32{p.Line, p.Col}] {
			return false
		}
	}
	return true
}

func findLastNeeds(tree *syntax.File) lastNeeds {
	n := lastNeeds{findRejecting(tree), map[[2]int32]bool{}}
	for _, stmt := range tree.Stmts {
		def, ok := stmt.(*syntax.DefStmt)
		switch {
		case !ok && len(n.mentions(stmt)) > 0, ok && !n.onlyCalls(def):
			return lastNeeds{}
		case ok:
			n.markLast(def.Body)
		}
	}
	return n
}

// findRejecting returns need, and the names of the top-level functions that mention it or one another.
// Getattr counts as one of them, since it can fetch need.
func findRejecting(tree *syntax.File) map[string]bool {
	users := map[string][]string{}
	for _, stmt := range tree.Stmts {
		if def, ok := stmt.(*syntax.DefStmt); ok {
			syntax.Walk(def, func(n syntax.Node) bool {
				if name, ok := n.(*syntax.Ident); ok {
					users[name.Name] = append(users[name.Name], def.Name.Name)
				}
				return true
			})
		}
	}
	rejecting := map[string]bool{}
	for queue := []string{"need", "getattr"}; len(queue) > 0; queue = queue[1:] {
		if !rejecting[queue[0]] {
			rejecting[queue[0]], queue = true, append(queue, users[queue[0]]...)
		}
	}
	return rejecting
}

// mentions returns the names in a node that may reject a move.
func (n lastNeeds) mentions(node syntax.Node) (names []*syntax.Ident) {
	syntax.Walk(node, func(node syntax.Node) bool {
		if name, ok := node.(*syntax.Ident); ok && n.rejecting[name.Name] {
			names = append(names, name)
		}
		return true
	})
	return names
}

// calls returns the calls of those names in a node, but for any in an inner function.
func (n lastNeeds) calls(node syntax.Node) (calls []*syntax.CallExpr) {
	syntax.Walk(node, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.DefStmt, *syntax.LambdaExpr:
			return false
		case *syntax.CallExpr:
			if name := lastName(node.Fn); n.rejecting[name] && name != "getattr" {
				calls = append(calls, node)
			}
		}
		return true
	})
	return calls
}

// onlyCalls reports whether a function does nothing with those names but call them itself,
// so that none of them can become a value that is called by another name.
func (n lastNeeds) onlyCalls(def *syntax.DefStmt) bool {
	others := len(n.mentions(def)) - len(n.mentions(def.Name))
	for _, stmt := range def.Body {
		others -= len(n.calls(stmt))
	}
	return others == 0
}

// markLast marks the last calls in a block that no such call follows, and reports whether it has any call.
func (n lastNeeds) markLast(block []syntax.Stmt) bool {
	for _, stmt := range slices.Backward(block) {
		switch stmt := stmt.(type) {
		case *syntax.IfStmt:
			if inTrue, inFalse := n.markLast(stmt.True), n.markLast(stmt.False); inTrue || inFalse || n.markOnly(stmt.Cond) {
				return true
			}
		case *syntax.ForStmt, *syntax.WhileStmt:
			if len(n.calls(stmt)) > 0 {
				return true
			}
		default:
			if n.markOnly(stmt) {
				return true
			}
		}
	}
	return false
}

// markOnly marks a node's call if it has one, which is made once. It reports whether it has any.
func (n lastNeeds) markOnly(node syntax.Node) bool {
	repeats := false
	syntax.Walk(node, func(node syntax.Node) bool {
		if loop, ok := node.(*syntax.Comprehension); ok {
			repeats = repeats || len(n.calls(loop)) > 0
			return false
		}
		return true
	})
	calls := n.calls(node)
	if len(calls) == 1 && !repeats {
		n.last[[2]int32{calls[0].Lparen.Line, calls[0].Lparen.Col}] = true
	}
	return len(calls) > 0
}
