package script

import "go.starlark.net/syntax"

func identOf(e syntax.Expr) string {
	if ident, ok := e.(*syntax.Ident); ok {
		return ident.Name
	}
	return ""
}

// isMethod reports whether call is of the form x.name(...).
func isMethod(call *syntax.CallExpr, name string) bool {
	dot, ok := call.Fn.(*syntax.DotExpr)
	return ok && dot.Name.Name == name
}

// lastName returns the last name in x or in a.b.x, and "" for any other expression.
func lastName(x syntax.Expr) string {
	switch x := x.(type) {
	case *syntax.Ident:
		return x.Name
	case *syntax.DotExpr:
		return x.Name.Name
	}
	return ""
}

func stringOf(n syntax.Node) (string, bool) {
	if literal, ok := n.(*syntax.Literal); ok && literal.Token == syntax.STRING {
		return literal.Value.(string), true
	}
	return "", false
}
