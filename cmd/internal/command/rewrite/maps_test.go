package rewrite

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/script"
)

const (
	head = "# Café\nLEGEND = {'x': 'a', '\"': 'b', '\\\\': 'c', 'é': 'd', \"'\": 'e'}\n"
	foot = "\ngame('G', legend=LEGEND, levels=L)  # the end\ndef on_tap(g, p):\n\tg.win()\n"
)

// writings are the ways in which people write levels. Each comment that ends in "!" belongs to no level.
var writings = []string{
	`L = ["#x .#", 'x', "... .x."]`,
	"L = [  # all!\n    # the first\n    \"\"\"\n    #x\n    .#\n    \"\"\",  # short\n\n    # Part two!\n\n    '''x.\n\t.x''' # last\n]",
	"L = [\n\tlevel(\"#x .#\", name=\"A\"),  # a\n\t# b\n\tlevel(\n\t\tname=\"B\",  # inside\n\t\tmap=r\"\"\"\n\t\t  x\\.\n\t\t  ..x\"\"\"),\n\t(\"x\"),\n\t# no more!\n]",
	"ONE = \"#x\\n.#\"\nL = [ONE, level(ONE, name='Again'), \"\"\"\\\n\\x78.\n.\\56\"\"\"]",
	"L = [ \"x\" # one\n    , \"#\" # two\n    , \".\"\n    ]",
	"L = maps(\"\"\"\nTitle: A\n####\n#x #\n####\n\nTitle: B\n ###\n#x#\n###\n\"\"\")",
	"T = '''\\\n; A\n\n###\n#x#\n\n; B\n\n#.#\n###'''\nL = maps(T)",
	"L = maps(\"\"\"\n#x#\nTitle: A\nAuthor: Z\n\n#.#\nTitle: B\n\"\"\")",
	`L = maps("#x#\n###\n\n#.#")`,
}

func mapsOf(t rapid.TB, data string) *Maps {
	t.Helper()
	s, err := Parse("g.star", []byte(data))
	if err != nil {
		t.Fatal(err)
	}
	m, err := s.Maps()
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestReplaceChangesOnlyWhatItMust(t *testing.T) {
	paint := func(i int, rows ...string) func([]Map) []Map {
		return func(l []Map) []Map { l[i].Rows = rows; return l }
	}
	order := func(indexes ...int) func([]Map) []Map {
		return func(l []Map) (next []Map) {
			for _, i := range indexes {
				next = append(next, append(l, Map{Rows: []string{"##", "##"}})[i])
			}
			return next
		}
	}
	for _, c := range []struct {
		from   string
		change func([]Map) []Map
		want   string
	}{
		{writings[0], paint(1, `'"`, `\é`), `L = ["#x .#", '\'" \\é', "... .x."]`},
		{writings[0], order(2, 3, 0), `L = ["... .x.", "## ##", "#x .#"]`},
		{"L = [\r\n'''\n #\r\n x\n ''',\r\n'.']", paint(0, "x", "x", "x"), "L = [\r\n'''\n x\r\n x\r\n x\n ''',\r\n'.']"},
		{"L = [\n  # a\n  level('x', name='A'),  # 1\n  '#'  # 2\n]", order(1, 0, 0), "L = [\n  '#',  # 2\n  # a\n  level('x', name='A'),  # 1\n  # a\n  level('x', name='A')  # 1\n]"},
		{"L = [\n  'x',\n\n  # Part two\n\n  '#',\n  '.',\n]", order(0, 2), "L = [\n  'x',\n\n  # Part two\n\n  '.',\n]"},
		{"A = 'x'\nL = [A, '#']", paint(0, "x."), "A = 'x.'\nL = [A, '#']"},
		{writings[8], paint(1, "#.  ", "    "), `L = maps("#x#\n###\n\n#.  \n----")`},
		{`L = maps("####  \n#$.#  \n#### ")`, paint(0, "####", "#.$#", "####"), `L = maps("####  \n#.$#\n#### ")`},
		{writings[6], order(1, 0), "T = '''\\\n; B\n\n#.#\n###\n\n; A\n\n###\n#x#'''\nL = maps(T)"},
		{writings[7], order(1, 2), "L = maps(\"\"\"\n#.#\nTitle: B\n\n##\n##\n\"\"\")"},
	} {
		m := mapsOf(t, head+c.from+foot)
		got, err := m.Replace(c.change(slices.Clone(m.List)))
		if err != nil {
			t.Errorf("%q: %v", c.from, err)
		} else if string(got.Bytes()) != head+c.want+foot {
			t.Errorf("%q became\n%s\nwant\n%s", c.from, got.Bytes(), c.want)
		}
	}
}

func TestAMapThatACollectionWouldMisreadIsRefused(t *testing.T) {
	m := mapsOf(t, head+writings[5]+foot)
	list := slices.Clone(m.List)
	list[0].Rows = []string{"###", ";x#", "###"}
	if _, err := m.Replace(list); !errors.Is(err, ErrMisread) {
		t.Errorf("got %v", err)
	}
}

// played returns each level's name and board, as the game itself reads a script.
func played(t rapid.TB, text string) (names []string, boards []match.Board) {
	rules, err := script.Load("g.star", text, nil)
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	game, _ := match.NewGame(rules, nil)
	for i := range rules.Info().Levels {
		level, _ := game.AtLevel(i + 1)
		s, err := level.Start(1)
		if err != nil {
			t.Fatal(err)
		}
		names, boards = append(names, level.LevelInfo().Name), append(boards, s.Board)
	}
	return names, boards
}

func TestTheGameReadsWhatReplaceWrote(t *testing.T) {
	savings := []func(string) string{
		func(s string) string { return s },
		func(s string) string { return "\uFEFF" + strings.ReplaceAll(s, "\n", "\r\n") },
		func(s string) string {
			wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(s)
			return wide
		},
		func(s string) string { return strings.ReplaceAll(s, "é", "\xe9") },
	}
	rapid.Check(t, func(t *rapid.T) {
		save, text := rapid.SampledFrom(savings).Draw(t, "saving"), head+rapid.SampledFrom(writings).Draw(t, "writing")+foot
		m := mapsOf(t, save(text))
		oldNames, _ := played(t, text)
		var list []Map
		var wantNames, plain []string
		for _, i := range rapid.SliceOfN(rapid.IntRange(0, len(m.List)), 1, 5).Draw(t, "order") {
			level := append(slices.Clone(m.List), Map{})[i]
			if level.Rows == nil || rapid.Bool().Draw(t, "paint") {
				row := fmt.Sprintf(`#[.#x"'\\é]{%d}#`, rapid.IntRange(0, 4).Draw(t, "width"))
				level.Rows = rapid.SliceOfN(rapid.StringMatching(row), 1, 4).Draw(t, "rows")
			}
			list, wantNames = append(list, level), append(wantNames, append(oldNames, "")[i])
			plain = append(plain, fmt.Sprintf("%q", strings.ReplaceAll(strings.Join(level.Rows, "\n"), " ", ".")))
		}
		got, err := m.Replace(list)
		if err != nil {
			t.Fatal(err)
		}
		names, boards := played(t, got.Text)
		_, want := played(t, head+"L = ["+strings.Join(plain, ",")+"]"+foot)
		if !slices.EqualFunc(boards, want, match.Board.Equal) || !slices.Equal(names, wantNames) {
			t.Fatalf("want the names %q and the maps %s in\n%s", wantNames, plain, got.Text)
		}
		if !strings.HasPrefix(got.Text, head) || !strings.HasSuffix(got.Text, foot) || string(got.Bytes()) != save(got.Text) {
			t.Fatalf("other bytes have changed: %q", got.Bytes())
		}
		if strings.Count(got.Text, "!") != strings.Count(text, "!") {
			t.Fatalf("a comment of the list is lost or doubled in\n%s", got.Text)
		}
		for i, now := range mapsOf(t, got.Text).List {
			if was := list[i]; strings.TrimSpace(now.Beside) != strings.TrimSpace(was.Beside) || strings.TrimSpace(now.Above) != strings.TrimSpace(was.Above) {
				t.Fatalf("level %d has other comments in\n%s", i+1, got.Text)
			}
		}
	})
}

func TestNamesStayWithTheirLevelsInACollection(t *testing.T) {
	styles := []string{"; N\nM", "; N\nM\n", "; N\n\nM\n", "M; N\n\n", "Title: N\nM\n", "MTitle: N\n", "MTitle: N\nAuthor: me\n\n", "'N'\nM\n"}
	rapid.Check(t, func(t *rapid.T) {
		style, text := rapid.SampledFrom(styles).Draw(t, "style"), rapid.SampledFrom([]string{"", "Title: Set\nAuthor: me\n\n", "; my set\n\n"}).Draw(t, "heading")
		for i := range 3 {
			text += strings.NewReplacer("N", fmt.Sprint("n", i), "M", "###\n#"+strings.Repeat("x", i+1)+"#\n").Replace(style)
		}
		m := mapsOf(t, head+"L = maps('''\n"+text+"''')"+foot)
		oldNames, _ := played(t, m.script.Text)
		order := rapid.SliceOfN(rapid.IntRange(0, 3), 1, 4).Draw(t, "order")
		var list []Map
		for _, i := range order {
			list = append(list, append(slices.Clone(m.List), Map{Rows: []string{"##", "##"}})[i])
		}
		got, err := m.Replace(list)
		if err != nil {
			t.Fatal(err)
		}
		names, _ := played(t, got.Text)
		if !slices.EqualFunc(order, names, func(i int, name string) bool {
			return i < 3 && name == oldNames[i] || i == 3 && (name == "" || name == "Untitled")
		}) {
			t.Fatalf("the levels %v of %q are named %q in\n%s", order, oldNames, names, got.Text)
		}
	})
}
