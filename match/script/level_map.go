package script

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

// lay sets up the board from a map that has passed [checkLevel].
func (r *Rules) lay(t *match.Turn, d drawing) {
	rows := d.rows()
	t.Resize(sizeOfMap(rows))
	for y, row := range rows {
		for x, char := range []rune(row) {
			for _, put := range r.legend[char] {
				t.SetLayer(put.layer, grid.Pt(x, y), put.tile)
			}
		}
	}
}

// rows returns a map's rows, which may be uneven.
func (d drawing) rows() []string {
	if !d.padded {
		return strings.Fields(d.text)
	}
	rows := strings.Split(d.text, "\n")
	if size := sizeOfMap(rows); max(size.W, size.H) <= match.MaxSide {
		for y, row := range rows {
			rows[y] = fmt.Sprintf("%-*s", size.W, row)
		}
	}
	return rows
}

func sizeOfMap(rows []string) grid.Size {
	size := grid.Size{H: len(rows)}
	for _, row := range rows {
		size.W = max(size.W, utf8.RuneCountInString(row))
	}
	return size
}

// checkLevel returns a map's fault, with the index of its row or -1.
func checkLevel(d drawing, legend map[rune]square) (badRow int, err error) {
	rows := d.rows()
	if len(rows) == 0 {
		return -1, errors.New("the map is empty")
	}
	size := sizeOfMap(rows[:1])
	if size.H = len(rows); d.padded {
		size = sizeOfMap(rows)
	}
	if max(size.W, size.H) > match.MaxSide {
		return -1, fmt.Errorf("a board has at most %d cells a side, not %v", match.MaxSide, size)
	}
	for y, row := range rows {
		if cells := utf8.RuneCountInString(row); cells != size.W {
			return y, fmt.Errorf("row %d has %d cells, but the first has %d", y+1, cells, size.W)
		}
		for _, char := range row {
			if _, ok := legend[char]; !ok && (!d.padded || !strings.ContainsRune(blanks, char)) {
				return y, fmt.Errorf("row %d has %q, which is not in the legend", y+1, char)
			}
		}
	}
	return -1, nil
}

// lineOfRow finds row y of a map in the source, or the map itself if y is -1.
func (r *Rules) lineOfRow(d drawing, y int) int {
	switch {
	case d.line > 0:
		return d.line + max(y, 0)
	case y < 0:
		return r.line
	}
	return r.lineOf(strings.TrimSpace(d.rows()[y]))
}

// lineOf finds a map's row in the source. If that is not certain, it gives the line of game().
func (r *Rules) lineOf(row string) int {
	found := r.line
	for i, line := range r.lines {
		if row != "" && strings.Trim(line, " \t\",'[]()") == row {
			if found != r.line {
				return r.line
			}
			found = i + 1
		}
	}
	return found
}
