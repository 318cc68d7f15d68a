package edit

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/command/rewrite"
	"github.com/puzzles/puzzles/match/mods"
	"github.com/puzzles/puzzles/render/service"
)

const walk = `
game("Walk", legend={"@": "hero", "o": (None, "goal")}, levels=L)
def setup(g):
    if len(g.cells("hero")) != 1:
        fail("a map needs one hero")
def on_swipe(g, d):
    p = g.cells("hero")[0]
    g.need(g[p + d] != WALL)
    g.move(p, p + d)
    if g.floor[p + d] == "goal":
        g.win()
`

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A desk is a script and the folder of its backup.
type desk struct {
	*testing.T
	path, backups string
}

func newDesk(t *testing.T, text string) desk {
	t.Helper()
	d := desk{t, filepath.Join(t.TempDir(), "walk.star"), t.TempDir()}
	d.write(text)
	return d
}

func (d desk) write(text string) { check(d.T, os.WriteFile(d.path, []byte(text), 0o600)) }

func (d desk) open() *Draft {
	draft, err := Open(d.path, d.backups)
	check(d.T, err)
	d.Cleanup(func() { check(d.T, draft.Close()) })
	return draft
}

func (d desk) wantSaved(draft *Draft, want string) {
	d.Helper()
	_, _, err := draft.Refresh(0)
	check(d.T, errors.Join(err, draft.Save()))
	if got, _ := os.ReadFile(d.path); string(got) != want || draft.Unsaved() {
		d.Errorf("saved %q, want %q", got, want)
	}
}

func TestAChangeElsewhereLosesNeither(t *testing.T) {
	paint := func(d *Draft) { d.Paint(1, []string{"@#o"}, false) }
	for name, c := range map[string]struct {
		ours         func(*Draft)
		theirs, want string
	}{
		"another level":      {paint, `["@@", "@.o", "o@"]`, `["@@", "@#o", "o@"]`},
		"a name":             {paint, `["@o", level("@.o", name="B"), "o@"]`, `["@o", level("@#o", name="B"), "o@"]`},
		"the same map":       {paint, `["@o", "@..o", "o@"]`, `["@o", "@..o", "@#o", "o@"]`},
		"the same change":    {paint, `["@o", "@#o", "o@"]`, `["@o", "@#o", "o@"]`},
		"an added level":     {paint, `["@", "@o", "@.o", "o@"]`, `["@", "@o", "@#o", "o@"]`},
		"another order":      {paint, `["@.o", "o@", "@o"]`, `["@#o", "o@", "@o"]`},
		"deleted there":      {paint, `["o@"]`, `["@#o", "o@"]`},
		"deleted here":       {func(d *Draft) { d.Arrange([]int{2}) }, `["@o", "@..o", "o@"]`, `["@..o", "o@"]`},
		"reordered, painted": {func(d *Draft) { d.Arrange([]int{2, 1, 1, 0}) }, `["@oo", "@.o", "o@"]`, `["o@", "@.o", "@.o", "@oo"]`},
	} {
		for _, closed := range []bool{false, true} {
			t.Run(name, func(t *testing.T) {
				d := newDesk(t, `L = ["@o", "@.o", "o@"]`+walk)
				draft := d.open()
				c.ours(draft)
				d.write("# theirs\nL = " + c.theirs + walk)
				if err := draft.Save(); !errors.Is(err, rewrite.ErrChanged) {
					t.Fatalf("saving over their change gave %v", err)
				}
				if closed {
					check(t, draft.Close())
					draft = d.open()
				}
				d.wantSaved(draft, "# theirs\nL = "+c.want+walk)
			})
		}
	}
}

func TestUndoBringsBackALevelThatASaveHasDeleted(t *testing.T) {
	const text = "L = [\n  level('@o', name='A'),  # easy\n  '@.o',\n]" + walk
	d := newDesk(t, text)
	draft := d.open()
	draft.Arrange([]int{1})
	draft.Paint(0, []string{"@#o"}, false)
	draft.Paint(0, []string{"@##"}, true)
	d.wantSaved(draft, "L = [\n  '@##',\n]"+walk)
	draft.Undo()
	draft.Undo()
	d.wantSaved(draft, text)
	check(t, draft.Close())
	if left, _ := os.ReadDir(d.backups); len(left) > 0 {
		t.Errorf("a backup is left: %v", left)
	}
}

func TestTwoEditorsKeepTheirOwnWork(t *testing.T) {
	d := newDesk(t, `L = ["@o"]`+walk)
	busy, idle := d.open(), d.open()
	busy.Paint(0, []string{"o@"}, false)
	check(t, errors.Join(busy.Close(), idle.Close()))
	d.wantSaved(d.open(), `L = ["o@"]`+walk)
}

func TestABackupOfVersion1Opens(t *testing.T) {
	d := newDesk(t, `L = ["@o"]`+walk)
	sample, err := os.ReadFile("testdata/draft-v1.json")
	check(t, errors.Join(err, os.WriteFile(newBackup(d.backups, d.path).path, sample, 0o600)))
	d.wantSaved(d.open(), "L = [\"@.o\",\n    # new\n    level(\"o@\", name=\"B\")  # back\n    ]"+walk)
}

func TestVerdicts(t *testing.T) {
	jelly, _ := mods.Source("jelly")
	for _, c := range []struct{ text, rows, want string }{
		{`L = ["@o"]` + walk, "@#o|...", "Shortest win: 4 moves"},
		{`L = ["@o"]` + walk + "    g.need(g.moves < 9)\n", "@#o|...", "Can be won in 4 moves"},
		{`L = ["@o"]` + walk, "@#o|.#.", "Cannot be won"},
		{`L = ["@o"]` + walk, "..o", "a map needs one hero"},
		{`L = maps("@  o")` + strings.Replace(walk, `{"@"`, `{"-": "rail", "@"`, 1), "@o|  ", "cannot be written"},
		{jelly, ".....|.ooo.|.....|.....", "of 200 games"},
	} {
		draft := newDesk(t, c.text).open()
		draft.Paint(0, strings.Split(c.rows, "|"), false)
		var last service.Verdict
		draft.Judge(0)(t.Context(), func(v service.Verdict) { last = v })
		if !strings.Contains(last.Title+last.Detail, c.want) {
			t.Errorf("%s: got %+v, want %q", c.rows, last, c.want)
		}
	}
}

func TestComputedLevelsSaySo(t *testing.T) {
	for _, levels := range []string{`["@" + "o"]`, `["@o" for _ in range(2)]`, `["@o"] * 2`, "['@o']\ndef add(l): l.append('o@')\nadd(L)", `maps("@o".strip())`} {
		d := newDesk(t, "L = "+levels+walk)
		if _, err := Open(d.path, d.backups); !errors.As(err, new(*rewrite.ComputedError)) {
			t.Errorf("%s: got %v", levels, err)
		}
	}
}

func TestEachBundledGameWithMapsSurvivesAReversal(t *testing.T) {
	for _, name := range []string{"brood", "crates", "jelly", "lights", "pegs", "voyage", "walls"} {
		text, _ := mods.Source(name)
		d := newDesk(t, text)
		draft := d.open()
		var order []int
		for i := range draft.levels() {
			order = append([]int{i}, order...)
		}
		draft.Arrange(order)
		check(t, draft.Save())
		draft.Arrange(order)
		d.wantSaved(draft, text)
	}
}

func TestANewLevelOfVoyageAsksForAGoal(t *testing.T) {
	text, _ := mods.Source("voyage")
	draft := newDesk(t, text).open()
	draft.Arrange([]int{0, -1})
	var last service.Verdict
	draft.Judge(1)(t.Context(), func(v service.Verdict) { last = v })
	if !strings.HasPrefix(last.Detail, "a level needs a goal") || strings.Contains(last.Detail, "fail") {
		t.Errorf("got %+v", last)
	}
	check(t, draft.Save())
}
