package rewrite

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"go.starlark.net/syntax"

	"github.com/puzzles/puzzles/match/collection"
)

// A collectionForm writes levels as the text of maps().
type collectionForm struct {
	literal  literal             // without its body
	lineEnd  string              // as it is written
	read     map[string][]string // the rows of each drawing in the script
	untitled Map                 // the notes that call a level "Untitled", in the manner of the others
}

// A textLine is a line of a literal, and where it stands in the script without its line end.
type textLine struct {
	Span
	value string
}

// lines splits a body that begins at an offset. It also returns the last line end as that is written.
func (l literal) lines(at int) (lines []textLine, lineEnd string) {
	body := l.body
	for ; len(body) > 0 && body[0].value == ""; body = body[1:] {
		at += len(body[0].source)
	}
	for {
		n := slices.IndexFunc(body, func(c character) bool { return c.value == "\n" })
		if n < 0 {
			n = len(body)
		}
		line := joined(body[:n])
		if lines = append(lines, textLine{Span{at, at + len(line.source)}, line.value}); n == len(body) {
			return lines, lineEnd
		}
		lineEnd = body[n].source
		at, body = at+len(line.source)+len(lineEnd), body[n+1:]
	}
}

func (s *Script) readCollection(text *syntax.Literal) (*Maps, error) {
	l, span := parseLiteral(s.Source(text)), s.Span(text)
	m := &Maps{script: s, start: span.Start + len(l.opening())}
	lines, lineEnd := l.lines(m.start)
	found := collection.Parse(joined(l.body).value)
	if len(found) == 0 {
		return nil, ErrNoLevels
	}
	at := m.start
	for i, own := range ownLines(found, lines) {
		first, last := lineRange(found[i])
		start, top, bottom, end := lines[own.first].Start, lines[first].Start, lines[last].End, lines[own.last].End
		m.List = append(m.List, Map{Rows: padded(found[i]), Before: s.Text[start:top], Drawing: s.Text[top:bottom], After: s.Text[bottom:end]})
		m.gaps, at = append(m.gaps, gap{rest: s.Text[at:start]}), end
	}
	m.gaps = append(m.gaps, gap{rest: s.Text[at : span.End-len(l.quote)]})
	l.body, lineEnd = nil, cmp.Or(lineEnd, `\n`)
	form := collectionForm{literal: l, lineEnd: lineEnd, read: map[string][]string{}}
	for i, level := range m.List {
		form.read[level.Drawing] = level.Rows
		if before, after := form.retitled(level.Before, found[i].Name), form.retitled(level.After, found[i].Name); before != "" {
			form.untitled = Map{Before: before}
		} else if after != "" {
			form.untitled = Map{After: after}
		}
	}
	m.form, m.usual = form, gap{rest: lineEnd + lineEnd}
	return m, nil
}

// lineRange returns the indexes of a map's first and last line.
func lineRange(m collection.Map) (first, last int) {
	return m.Rows[0].Line - 1, m.Rows[len(m.Rows)-1].Line - 1
}

// ownLines returns the lines that go with each map: its rows, the notes that touch them, and the notes that name it.
func ownLines(maps []collection.Map, lines []textLine) (own []struct{ first, last int }) {
	free := 0 // the first line that no map has taken
	for i, m := range maps {
		limit, nextName := len(lines), ""
		if i+1 < len(maps) {
			limit, _ = lineRange(maps[i+1])
			nextName = maps[i+1].Name
		}
		// run goes on from a line for as long as the next is blank, or as long as it is not.
		run := func(from, step int, blank bool) int {
			for n := from + step; n >= free && n < limit && (strings.TrimSpace(lines[n].value) == "") == blank; n += step {
				from = n
			}
			return from
		}
		names := func(name string, first, last int) bool {
			return name != "" && slices.ContainsFunc(lines[first:last+1], func(l textLine) bool { return strings.Contains(l.value, name) })
		}
		top, bottom := lineRange(m)
		first, last := run(top, -1, false), run(bottom, 1, false)
		if last+1 == limit && names(nextName, bottom+1, last) {
			last = bottom
		}
		if !names(m.Name, first, last) {
			above, below := run(run(first, -1, true), -1, false), run(run(last, 1, true), 1, false)
			if names(m.Name, above, first) {
				first = above
			} else if names(m.Name, last, below) {
				last = below
			}
		}
		own, free = append(own, struct{ first, last int }{first, last}), last+1
	}
	return own
}

// padded returns a map's rows, all of one length.
func padded(m collection.Map) []string {
	width, rows := 0, make([]string, len(m.Rows))
	for _, row := range m.Rows {
		width = max(width, utf8.RuneCountInString(row.Cells))
	}
	for y, row := range m.Rows {
		rows[y] = fmt.Sprintf("%-*s", width, row.Cells)
	}
	return rows
}

func (f collectionForm) write(gaps []gap, list []Map) (parts []string, _ []Edit) {
	for i, m := range list {
		between := gaps[i].rest
		if i > 0 && between == f.lineEnd && list[i-1].After+m.Before == "" { // only a note parted the maps that stood here
			between += f.lineEnd
		}
		parts = append(parts, between, m.Before, f.draw(m), m.After)
	}
	return append(parts, gaps[len(list)].rest), nil
}

// retitled returns the blank lines of some notes and the line with a name, which it changes. Without such a line, it returns "".
func (f collectionForm) retitled(notes, name string) string {
	var lines []string
	found := false
	for line := range strings.SplitSeq(notes, f.lineEnd) {
		if at := strings.LastIndex(line, name); at >= 0 && name != "" && !found {
			lines, found = append(lines, line[:at]+"Untitled"+line[at+len(name):]), true
		} else if strings.TrimSpace(line) == "" {
			lines = append(lines, line)
		}
	}
	if !found {
		return ""
	}
	return strings.Join(lines, f.lineEnd)
}

// named returns a list in which each level that has no notes is called "Untitled".
func (f collectionForm) named(list []Map) []Map {
	list = slices.Clone(list)
	for i, m := range list {
		if m.Before+m.After == "" {
			list[i].Before, list[i].After = f.untitled.Before, f.untitled.After
		}
	}
	return list
}

func sameNotes(a, b []Map) bool {
	return slices.EqualFunc(a, b, func(a, b Map) bool { return a.Before == b.Before && a.After == b.After })
}

// draw writes a map's rows, and leaves alone each that still reads the same.
func (f collectionForm) draw(m Map) string {
	if slices.Equal(f.read[m.Drawing], m.Rows) {
		return m.Drawing
	}
	source := f.literal.opening() + m.Drawing + f.literal.quote
	old, _ := parseLiteral(source).lines(len(f.literal.opening()))
	rows, narrowed := make([]string, len(m.Rows)), widthOf(m.Rows) < widthOf(f.read[m.Drawing])
	full := slices.ContainsFunc(m.Rows, func(row string) bool { return !strings.HasSuffix(row, " ") })
	for y, row := range m.Rows {
		switch cells := strings.TrimRight(row, " "); {
		case cells == "": // a blank line would end the map
			rows[y] = strings.Repeat("-", len(row))
		case y == 0 && !full: // one row has to give the width
			rows[y] = f.literal.escape(row)
		case y < len(old) && sameRow(old[y].value, row) && (!narrowed || len(old[y].value) <= len(row)):
			rows[y] = source[old[y].Start:old[y].End]
		default:
			rows[y] = f.literal.escape(cells)
		}
	}
	return strings.Join(rows, f.lineEnd)
}

func widthOf(rows []string) int {
	if len(rows) == 0 {
		return 0
	}
	return utf8.RuneCountInString(rows[0])
}

func sameRow(a, b string) bool { return strings.TrimRight(a, " ") == strings.TrimRight(b, " ") }

func (collectionForm) notes(g gap) string {
	if strings.TrimSpace(strings.ReplaceAll(g.rest, `\n`, "")) == "" {
		return ""
	}
	return strings.TrimRight(g.rest, "\n")
}

// same overlooks blank space above, below and to the right, which a Sokoban collection does not keep.
func (collectionForm) same(a, b []string) bool {
	trimmed := func(rows []string) string {
		var text strings.Builder
		for _, row := range rows {
			text.WriteString(strings.TrimRight(row, " -") + "\n")
		}
		return strings.Trim(text.String(), "\n")
	}
	return trimmed(a) == trimmed(b)
}
