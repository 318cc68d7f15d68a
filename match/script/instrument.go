package script

import "go.starlark.net/syntax"

// The names of the helpers that no script can spell.
const (
	plainName  = "=="
	looseName  = "in"
	loopName   = "while"
	factorName = "*"
	formatName = "%"
	keyName    = "[]"
	orderName  = "<"
	searchName = ".index"
)

// instrument wraps some expressions in calls of helpers.
//
// Starlark holds values of two types to be unequal without asking either. Turning
// tiles into plain values first makes g[p] == "red" and g[p] in [2, 4] mean what
// they seem to. And it keeps no line for a loop that cannot fail, such as
// "while True: pass", until that has a call in it. A factor is checked for size, and so
// is a key, and a value that is put into text. Containers are compared where the guard can stop that.
//
// A shorter form of these calls could cost a script more steps: Starlark pads each jump with
// steps that do nothing, and with more of them the nearer its target is to the function's start.
func instrument(file *syntax.File) {
	wrap := func(name string, x syntax.Expr) syntax.Expr {
		if _, literal := x.(*syntax.Literal); literal && name != loopName && name != looseName {
			return x
		}
		start, end := x.Span()
		return helperCall(name, x, start, end)
	}
	nests := nestsTuples(file)
	syntax.Walk(file, func(n syntax.Node) bool {
		if key := keyIn(n, nests); key != nil && mayHoldTuples(*key) {
			*key = wrap(keyName, *key)
		}
		switch e := n.(type) {
		case *syntax.WhileStmt:
			e.Cond = wrap(loopName, e.Cond)
		case *syntax.AssignStmt:
			switch e.Op {
			case syntax.STAR_EQ:
				e.RHS = wrap(factorName, e.RHS)
			case syntax.PERCENT_EQ:
				e.RHS = wrap(formatName, e.RHS)
			}
		case *syntax.CallExpr:
			if isMethod(e, "format") {
				e.Fn = helperCall(formatName, e.Fn, e.Lparen, e.Lparen) // its span would take a walk along a chain of calls
			} else if (isMethod(e, "index") || isMethod(e, "remove")) && len(e.Args) > 0 {
				e.Fn = helperCall(searchName, e.Fn, e.Lparen, e.Lparen)
			}
		case *syntax.BinaryExpr:
			switch e.Op {
			case syntax.STAR:
				e.Y = wrap(factorName, e.Y)
			case syntax.PERCENT:
				e.Y = wrap(formatName, e.Y)
			case syntax.EQL, syntax.NEQ:
				e.X, e.Y = wrap(plainName, e.X), wrap(plainName, e.Y)
			case syntax.LT, syntax.LE, syntax.GT, syntax.GE:
				if mayBeSequence(e.X) && mayBeSequence(e.Y) {
					e.X = helperCall(orderName, e.X, e.OpPos, e.OpPos)
				}
			case syntax.IN, syntax.NOT_IN:
				e.Y = wrap(looseName, e.Y)
			}
		}
		return true
	})
}

// mayBeSequence is false for most expressions that plainly give a number, so that comparing those stays quick.
func mayBeSequence(x syntax.Expr) bool {
	switch x := x.(type) {
	case *syntax.CallExpr:
		return identOf(x.Fn) != "len" && identOf(x.Fn) != "abs"
	case *syntax.DotExpr:
		if identOf(x.X) == "g" {
			return false
		}
	}
	return mayHoldTuples(x)
}

// stepsOfHelper is what Starlark counts for a [helperCall].
const stepsOfHelper = 2

func helperCall(name string, x syntax.Expr, start, end syntax.Position) syntax.Expr {
	return &syntax.CallExpr{Fn: &syntax.Ident{NamePos: start, Name: name}, Lparen: start, Args: []syntax.Expr{x}, Rparen: end}
}
