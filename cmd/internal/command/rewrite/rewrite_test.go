package rewrite_test

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/puzzles/puzzles/cmd/internal/command/rewrite"
)

func itemsOf(source string) ([]string, error) {
	s, err := rewrite.Parse("a.star", []byte(source))
	if err != nil {
		return nil, err
	}
	list, err := s.Levels()
	if err != nil {
		return nil, err
	}
	var items []string
	for _, item := range list.List {
		items = append(items, s.Source(item))
	}
	return items, nil
}

func TestLevelsAreFoundWithTheirSpans(t *testing.T) {
	want := []string{`"é."`, "\"\"\"\n\t😀\n\"\"\"", `level("x", name="ü")`, `M[0]`, `"a" + M[1:]`, `r'.' if A else M[2]`, `("x")`}
	list := "[" + strings.Join(want, " , # ç\n ") + "]"
	for _, source := range []string{
		`game("Ü", levels=` + list + `)`,
		`game("Ü", 8, (` + list + `))`,
		"A = " + list + "\nB = A\ndef f():\n  B = 1\n  while B: pass\ngame('', levels = B)\n",
	} {
		if got, err := itemsOf(source); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s\ngot %q, %v", source, got, err)
		}
	}
}

func TestComputedLevelsAreToldFromNone(t *testing.T) {
	for _, source := range []string{
		`game("", levels=[m for m in M])`,
		`game("", levels=maps("#"))`,
		`game("", **ARGS)`,
		"L = ['.']\nL += ['#']\ngame('', levels=L)",
		"L = ['.']\nL[0] = '#'\ngame('', levels=L)",
		"L = ['.']\ndef f(): L.append('#')\ngame('', levels=L)",
		"L = ['.']\nif A:\n  L = []\ngame('', levels=L)",
		"A = B\nB = A\ngame('', levels=A)",
	} {
		if _, err := itemsOf(source); !errors.As(err, new(*rewrite.ComputedError)) {
			t.Errorf("%s\ngot %v", source, err)
		}
	}
	if _, err := itemsOf(`game("")`); !errors.Is(err, rewrite.ErrNoLevels) {
		t.Errorf("got %v", err)
	}
}

// The file after an edit is the one that its author would have saved with the new item typed in.
func TestAnEditKeepsEveryOtherByte(t *testing.T) {
	encodings := []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, charmap.Windows1252,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
	}
	rapid.Check(t, func(t *rapid.T) {
		e := rapid.SampledFrom(encodings).Draw(t, "encoding")
		letters := "a.# é€😀"
		if e == encoding.Encoding(charmap.Windows1252) {
			letters = "a.# é"
		}
		word := rapid.StringOf(rapid.RuneFrom([]rune(letters)))
		lineEnd := rapid.SampledFrom([]string{"\n", "\r\n", "\r"})
		before := "game('é', levels=[" + lineEnd.Draw(t, "end")
		after := before
		var replacements []string
		for range rapid.IntRange(1, 5).Draw(t, "items") {
			end, old := lineEnd.Draw(t, "end"), `"`+word.Draw(t, "old")+`"`
			item := old
			if rapid.Bool().Draw(t, "edited") {
				item = `"""` + word.Draw(t, "new") + "\n " + `"""`
			}
			rest := ", #" + word.Draw(t, "comment") + end
			before, after = before+"\t"+old+rest, after+"\t"+strings.ReplaceAll(item, "\n", end)+rest
			replacements = append(replacements, item)
		}
		data, _ := e.NewEncoder().String(before + "])")
		want, _ := e.NewEncoder().String(after + "])")
		s, err := rewrite.Parse("a.star", []byte(data))
		if err != nil {
			t.Fatal(err)
		}
		list, err := s.Levels()
		if err != nil {
			t.Fatal(err)
		}
		var edits []rewrite.Edit
		for i, item := range slices.Backward(list.List) {
			edits = append(edits, rewrite.Edit{Span: s.Span(item), Text: replacements[i]})
		}
		if s, err = s.Apply(edits...); err != nil {
			t.Fatal(err)
		}
		if got := string(s.Bytes()); got != want {
			t.Fatalf("got %q, want %q", got, want)
		}
	})
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestSaveKeepsTheLinkAndTheModeAndOthersChanges(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("links and modes are those of Unix")
	}
	file, link := filepath.Join(t.TempDir(), "a.star"), filepath.Join(t.TempDir(), "link.star")
	if err := errors.Join(os.WriteFile(file, []byte("a = 1\r\n"), 0o750), os.Symlink(file, link)); err != nil {
		t.Fatal(err)
	}
	mode := must(os.Stat(file)).Mode()
	first := must(rewrite.Open(link))
	saved := must(must(first.Apply(rewrite.Insert(6, "b = 2\n"))).Save())
	must(must(saved.Apply(rewrite.Insert(0, "#"))).Save())
	if _, err := must(first.Apply(rewrite.Insert(0, "c"))).Save(); !errors.Is(err, rewrite.ErrChanged) {
		t.Errorf("saving over a change gave %v", err)
	}
	if got := string(must(os.ReadFile(file))); got != "#a = 1\r\nb = 2\r\n" {
		t.Errorf("the file holds %q", got)
	}
	if got := must(os.Stat(file)).Mode(); got != mode || must(os.Readlink(link)) != file {
		t.Errorf("the mode is %v, want %v", got, mode)
	}
}
