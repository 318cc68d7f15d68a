package collection

import (
	"errors"
	"regexp"
	"strings"
)

const floors = " -_"

var (
	walledRow = regexp.MustCompile(`^[ _-]*[#*](.*[#*])?[ _-]*$`)
	plainRow  = regexp.MustCompile(`^[#@+$*. _-]+$`)
	packedRow = regexp.MustCompile(`^[#@+$*.pPbB _\d()|-]*#[#@+$*.pPbB _\d()|-]*$`)
	word      = regexp.MustCompile(`\pL{3}`)
	spaces    = strings.NewReplacer("-", " ", "_", " ")
	letters   = strings.NewReplacer("-", " ", "_", " ", "p", "@", "P", "+", "b", "$", "B", "*")
)

// The limits of a Sokoban collection, whose counts let a few bytes ask for gigabytes.
const mostLines, mostCells = 500_000, 16 << 20

var errTooLarge = errors.New("with its counts written out, it is over the limit of 500,000 lines or 16 MiB; split it")

// ParseSokoban is [Parse] for a text that is known to hold Sokoban levels. It unpacks
// run-length rows such as "5#|#@$.#|5#", writes all floor as spaces and the letters of
// the .sok format as "@+$*", and takes away the margin around each map. It fails only if the
// text is too large.
func ParseSokoban(text string) ([]Map, error) {
	if strings.Count(text, "\n") > mostLines || tabStop*strings.Count(text, "\t") > mostCells {
		return nil, errTooLarge
	}
	var lines []line
	size := 0
	for _, l := range split(text) {
		// "#12" is a heading, since a count comes before its cell.
		if l.kind != row || !packedRow.MatchString(l.text) || strings.TrimRight(l.text, "0123456789 ") != strings.TrimRight(l.text, " ") {
			lines, size = append(lines, l), size+len(l.text)
		} else {
			unpacked := unpack(l.text)
			for cells := range strings.SplitSeq(strings.TrimRight(unpacked, "| "), "|") {
				lines = append(lines, line{row, letters.Replace(cells), l.number})
			}
			size += len(unpacked)
		}
		if len(lines) > mostLines || size > mostCells {
			return nil, errTooLarge
		}
	}
	markProse(lines)
	maps := mapsOf(lines)
	for _, m := range maps {
		margin := len(m.Rows[0].Cells)
		for i, r := range m.Rows {
			cells := strings.TrimRight(spaces.Replace(r.Cells), " ")
			if m.Rows[i].Cells = cells; cells != "" {
				margin = min(margin, len(cells)-len(strings.TrimLeft(cells, " ")))
			}
		}
		for i, r := range m.Rows {
			m.Rows[i].Cells = r.Cells[min(margin, len(r.Cells)):]
		}
	}
	return maps, nil
}

// unpack writes out the counts of a row, as in "3#" and "2(#-)". It stops past the size of any board.
func unpack(text string) string {
	const most = 8192
	type group struct{ start, count int }
	var cells []byte
	var open []group
	count := 0
	for i := 0; i < len(text) && max(len(cells), len(open)) < most; i++ {
		g := group{len(cells), max(count, 1)}
		switch c := text[i]; {
		case c >= '0' && c <= '9':
			count = min(10*count+int(c-'0'), most)
			continue
		case c == '(':
			open, count = append(open, g), 0
			continue
		case c == ')' && len(open) > 0:
			g, open = open[len(open)-1], open[:len(open)-1]
		default:
			cells = append(cells, c)
		}
		for end := len(cells); g.count > 1 && end > g.start && len(cells) < most; g.count-- {
			cells = append(cells, cells[g.start:end]...)
		}
		count = 0
	}
	return string(cells)
}

// looksLikeSokoban reports whether there are crates, and nearly every line with a wall is a row of a Sokoban level.
func looksLikeSokoban(lines []line) bool {
	crates, walled, open := false, 0, 0
	for _, l := range lines {
		switch {
		case l.kind != row || !strings.Contains(l.text, "#"):
		case walledRow.MatchString(l.text) && plainRow.MatchString(l.text):
			crates, walled = crates || strings.ContainsAny(l.text, "$*"), walled+1
		default:
			open++
		}
	}
	return crates && 10*open <= walled
}

// markProse finds the lines that were taken for rows, and cannot be part of a Sokoban level.
func markProse(lines []line) {
	isRow := func(i int) bool { return i >= 0 && i < len(lines) && lines[i].kind == row }
	for i, l := range lines {
		if l.kind != row {
			continue
		}
		inside := isRow(i-1) && isRow(i+1) && walledRow.MatchString(lines[i+1].text)
		switch cells := strings.Trim(l.text, floors); {
		case cells == "" && !inside:
			lines[i].kind = blank
		case cells == "", plainRow.MatchString(l.text):
			lines[i].text = strings.TrimRight(l.text, " ")
		case walledRow.MatchString(l.text) && (inside || !word.MatchString(cells)), inside && cells[0] == '#' && !word.MatchString(cells):
			lines[i].text = strings.TrimRight(l.text, " ") // a row, though with a strange cell
		default:
			lines[i].kind, lines[i].text = prose, strings.Trim(l.text, " #=*-")
		}
	}
	for i := range lines {
		if isRow(i) && !isRow(i+1) && strings.Trim(lines[i].text, floors) == "" { // what looked like a row below it was prose
			lines[i].kind = blank
		}
	}
	// A rule such as "########" or "* * *" is no map.
	for i := range lines {
		if isRow(i) && !isRow(i-1) && !isRow(i+1) && !strings.ContainsAny(lines[i].text, "$@+") {
			lines[i].kind = remark
		}
	}
}
