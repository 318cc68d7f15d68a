package match

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/puzzles/puzzles/grid"
)

// A Clue is the text beside one row or column.
type Clue struct {
	Text string // words with single spaces; above or below a column, they are stacked
	Done bool   // whether it is drawn faint, as one that the player has met
}

// The limits of a clue's text.
const (
	longestClue   = 40
	mostClueWords = 12
)

// cluesVar is where the engine keeps the clues of an edge, one a line, each after a space or, if it is done, a "+".
func cluesVar(edge grid.Dir) string { return "match.clues." + edge.String() }

// SetClues puts text along the edge that a direction points at, in place of any that is there:
// a clue for each row from the top, or for each column from the left. It may leave the last ones out.
func (t *Turn) SetClues(edge grid.Dir, clues []Clue) {
	lines, name := t.Size().W, "columns"
	if edge.Horizontal() {
		lines, name = t.Size().H, "rows"
	}
	if len(clues) > lines {
		t.fail("there are more clues than %s: %d for %d", name, len(clues), lines)
		return
	}
	stored := make([]string, len(clues))
	for i, clue := range clues {
		words := strings.Fields(clue.Text)
		text := strings.Join(words, " ")
		if !utf8.ValidString(text) || strings.ContainsFunc(text, unicode.IsControl) || utf8.RuneCountInString(text) > longestClue || len(words) > mostClueWords {
			t.fail("a clue has up to %d printable characters in up to %d words, unlike %s", longestClue, mostClueWords, quote(text))
			return
		}
		if stored[i] = " " + text; clue.Done {
			stored[i] = "+" + text
		}
	}
	t.SetVar(cluesVar(edge), strings.Join(stored, "\n"))
}

// Clues returns what [Turn.SetClues] last put along an edge, or nil.
func (s State) Clues(edge grid.Dir) []Clue {
	var clues []Clue
	for line := range strings.Lines(s.Vars[cluesVar(edge)]) {
		clues = append(clues, Clue{Text: strings.TrimSuffix(line[1:], "\n"), Done: line[0] == '+'})
	}
	lines := s.Board.Size().W
	if edge.Horizontal() {
		lines = s.Board.Size().H
	}
	return slices.Clip(clues[:min(len(clues), lines)]) // a set position may be smaller than the opening
}
