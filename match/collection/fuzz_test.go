package collection_test

import (
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/match/collection"
)

// FuzzParse checks that each row is the line that it names, in order, however the file is saved.
func FuzzParse(f *testing.F) {
	f.Add("; A\n" + room + "\n99(99(99(#)))|\n'x'\nComment:\n")
	f.Add("Title: Set\nAuthor: Me\n\nLevel 1\n" + room + "Comment:\n###\nComment-End:\n\n* * *\n\n\t#a\u00a0b\n\"B\"\n\x1a")
	f.Add("#||#\n#@$.#")
	f.Fuzz(func(t *testing.T, text string) {
		for _, m := range sokoban(text) {
			if first, last := m.Rows[0], m.Rows[len(m.Rows)-1]; first.Cells == "" || last.Cells == "" || first.Line > last.Line {
				t.Fatalf("the Sokoban level %#v begins or ends with no row", m)
			}
		}
		text = strings.TrimLeft(text, "\uFEFF")
		maps, lines, last := collection.Parse(text), strings.Split(text, "\n"), -1
		if windows := collection.Parse("\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n")); !reflect.DeepEqual(windows, maps) {
			t.Fatalf("it gives %#v, and with a BOM and CRLF %#v", maps, windows)
		}
		cells := strings.NewReplacer(" ", "", "\t", "", "\u00a0", "", "\r", "", "\x1a", "").Replace
		for _, m := range maps {
			if m.Rows[0].Line <= last+1 || !strings.Contains(text, m.Name) && !strings.ContainsAny(text, "\t\u00a0") {
				t.Fatalf("the map %#v touches the one before, or has a name that is not in the text", m)
			}
			for y, row := range m.Rows {
				if last = row.Line; last != m.Rows[0].Line+y || cells(row.Cells) != cells(lines[last-1]) {
					t.Fatalf("row %d of %#v is not its line", y, m)
				}
			}
		}
	})
}

var runs = regexp.MustCompile(`##+|--+|\$\$+|\.\.+|(#-){2,}`)

// FuzzSokobanSpellings checks that a walled level reads the same plain, indented, in letters and run-length encoded.
func FuzzSokobanSpellings(f *testing.F) {
	f.Add([]byte{0, 0, 0, 1, 0, 1, 0, 1, 7, 2, 3, 3, 4, 5, 6, 7, 7, 1, 1, 1})
	f.Fuzz(func(t *testing.T, cells []byte) {
		level := "###\n#"
		for _, c := range cells[:min(len(cells), 1000)] {
			level += []string{"#", " ", "@", "$", ".", "+", "*", "#\n#"}[c%8]
		}
		level += "#\n###"
		dashed := strings.ReplaceAll(level, " ", "-")
		packed := runs.ReplaceAllStringFunc(dashed, func(run string) string {
			if run[0] != run[1] {
				return strconv.Itoa(len(run)/2) + "(#-)"
			}
			return strconv.Itoa(len(run)) + run[:1]
		})
		for _, text := range []string{
			level, dashed, packed, strings.ReplaceAll(packed, "\n", "|"), "\t" + strings.ReplaceAll(level, "\n", " \n\t"),
			strings.NewReplacer(" ", "_", "@", "p", "+", "P", "$", "b", "*", "B").Replace(level),
		} {
			var rows []string
			for _, m := range sokoban(text) {
				for _, row := range m.Rows {
					rows = append(rows, row.Cells)
				}
			}
			if got := strings.Join(rows, "\n"); got != level {
				t.Fatalf("%q reads as %q, want %q", text, got, level)
			}
		}
	})
}
