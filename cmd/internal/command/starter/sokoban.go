package starter

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/collection"
	"github.com/puzzles/puzzles/match/mods"
	"github.com/puzzles/puzzles/match/script"
)

// SokobanOrigin is the bundled game whose rules play a Sokoban collection.
const SokobanOrigin = "crates"

// originsLevels is the part of that game's script which a collection replaces.
var originsLevels = regexp.MustCompile(`(?ms)^LEGEND = .*?^LEVELS = \[$.*?^\]$`)

const sokobanLegend = `LEGEND = {"@": "keeper", "$": "crate", ".": (None, "goal"), "+": ("keeper", "goal"), "*": ("stored", "goal")}`

// An Import is a game made of a Sokoban collection.
type Import struct {
	Script  string
	Levels  int
	LeftOut []error // one for each level that cannot be played, as FILE:LINE: cause
}

// Sokoban makes a game, with name as its title, of the collection that a file holds. LeftOut is set even if it fails.
func Sokoban(name, file, text string) (Import, error) {
	var made Import
	var levels strings.Builder
	maps, err := collection.ParseSokoban(text)
	if err != nil {
		return made, fmt.Errorf("%s: %w", file, err)
	}
	for i, m := range maps {
		title := strings.Join(strings.FieldsFunc(m.Name, func(r rune) bool { return !unicode.IsPrint(r) || r == ' ' }), " ")
		if line, cause := unplayable(m.Rows); cause != "" {
			level := strconv.Itoa(i + 1)
			if title != "" && title != level {
				level += fmt.Sprintf(" (%.60s)", title)
			}
			made.LeftOut = append(made.LeftOut, fmt.Errorf("%s:%d: level %s is left out: %s", file, line, level, cause))
			continue
		}
		made.Levels++
		levels.WriteString("\n")
		if title != "" {
			escaped := strconv.Quote(title)
			fmt.Fprintf(&levels, "Title: %s\n", escaped[1:len(escaped)-1])
		}
		for _, row := range m.Rows {
			if row.Cells == "" {
				row.Cells = "-" // since a blank line would end the map
			}
			levels.WriteString(row.Cells + "\n")
		}
	}
	switch {
	case len(maps) == 0:
		return made, fmt.Errorf("%s has no Sokoban level: rows of # for walls, @ for the keeper, $ for crates and . for goals", file)
	case made.Levels == 0:
		return made, fmt.Errorf("%s has no level that can be played", file)
	}
	source, _ := mods.Source(SokobanOrigin)
	source = strings.Replace(source, `game("Crates"`, "game("+strconv.Quote(name), 1)
	made.Script = originsLevels.ReplaceAllLiteralString(source, sokobanLegend+"\n"+`LEVELS = maps("""`+levels.String()+`""")`)
	if len(made.Script) > script.MaxSize {
		return made, errors.New(file + " has too many levels for one script of at most 1 MiB; split it")
	}
	return made, nil
}

// unplayable says why a level cannot be played, if so, and on which line.
func unplayable(rows []collection.Row) (line int, cause string) {
	var keepers, crates, goals, width int
	for _, row := range rows {
		for _, cell := range row.Cells {
			if !strings.ContainsRune("#@+$*. ", cell) {
				return row.Line, fmt.Sprintf("%q is none of # @ + $ * . and the floor's space, - and _", cell)
			}
		}
		count := func(a, b string) int { return strings.Count(row.Cells, a) + strings.Count(row.Cells, b) }
		if keepers += count("@", "+"); keepers > 1 {
			return row.Line, "it has a second keeper"
		}
		crates, goals, width = crates+count("$", "*"), goals+count(".", "*")+strings.Count(row.Cells, "+"), max(width, len(row.Cells))
	}
	switch line = rows[0].Line; {
	case max(width, len(rows)) > match.MaxSide:
		return line, fmt.Sprintf("it is %dx%d, and a board has at most %d cells a side", width, len(rows), match.MaxSide)
	case keepers == 0:
		return line, "it has no keeper (@ or +)"
	case crates == 0:
		return line, "it has no crate ($ or *)"
	case crates > goals:
		return line, fmt.Sprintf("it has more crates than goals: %d and %d", crates, goals)
	}
	wall := func(x, y int) bool {
		return y >= 0 && y < len(rows) && x >= 0 && x < len(rows[y].Cells) && rows[y].Cells[x] == '#'
	}
	for y, row := range rows {
		for x, cell := range row.Cells {
			if cell == '$' && (wall(x-1, y) || wall(x+1, y)) && (wall(x, y-1) || wall(x, y+1)) {
				return row.Line, fmt.Sprintf("the crate in column %d starts in a corner without a goal", x+1)
			}
		}
	}
	return 0, ""
}
