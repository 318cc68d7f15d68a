package script

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// mostLayoutWarnings bounds the searches of the source, which each warning takes.
const mostLayoutWarnings = 100

// warnOfLayout warns of an ordinary map that reads otherwise than it looks, since its rows
// are split at any white space. It reports whether it did.
func (r *Rules) warnOfLayout(level int, text string) bool {
	lines := strings.Split(text, "\n")
	at, message, hint := misreading(lines)
	if message == "" {
		return false
	}
	line := r.lineOf(strings.TrimSpace(lines[at]))
	if first := r.lineOfText(text); first > 0 {
		line = first + at
	}
	r.warnings.add(r.errorAt(line, fmt.Sprintf("level %d: %s", level, message), hint))
	return true
}

// misreading finds the first of a map's lines that misleads, if any.
func misreading(lines []string) (at int, message, hint string) {
	const spacesHint = `Write . for an empty cell, or levels=maps("""...""") to make each space a cell.`
	var filled []int
	indents, usual := map[int]int{}, 0
	indent := func(i int) int { return len(lines[i]) - len(strings.TrimLeft(lines[i], " \t")) }
	for i, line := range lines {
		if strings.TrimSpace(line) == "" {
			continue
		}
		filled = append(filled, i)
		if i > 0 || indent(i) > 0 { // the first line may follow the quotes
			if indents[indent(i)]++; indents[indent(i)] > indents[usual] || indents[indent(i)] == indents[usual] && indent(i) < usual {
				usual = indent(i)
			}
		}
	}
	for n, i := range filled {
		switch parts := strings.Fields(lines[i]); {
		case len(parts) > 1 && utf8.RuneCountInString(strings.Join(parts, "")) == len(parts):
			return i, "the cells have spaces between them, so each is read as a row of its own", "Write a row without spaces, as in #.x#."
		case len(parts) > 1 && len(filled) > 1:
			return i, "a space splits this line into several rows", spacesHint
		case n > 0 && i > filled[n-1]+1:
			return i, "a blank line does not end a map, so this row joins those above", `Give each map a string of its own, or write levels=maps("""...""").`
		case len(filled) > 1 && (i > 0 || indent(i) > 0) && indent(i) != usual:
			return i, "this row is indented unlike the others, and is read as if it were not", spacesHint
		}
	}
	return 0, "", ""
}
