package rewrite

import (
	"cmp"
	"slices"
	"strings"

	"go.starlark.net/syntax"
)

// A listForm writes levels as the items of a list.
type listForm struct {
	script *Script
	indent string // of an item on a line of its own
	model  Map    // how a new level is written
}

func (s *Script) readList(list *syntax.ListExpr) *Maps {
	m := &Maps{script: s, start: s.Offset(list.Lbrack) + 1, usual: gap{",", " "}}
	form, at := listForm{script: s, indent: "    "}, m.start
	addGap := func(end int) (above string) {
		g, beside, above := splitGap(s.Text[at:end])
		if len(m.List) == 0 {
			g.rest = beside + g.rest
		} else {
			m.List[len(m.List)-1].Beside = beside
		}
		m.gaps = append(m.gaps, g)
		return above
	}
	for _, item := range list.List {
		span, level := s.Span(item), s.readItem(item)
		level.Above = addGap(span.Start)
		if before := s.Text[strings.LastIndexByte(s.Text[:span.Start], '\n')+1 : span.Start]; strings.TrimSpace(before) == "" {
			form.indent, m.usual.rest = before, "\n"+before
		}
		if level.Rows != nil {
			form.model = Map{Drawing: level.Drawing}
			if level.Before == "level(" {
				form.model.Before, form.model.After = "level(", ")"
			}
		}
		m.List, at = append(m.List, level), span.End
	}
	last := addGap(s.Offset(list.Rbrack))
	m.gaps[len(m.List)].rest += last
	m.form = form
	return m
}

// splitGap finds in the text between two items the comment beside the first, and those right above the second.
func splitGap(text string) (g gap, beside, above string) {
	first, rest, found := strings.Cut(text, "\n")
	code, _, _ := strings.Cut(first, "#")
	if g.comma = strings.TrimRight(code, " \t"); !found {
		return gap{g.comma, first[len(g.comma):]}, "", ""
	}
	lines := strings.SplitAfter(rest, "\n")
	top := len(lines) - 1
	for top > 0 && strings.HasPrefix(strings.TrimSpace(lines[top-1]), "#") && strings.TrimSpace(lines[len(lines)-1]) == "" {
		top--
	}
	if top < len(lines)-1 {
		above = strings.TrimLeft(strings.Join(lines[top:], ""), " \t")
	}
	g.rest = "\n" + strings.TrimSuffix(rest, above)
	return g, first[len(g.comma):], above
}

// readItem finds the map of a list's item, inside any parentheses and calls of level().
func (s *Script) readItem(item syntax.Expr) Map {
	drawing := item
	for {
		if inner, ok := drawing.(*syntax.ParenExpr); ok {
			drawing = inner.X
		} else if call, ok := CallOf(drawing, "level"); ok {
			drawing = Argument(call, "map", 0)
		} else {
			break
		}
	}
	text, ok := s.stringOf(drawing)
	if !ok {
		return Map{Before: s.Source(item)}
	}
	whole, own := s.Span(item), s.Span(drawing)
	m := Map{Rows: rowsOf(s.Source(text)), Before: s.Text[whole.Start:own.Start], Drawing: s.Source(text), After: s.Text[own.End:whole.End]}
	if name, ok := drawing.(*syntax.Ident); ok {
		m.Global = name.Name
	}
	return m
}

func (f listForm) write(gaps []gap, list []Map) (parts []string, others []Edit) {
	globals := map[*syntax.Literal][]string{} // the rows that each now holds
	beside := ""
	for i, m := range list {
		if m.Drawing == "" && m.Before == "" {
			m.Before, m.Drawing, m.After = f.model.Before, cmp.Or(f.model.Drawing, `"."`), f.model.After
		}
		drawing := ""
		if m.Drawing != "" {
			drawing = redrawn(m.Drawing, m.Rows)
		}
		// The first level that uses a global changes it, and one that differs from that gets a string of its own.
		if text, ok := f.global(m.Global); ok {
			if _, taken := globals[text]; !taken {
				globals[text] = m.Rows
				source := f.script.Source(text)
				others = append(others, differences(f.script.Span(text).Start, source, redrawn(source, m.Rows))...)
			}
			if slices.Equal(globals[text], m.Rows) {
				drawing = m.Global
			}
		}
		parts, beside = append(parts, f.between(gaps[i], beside, m.Above), m.Before, drawing, m.After), m.Beside
	}
	return append(parts, f.between(gaps[len(list)], beside, "")), others
}

func (f listForm) global(name string) (*syntax.Literal, bool) {
	if name == "" {
		return nil, false
	}
	return f.script.stringOf(&syntax.Ident{Name: name})
}

// between returns a gap with the comments of its two levels, which need a line end between them.
func (f listForm) between(g gap, beside, above string) string {
	if strings.TrimSpace(beside+above) != "" && !strings.Contains(g.rest, "\n") {
		g.rest = "\n" + f.indent
	}
	return g.comma + beside + g.rest + above
}

func (listForm) notes(g gap) string {
	var notes strings.Builder
	for line := range strings.SplitSeq(g.rest, "\n") {
		if code, comment, ok := strings.Cut(line, "#"); ok {
			notes.WriteString("\n" + strings.ReplaceAll(code, ",", " ") + "#" + comment)
		}
	}
	if notes.Len() > 0 {
		notes.WriteString("\n") // so that they are not taken for the next level's
	}
	return notes.String()
}

func (listForm) same(a, b []string) bool { return slices.Equal(a, b) }
