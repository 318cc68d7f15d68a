package script

import (
	"regexp"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

var leadingTabs = regexp.MustCompile(`(?m)^[ \t]*\t`)

// parse reads the script. Editors show a tab as four columns or as eight, so
// where tabs and spaces are mixed it takes the reading that makes sense, and
// refuses to guess if both do but differ.
func (r *Rules) parse() (*syntax.File, error) {
	read := func(width int) (*syntax.File, error) {
		return dialect.Parse(r.file, leadingTabs.ReplaceAllStringFunc(r.source, func(indent string) string {
			columns := 0
			for _, c := range indent {
				if columns++; c == '\t' {
					columns += (width - columns%width) % width
				}
			}
			return strings.Repeat(" ", columns)
		}), 0)
	}
	narrow, err := read(4)
	if !strings.Contains(r.source, "\t") {
		return narrow, err
	}
	wide, wideErr := read(8)
	switch {
	case wideErr != nil:
		return narrow, err
	case err != nil:
		return wide, wideErr
	}
	a, b := outline(narrow), outline(wide)
	for i := range min(len(a), len(b)) {
		if a[i] != b[i] {
			return nil, r.errorAt(a[i].line, "tabs and spaces are mixed, so it is unclear which block this line is in", "Indent with only one of the two.")
		}
	}
	return narrow, nil
}

type nesting struct{ line, depth int }

// outline lists how deep each statement lies.
func outline(file *syntax.File) []nesting {
	var list []nesting
	depth := 0
	syntax.Walk(file, func(n syntax.Node) bool {
		if n == nil {
			depth--
			return true
		}
		depth++
		switch n := n.(type) {
		case *syntax.IfStmt: // to find its span would take a walk through every elif
			list = append(list, nesting{int(n.If.Line), depth})
		case syntax.Stmt:
			list = append(list, nesting{int(syntax.Start(n).Line), depth})
		}
		return true
	})
	return list
}

// compile lets all undefined names but the first pass. Only that one is reported,
// and for each Starlark would search all the others for a likely spelling.
func compile(tree *syntax.File) (*starlark.Program, error) {
	failed := false
	return starlark.FileProgram(tree, func(name string) bool {
		known := failed || predeclared.Has(name)
		failed = failed || !known && !starlark.Universe.Has(name)
		return known
	})
}

// The names of the helpers that no script can spell.
const (
	plainName  = "=="
	looseName  = "in"
	loopName   = "while"
	factorName = "*"
	formatName = "%"
	keyName    = "[]"
)

// instrument wraps some expressions in calls of helpers.
//
// Starlark holds values of two types to be unequal without asking either. Turning
// tiles into plain values first makes g[p] == "red" and g[p] in [2, 4] mean what
// they seem to. And it keeps no line for a loop that cannot fail, such as
// "while True: pass", until that has a call in it. A factor is checked for size, and so
// is a key, and a value that is put into text.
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
			}
		case *syntax.BinaryExpr:
			switch e.Op {
			case syntax.STAR:
				e.Y = wrap(factorName, e.Y)
			case syntax.PERCENT:
				e.Y = wrap(formatName, e.Y)
			case syntax.EQL, syntax.NEQ:
				e.X, e.Y = wrap(plainName, e.X), wrap(plainName, e.Y)
			case syntax.IN, syntax.NOT_IN:
				e.Y = wrap(looseName, e.Y)
			}
		}
		return true
	})
}

// stepsOfHelper is what Starlark counts for a [helperCall].
const stepsOfHelper = 2

func helperCall(name string, x syntax.Expr, start, end syntax.Position) syntax.Expr {
	return &syntax.CallExpr{Fn: &syntax.Ident{NamePos: start, Name: name}, Lparen: start, Args: []syntax.Expr{x}, Rparen: end}
}

// isMethod reports whether call is of the form x.name(...).
func isMethod(call *syntax.CallExpr, name string) bool {
	dot, ok := call.Fn.(*syntax.DotExpr)
	return ok && dot.Name.Name == name
}

// A looseContainer holds a tile if it holds the plain value for it, and the other way round.
type looseContainer struct{ starlark.Value }

func loosen(v starlark.Value) starlark.Value {
	if g, ok := v.(*call); ok { // it holds only positions
		return g
	}
	return looseContainer{v}
}

func (c looseContainer) Has(x starlark.Value) (bool, error) {
	if !hashable(x) {
		return false, tooLargeKey
	}
	switch c.Value.(type) {
	case starlark.String:
		return c.holds(plain(x))
	case *starlark.List, starlark.Tuple, *starlark.Dict, *starlark.Set:
	default:
		return c.holds(x)
	}
	if found, err := c.holds(x); found || err != nil {
		return found, err
	}
	switch x.(type) {
	case tile:
		return c.holds(plain(x))
	case starlark.Int, starlark.String, starlark.NoneType:
		if t, err := asTile(x); err == nil {
			return c.holds(tile(t))
		}
	}
	return false, nil
}

func (c looseContainer) holds(x starlark.Value) (bool, error) {
	found, err := starlark.Binary(syntax.IN, x, c.Value)
	return found == starlark.True, err
}

func identOf(e syntax.Expr) string {
	if ident, ok := e.(*syntax.Ident); ok {
		return ident.Name
	}
	return ""
}
