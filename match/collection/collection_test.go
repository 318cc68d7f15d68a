package collection_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/match/collection"
)

func Example() {
	for _, m := range collection.Parse("; First\n#@ o#\n\n; Second\n#o  @#\n###\n") {
		fmt.Println(m.Name, m.Rows)
	}
	// Output:
	// First [{#@ o# 2}]
	// Second [{#o  @# 5} {### 6}]
}

const room = "#####\n#@$.#\n#####\n"

// sokoban gives no maps for a text that is too large.
func sokoban(text string) []collection.Map {
	maps, _ := collection.ParseSokoban(text)
	return maps
}

func TestCountsCannotAskForTooMuch(t *testing.T) {
	for _, line := range []string{"8192#\n", "4000(#|)\n", strings.Repeat("\n", 200), strings.Repeat("\t", 700)} {
		if _, err := collection.ParseSokoban(strings.Repeat(line, 3000)); !strings.Contains(fmt.Sprint(err), "limit of 500,000 lines or 16 MiB") {
			t.Errorf("%.10q over and over gives %v", line, err)
		}
	}
}

func TestNames(t *testing.T) {
	for text, want := range map[string]string{ // M is a map
		"M\nM":                       "|",
		"; A\nM\n; B\nM":             "A|B",
		"; A\n\nM\n; B\n\nM":         "A|B",
		";A\nM;B\nM":                 "A|B",
		"M; A\n\nM; B\n":             "A|B",
		"M; A\nM; B\n":               "A|B",
		"M\n; A\n\nM\n; B\n":         "A|B",
		"; A\nM\nM; B\n":             "A|B",
		"M\n; B\nM":                  "|B",
		"; A\nM\nM":                  "A|",
		"Title: A\nM\nTitle: B\nM":   "A|B",
		"Level 1\nM\nLevel 2\n\nM":   "Level 1|Level 2",
		"; 1\n'A'\n\nM\n; 2\n\nM":    "A|2",
		"; 1\nM\n; 2\n\"B\"\nM":      "1|B",
		"MTitle: A\n\nMTITLE: B\n":   "A|B",
		"M\nTitle: A\n\nM\nTitle: B": "A|B",
		"Title: Set\nAuthor: Me\n\nMTitle: A\nAuthor: Me\n\nMTitle: B\n": "A|B",
		"Title: Set\n\n;1\nMTitle: A\n\n;2\nM":                           "A|2",
		"; A set\n; of\n; two\n; levels\n;\n; 1\n\nM\n; 2\n\nM":          "1|2",
		"; A\n; Author: Me\nMSolution: r\n\n; B: again\nMSolution: r\n":  "A|B: again",
		"########\n\n:: 5#\nA\nMComment:\n#####\n\nComment-End:\n\nB\nM": "A|B",
	} {
		for _, parse := range []func(string) []collection.Map{collection.Parse, sokoban} {
			var names []string
			for _, m := range parse(strings.ReplaceAll(strings.ReplaceAll(strings.ReplaceAll(text, "Me", "me"), "M", room), "\n", "\r\n")) {
				names = append(names, m.Name)
			}
			if got := strings.Join(names, "|"); got != want {
				t.Errorf("%q gives the names %q, want %q", text, got, want)
			}
		}
	}
}

func TestEachSpellingOfALevelGivesTheSameRows(t *testing.T) {
	const want = "        ###|#########.#|#@$    *  #|###########"
	for _, text := range []string{
		strings.ReplaceAll(want, "|", "  \n"),
		"  " + strings.ReplaceAll(want, "|", "\n  "),
		"\t###\n#########.#\n#pb    B  #\n###########",
		"________###__\n#########.#--\n#@$----*--#\n###########",
		"8-3#|9#.#|#@$2(2-)*2-#|11#",
	} {
		var rows []string
		for _, m := range sokoban(text) {
			for _, row := range m.Rows {
				rows = append(rows, row.Cells)
			}
		}
		if got := strings.Join(rows, "|"); got != want {
			t.Errorf("%q reads as %q", text, got)
		}
	}
}
