package script_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"unicode"

	"go.starlark.net/syntax"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

func FuzzLevel(f *testing.F) {
	for _, seed := range [][3]string{
		{"#.x\n  019", "x", "box"}, {"é.\r\n.é", "é", "bomb=3:lit"}, {"..\n.", "x", "2"}, {"\x1b", "x", "2"}, {" ", "x", "2"}, {".", "xy", "2"},
		{".", ".", "#"}, {"x", "x", "a b"}, {strings.Repeat(".", match.MaxSide), "x", "2"}, {strings.Repeat(". ", match.MaxSide+1), "x", "2"},
	} {
		f.Add(seed[0], seed[1], seed[2])
	}
	f.Fuzz(func(t *testing.T, level, key, tile string) {
		literal := func(text string) string { return syntax.Quote(strings.ToValidUTF8(text, "\uFFFD"), false) }
		r, err := play(fmt.Sprintf("game('T', levels=[%s], legend={%s: (%s, 'goal')})\ndef on_tap(g, p): pass", literal(level), literal(key), literal(tile)))
		if err != nil {
			if fault, ok := errors.AsType[*match.SourceError](err); !ok || fault.Line != 1 || strings.ContainsFunc(fault.Message, unicode.IsControl) {
				t.Fatalf("%q is not a plain fault of line 1", err)
			}
			return
		}
		s, rows := r.session.State(), strings.Fields(strings.ToValidUTF8(level, "\uFFFD"))
		for y, row := range rows {
			chars := strings.Split(row, "")
			if size := (grid.Size{W: len(chars), H: len(rows)}); s.Board.Size() != size || max(size.W, size.H) > match.MaxSide {
				t.Fatalf("the map %q gave a board of %v", rows, s.Board.Size())
			}
			for x, char := range chars {
				p, inLegend := grid.Pt(x, y), char == strings.ToValidUTF8(key, "\uFFFD")
				if inLegend && s.Floor.At(p).Kind != "goal" || !inLegend && s.Board.At(p).String() != char {
					t.Errorf("%q at %v became %v", char, p, s.Board.At(p))
				}
			}
		}
		if again, err := match.ParseBoard(match.FormatBoard(s.Board)...); err != nil || !again.Equal(s.Board) {
			t.Errorf("the board %s cannot be saved: %v", r.board(), err)
		}
	})
}
