package rewrite

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"go.starlark.net/syntax"
)

// Entry returns the value that a dict gives a key, or nil.
func Entry(dict *syntax.DictExpr, key string) syntax.Expr {
	for _, item := range dict.List {
		entry := item.(*syntax.DictEntry)
		if literal, ok := entry.Key.(*syntax.Literal); ok && literal.Value == key {
			return entry.Value
		}
	}
	return nil
}

// AddEntry returns the edits that end a dict with an entry, such as `"lives": 3`.
func (s *Script) AddEntry(dict *syntax.DictExpr, entry string) []Edit {
	return s.addItems(dict.Lbrace, dict.List, []string{entry})
}

// AddArguments returns the edits that give a call more arguments by name, such as "lives=3".
func (s *Script) AddArguments(call *syntax.CallExpr, arguments ...string) []Edit {
	before := call.Args
	if i := slices.IndexFunc(before, isSpread); i > 0 {
		before = before[:i]
	}
	return s.addItems(call.Lparen, before, arguments)
}

// addItems puts items right after the last one, so that a comma or a comment there stays at the end.
func (s *Script) addItems(open syntax.Position, before []syntax.Expr, items []string) []Edit {
	text := strings.Join(items, ", ")
	switch {
	case len(items) == 0:
		return nil
	case len(before) == 0:
		return []Edit{Insert(s.Offset(open)+1, text)}
	}
	return []Edit{Insert(s.end(before[len(before)-1]), ", "+text)}
}

// Wrap returns the edits that make an expression the first argument of a call.
func (s *Script) Wrap(e syntax.Expr, function string, arguments ...string) []Edit {
	span := s.Span(e)
	return []Edit{Insert(span.Start, function+"("), Insert(span.End, strings.Join(append([]string{""}, arguments...), ", ")+")")}
}

// SetInts returns the edits that make an expression a list of numbers. A list of that length keeps its layout.
func (s *Script) SetInts(e syntax.Expr, numbers []int) []Edit {
	list, ok := e.(*syntax.ListExpr)
	if !ok || len(list.List) != len(numbers) {
		return []Edit{{s.Span(e), strings.ReplaceAll(fmt.Sprint(numbers), " ", ", ")}}
	}
	edits := make([]Edit, len(numbers))
	for i, item := range list.List {
		edits[i] = Edit{s.Span(item), strconv.Itoa(numbers[i])}
	}
	return edits
}
