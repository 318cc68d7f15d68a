package script

import (
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// mostHashed bounds the parts of a key. Starlark hashes a tuple in one step, and takes
// every route through parts that are shared.
const mostHashed = 4_000_000

var tooLargeKey = hinted("a tuple is too large to be a key: the budget is 4,000,000 parts", "Is it put inside itself again and again?")

// hashable reports whether v is small enough to be hashed.
func hashable(v starlark.Value) bool {
	tuple, ok := v.(starlark.Tuple)
	return !ok || roomAfter(tuple, mostHashed) >= 0
}

// roomAfter takes a tuple's parts from room, and stops once that is negative.
func roomAfter(tuple starlark.Tuple, room int) int {
	room -= len(tuple)
	for i := 0; i < len(tuple) && room >= 0; i++ {
		if inner, ok := tuple[i].(starlark.Tuple); ok {
			room = roomAfter(inner, room)
		}
	}
	return room
}

// checkKey wraps a key, or a list of them. It costs the script no steps.
func checkKey(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
	thread.Steps -= stepsOfHelper
	fits := hashable(args[0])
	if list, ok := args[0].(*starlark.List); ok {
		for i := 0; i < list.Len() && fits; i++ {
			fits = hashable(list.Index(i))
		}
	}
	if !fits {
		return nil, tooLargeKey
	}
	return args[0], nil
}

// hashingCalls are the built-ins and methods that hash their first argument, or its items.
var hashingCalls = []string{
	"dict", "set", "get", "pop", "setdefault", "update", "add", "discard", "remove",
	"union", "intersection", "difference", "symmetric_difference", "issubset", "issuperset",
}

// keyIn returns the part of a node that may be hashed, or nil. Indexing is too common to pay
// for a check, unless the script [nestsTuples].
func keyIn(n syntax.Node, nests bool) *syntax.Expr {
	switch n := n.(type) {
	case *syntax.DictEntry:
		return &n.Key
	case *syntax.IndexExpr:
		if nests && lastName(n.X) != "g" && lastName(n.X) != "floor" { // a board hashes nothing, and is read all the time
			return &n.Y
		}
	case *syntax.CallExpr:
		if len(n.Args) > 0 && slices.Contains(hashingCalls, lastName(n.Fn)) {
			return &n.Args[0]
		}
	}
	return nil
}

// nestsTuples reports whether a script calls tuple, or writes a tuple that may hold another and be kept.
func nestsTuples(file *syntax.File) (nests bool) {
	passing := map[syntax.Expr]bool{} // tuples that are taken apart or used up at once
	syntax.Walk(file, func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.CallExpr:
			if name := lastName(n.Fn); name == "game" || name == "level" {
				return false
			}
		case *syntax.AssignStmt:
			_, unpacks := n.LHS.(*syntax.TupleExpr)
			passing[n.LHS], passing[n.RHS] = true, unpacks
		case *syntax.ForStmt:
			passing[n.Vars] = true
		case *syntax.ForClause:
			passing[n.Vars] = true
		case *syntax.IndexExpr:
			passing[n.Y] = lastName(n.X) == "g"
		case *syntax.BinaryExpr:
			passing[n.Y] = n.Op == syntax.PERCENT
		case *syntax.ParenExpr:
			passing[n.X] = passing[n]
		case *syntax.TupleExpr:
			nests = nests || !passing[n] && slices.ContainsFunc(n.List, mayHoldTuples)
		case *syntax.Ident:
			nests = nests || n.Name == "tuple"
		}
		return !nests
	})
	return nests
}

// mayHoldTuples reports whether x is an expression whose value may be a tuple, or a list of them.
func mayHoldTuples(x syntax.Expr) bool {
	switch x := x.(type) {
	case *syntax.Literal, *syntax.UnaryExpr, *syntax.DictExpr: // *args is a UnaryExpr
		return false
	case *syntax.BinaryExpr: // and so is name=value
		return slices.Contains([]syntax.Token{syntax.PLUS, syntax.STAR, syntax.AND, syntax.OR}, x.Op)
	case *syntax.DotExpr:
		return !slices.Contains([]string{"x", "y", "kind", "value", "special"}, x.Name.Name)
	}
	return true
}
