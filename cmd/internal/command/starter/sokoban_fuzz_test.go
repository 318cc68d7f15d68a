package starter_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/puzzles/puzzles/cmd/internal/command/starter"
	"github.com/puzzles/puzzles/cmd/internal/system/textfile"
	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/collection"
)

// drawn returns a position as a Sokoban level, with no spaces at the end of a row.
func drawn(s match.State) (rows []string) {
	cells := map[string]string{". .": " ", "# .": "#", "keeper .": "@", "crate .": "$", ". goal": ".", "keeper goal": "+", "stored goal": "*"}
	for y := range s.Board.Size().H {
		var row strings.Builder
		for x := range s.Board.Size().W {
			row.WriteString(cells[fmt.Sprint(s.Board.At(grid.Pt(x, y)), s.Floor.At(grid.Pt(x, y)))])
		}
		rows = append(rows, strings.TrimRight(row.String(), " "))
	}
	return rows
}

// FuzzSokoban checks that an import loads, with exactly the levels that it does not say it has left out.
func FuzzSokoban(f *testing.F) {
	f.Add([]byte("; A \"\"\" \\\n#####\n#@$.#\n#####\n\nTitle: caf\xe9\n 5#\r\n #p b.#|#*#\n\n#@#\n"))
	f.Add([]byte("#####\n#+$*#\n-\n#####\nTitle: A\n\n@$.\n'B'\n"))
	f.Add([]byte("#+*\n-\n#lit#"))
	f.Fuzz(func(t *testing.T, data []byte) {
		text := textfile.Decode(data)
		made, err := starter.Sokoban("mine", "a.xsb", text)
		if said := fmt.Sprint(made.LeftOut, err); strings.ContainsFunc(said, unicode.IsControl) {
			t.Fatalf("%q is not plain text", said)
		}
		if err != nil {
			return
		}
		game, err := match.NewGame(load(t, made.Script), nil)
		if err != nil {
			t.Fatal(err)
		}
		level := 0
		maps, _ := collection.ParseSokoban(text) // as the import did
		for i, m := range maps {
			if slices.ContainsFunc(made.LeftOut, func(err error) bool { return strings.Fields(err.Error())[2] == fmt.Sprint(i+1) }) {
				continue
			}
			level++
			at, err := game.AtLevel(level)
			if err != nil {
				t.Fatal(err)
			}
			s, err := at.Start(1)
			if err != nil || !slices.EqualFunc(drawn(s), m.Rows, func(got string, want collection.Row) bool { return got == want.Cells }) {
				t.Fatalf("%#v became %q, %v", m, drawn(s), err)
			}
			letters := func(name string) string {
				return strings.Join(strings.FieldsFunc(name, func(r rune) bool { return r < 'a' || r > 'z' }), "")
			}
			if name := at.LevelInfo().Name; !strings.HasPrefix(letters(m.Name), letters(name)) || name == "" && letters(m.Name) != "" {
				t.Fatalf("%#v got the name %q", m, name)
			}
		}
		if level != made.Levels || level != game.Info().Levels {
			t.Fatalf("the game has %d levels and is said to have %d, want %d", game.Info().Levels, made.Levels, level)
		}
	})
}
