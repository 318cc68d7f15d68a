package rewrite

import (
	"errors"
	"fmt"
	"slices"

	"go.starlark.net/syntax"
)

// ErrNoLevels is for a script whose call of game() has no argument levels.
var ErrNoLevels = errors.New("the game has no levels")

// A ComputedError says that a script works a value out, so that there is no one place to change it.
type ComputedError struct {
	Path string
	Line int
	What string // such as "the levels"
}

func (e *ComputedError) Error() string {
	return fmt.Sprintf("%s:%d: the script computes %s", e.Path, e.Line, e.What)
}

// Computed returns the error for a node that works out what should be written out.
func (s *Script) Computed(n syntax.Node, what string) error {
	return &ComputedError{Path: s.Path, Line: int(syntax.Start(n).Line), What: what}
}

// Game returns the script's call of game().
func (s *Script) Game() (*syntax.CallExpr, error) {
	var calls []*syntax.CallExpr
	walk(s.Tree, func(n syntax.Node) {
		if call, ok := CallOf(n, "game"); ok {
			calls = append(calls, call)
		}
	})
	switch len(calls) {
	case 0:
		return nil, fmt.Errorf("%s has no call of game()", s.Path)
	case 1:
		return calls[0], nil
	}
	return nil, s.Computed(calls[1], "which call of game() to make")
}

// GameArgument returns an argument of game(), or nil if it is not given. Position is as for [Argument].
func (s *Script) GameArgument(name string, position int) (syntax.Expr, error) {
	game, err := s.Game()
	if err != nil {
		return nil, err
	}
	arg := Argument(game, name, position)
	if arg == nil && Spreads(game) {
		return nil, s.Computed(game, "the arguments of game()")
	}
	return arg, nil
}

// Levels returns the list that game() gets as its levels, there or through a global name. Its items
// may be any expressions. The error may be [ErrNoLevels] or a [*ComputedError].
//
// A list that a function is handed may yet be changed by it, so hold the number of items against the loaded game.
func (s *Script) Levels() (*syntax.ListExpr, error) {
	arg, err := s.GameArgument("levels", 2)
	if err != nil {
		return nil, err
	}
	if arg == nil {
		return nil, ErrNoLevels
	}
	value := s.Resolve(arg)
	list, ok := value.(*syntax.ListExpr)
	if !ok {
		return nil, s.Computed(value, "the levels")
	}
	return list, nil
}

// Resolve looks through parentheses, and follows a global name to its value if the top level sets it once and does not change it.
func (s *Script) Resolve(e syntax.Expr) syntax.Expr {
	for followed := map[string]bool{}; ; {
		switch x := e.(type) {
		case *syntax.ParenExpr:
			e = x.X
		case *syntax.Ident:
			value := s.constant(x.Name)
			if value == nil || followed[x.Name] {
				return e
			}
			e, followed[x.Name] = value, true
		default:
			return e
		}
	}
}

// mutators are the methods that change a list or a dict.
var mutators = []string{"append", "clear", "extend", "insert", "pop", "popitem", "remove", "setdefault", "update"}

// constant returns the one value of a global, or nil.
func (s *Script) constant(name string) (value syntax.Expr) {
	changes := 0
	for _, stmt := range s.Tree.Stmts {
		if a, ok := stmt.(*syntax.AssignStmt); ok && a.Op == syntax.EQ && isName(a.LHS, name) {
			value = a.RHS
		}
		_, inFunction := stmt.(*syntax.DefStmt)
		walk(stmt, func(n syntax.Node) {
			switch n := n.(type) {
			case *syntax.AssignStmt:
				if !inFunction && sets(n.LHS, name) {
					changes++
				}
			case *syntax.ForStmt:
				if !inFunction && sets(n.Vars, name) {
					changes++
				}
			case *syntax.DotExpr:
				if isName(n.X, name) && slices.Contains(mutators, n.Name.Name) {
					changes++
				}
			}
		})
	}
	if changes != 1 {
		return nil
	}
	return value
}

// sets reports whether an assignment to target changes a name's value, or a part of it.
func sets(target syntax.Expr, name string) bool {
	anySets := func(list []syntax.Expr) bool {
		return slices.ContainsFunc(list, func(e syntax.Expr) bool { return sets(e, name) })
	}
	switch t := target.(type) {
	case *syntax.IndexExpr:
		return sets(t.X, name)
	case *syntax.ParenExpr:
		return sets(t.X, name)
	case *syntax.TupleExpr:
		return anySets(t.List)
	case *syntax.ListExpr:
		return anySets(t.List)
	}
	return isName(target, name)
}

// CallOf returns a node that calls the function of that name.
func CallOf(n syntax.Node, function string) (*syntax.CallExpr, bool) {
	call, ok := n.(*syntax.CallExpr)
	return call, ok && isName(call.Fn, function)
}

// Argument returns the value that a call gives for a parameter, by its name or at its position from 0, or nil.
func Argument(call *syntax.CallExpr, name string, position int) syntax.Expr {
	for i, arg := range call.Args {
		if named, ok := arg.(*syntax.BinaryExpr); ok && named.Op == syntax.EQ {
			if isName(named.X, name) {
				return named.Y
			}
		} else if i == position && !isSpread(arg) {
			return arg
		}
	}
	return nil
}

// Spreads reports whether a call has *args or **kwargs, which may hold any argument.
func Spreads(call *syntax.CallExpr) bool { return slices.ContainsFunc(call.Args, isSpread) }

func isSpread(arg syntax.Expr) bool {
	u, ok := arg.(*syntax.UnaryExpr)
	return ok && (u.Op == syntax.STAR || u.Op == syntax.STARSTAR)
}

func isName(e syntax.Expr, name string) bool {
	id, ok := e.(*syntax.Ident)
	return ok && id.Name == name
}

// walk visits a node and all below it.
func walk(root syntax.Node, visit func(syntax.Node)) {
	syntax.Walk(root, func(n syntax.Node) bool {
		if n != nil {
			visit(n)
		}
		return true
	})
}
