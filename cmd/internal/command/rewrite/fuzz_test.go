package rewrite

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/script"
)

// edited does to a list what some bytes say: it paints, copies, moves, deletes and adds levels.
// It also returns each level's index in the old list, or -1.
func edited(old []Map, steps []byte, brushes string) (list []Map, from []int) {
	next := func(n int) int {
		if len(steps) == 0 {
			return 0
		}
		b := int(steps[0])
		steps = steps[1:]
		return b % n
	}
	for len(list) == 0 || len(steps) > 0 && len(list) < 6 {
		i := next(len(old)+1) - 1
		var m Map
		if i >= 0 {
			m = old[i]
		}
		if i < 0 || m.Rows != nil && next(2) == 1 {
			width := 1 + next(5)
			m.Rows = make([]string, 1+next(4))
			for y := range m.Rows {
				for range width {
					m.Rows[y] += string([]rune(brushes)[next(len([]rune(brushes)))])
				}
			}
		}
		list, from = append(list, m), append(from, i)
	}
	return list, from
}

// huge matches what may take gigabytes in one step of a script, or change the levels behind the editor's back.
var huge = regexp.MustCompile(`\d{4}|<<|LEGEND`)

// FuzzReplace checks that a script that has been rewritten loads, with exactly the edited levels.
func FuzzReplace(f *testing.F) {
	for _, w := range append([]string{"L = maps(r'#x#')", "L = maps('; A\\n#x#\\n; B\\n#.#')"}, writings...) {
		f.Add(w, []byte{2, 0, 1, 1, 2, 1, 0, 2, 0, 0, 1, 0, 0, 2, 0, 0, 6, 0})
	}
	f.Fuzz(func(t *testing.T, writing string, steps []byte) {
		s, err := Parse("g.star", []byte(head+writing+foot))
		if err != nil || huge.MatchString(writing) {
			return
		}
		rules, err := script.Load("g.star", s.Text, nil)
		if err != nil {
			return
		}
		m, err := s.Maps()
		if err != nil || len(m.List) != rules.Info().Levels { // the editor refuses these
			return
		}
		if same, err := m.Replace(m.List); err != nil || string(same.Bytes()) != string(s.Bytes()) {
			t.Fatalf("with no change, it gives %v, %v", same, err)
		}
		brushes := `#.x"'\é`
		if m.IsCollection() {
			brushes += " "
		}
		list, from := edited(m.List, steps, brushes)
		got, err := m.Replace(list)
		if err != nil {
			if !m.IsCollection() || !errors.Is(err, ErrMisread) && !errors.Is(err, errRaw) {
				t.Fatalf("the levels %q give %v", list, err)
			}
			return
		}
		oldNames, oldBoards := played(t, s.Text)
		names, boards := played(t, got.Text)
		if len(boards) != len(list) {
			t.Fatalf("want %d levels in\n%s", len(list), got.Text)
		}
		for i, level := range list {
			var want match.Board
			if from[i] >= 0 && slices.Equal(level.Rows, m.List[from[i]].Rows) {
				want = oldBoards[from[i]]
			} else {
				_, plain := played(t, fmt.Sprintf("%sL = [%q]%s", head, strings.ReplaceAll(strings.Join(level.Rows, "\n"), " ", "."), foot))
				want = plain[0]
			}
			if !boards[i].Equal(want) {
				t.Fatalf("want level %d to be %q in\n%s", i+1, level.Rows, got.Text)
			}
			// Odd notes in a collection may name either of two maps.
			if want := append([]string{""}, oldNames...)[from[i]+1]; names[i] != want && !m.IsCollection() {
				t.Fatalf("level %d is named %q, not %q, in\n%s", i+1, names[i], want, got.Text)
			}
		}
	})
}
