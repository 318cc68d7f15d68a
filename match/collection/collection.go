// Package collection reads many maps from one text, as Sokoban players keep them.
//
// Blank lines and notes part the maps. A note is a comment that begins with ";" or "::",
// a quoted line, a field such as "Title: First steps", or a block from "Comment:" to
// "Comment-End:". Among Sokoban levels, so is any line of prose.
package collection

import (
	"regexp"
	"strings"
	"unicode/utf8"
)

// A Map is one of a collection.
type Map struct {
	Name string // or empty
	Rows []Row
}

// A Row is one row of a map, with a character for each cell. Rows may differ in length.
type Row struct {
	Cells string
	Line  int // of the text, from 1
}

// Parse returns the maps of a text, whose cells may be any characters.
func Parse(text string) []Map {
	lines := split(text)
	if looksLikeSokoban(lines) {
		markProse(lines)
	}
	return mapsOf(lines)
}

// A kind says what a line is. Those from prose on can name a map, each better than the last.
type kind int

const (
	blank kind = iota
	row
	remark
	prose
	comment
	quoted
	title
)

type line struct {
	kind   kind
	text   string // a row's cells, or a note's words
	number int
}

var (
	field      = regexp.MustCompile(`^(\pL[\pL -]+):(.*)$`)
	knownField = regexp.MustCompile(`(?i)^(authors?|collection|comments?|copyright|date.*|description|e-?mail|https?|solution.*|url|web ?site)$`)
	inQuotes   = regexp.MustCompile(`^['"‘“](.*)['"’”]$`)
	commentEnd = regexp.MustCompile(`(?i)^\s*comment[-_ ]?end`)
	commentTop = regexp.MustCompile(`(?i)^\s*comment:`)
)

func split(text string) []line {
	var lines []line
	open := -1 // the line that may begin a block of comment
	for text := range strings.Lines(strings.TrimPrefix(text, "\uFEFF")) {
		l := lineOf(strings.TrimRight(text, "\r\n\x1a")) // DOS ends a file with the last
		l.number = len(lines) + 1
		lines = append(lines, l)
		switch {
		case commentTop.MatchString(text):
			open = len(lines) - 1
		case open >= 0 && commentEnd.MatchString(text):
			for i := open; i < len(lines); i++ {
				lines[i].kind = remark
			}
			open = -1
		}
	}
	return lines
}

func lineOf(text string) line {
	words, commented := strings.CutPrefix(strings.TrimSpace(text), ";")
	words = strings.TrimSpace(strings.TrimLeft(words, ";"))
	switch f, q := field.FindStringSubmatch(words), inQuotes.FindStringSubmatch(words); {
	case words == "":
		return line{kind: blank}
	case strings.HasPrefix(words, "::"):
		return line{kind: remark}
	case f != nil && strings.EqualFold(strings.TrimSpace(f[1]), "title"):
		return line{kind: title, text: strings.TrimSpace(f[2])}
	case f != nil && (!commented || knownField.MatchString(f[1])):
		return line{kind: remark}
	case q != nil:
		return line{kind: quoted, text: q[1]}
	case commented:
		return line{kind: comment, text: words}
	}
	return line{kind: row, text: expandTabs(strings.ReplaceAll(text, "\u00a0", " "))}
}

const tabStop = 8

func expandTabs(text string) string {
	var b strings.Builder
	column := 0
	for i, part := range strings.Split(text, "\t") {
		if i > 0 {
			b.WriteString(strings.Repeat(" ", tabStop-column%tabStop))
		}
		b.WriteString(part)
		column = utf8.RuneCountInString(part)
	}
	return b.String()
}

func mapsOf(lines []line) []Map {
	var maps []Map
	gaps := []gap{nil}
	for i, l := range lines {
		if l.kind != row {
			gaps[len(maps)] = append(gaps[len(maps)], l)
			continue
		}
		if i == 0 || lines[i-1].kind != row {
			maps, gaps = append(maps, Map{}), append(gaps, nil)
		}
		last := &maps[len(maps)-1]
		last.Rows = append(last.Rows, Row{l.text, l.number})
	}
	name(maps, gaps)
	return maps
}
