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
	if !strings.Contains(r.source, "\t") {
		return dialect.Parse(r.file, r.source, 0)
	}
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
