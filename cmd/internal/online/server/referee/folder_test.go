package referee

import (
	"bytes"
	"fmt"
	"log/slog"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/match/audio"
)

// A jam is a folder under test, with a clock of its own.
type jam struct {
	*Folder
	t     *testing.T
	lines bytes.Buffer
	now   time.Time
}

func titled(title string) string {
	return fmt.Sprintf("game(%q, sounds={'a': 'sfx/a.wav'} if %v else {})\ndef on_tap(g, p): g.score += 1\n", title, map[bool]string{true: "True", false: "False"}[title == "loud"])
}

func newJam(t *testing.T, files map[string]string) *jam {
	t.Helper()
	j := &jam{t: t, Folder: &Folder{dir: filepath.Join(t.TempDir(), "entries")}, now: time.Now()}
	j.check(os.Mkdir(j.dir, 0o777))
	for name, text := range files {
		j.write(name, text)
	}
	j.restart()
	return j
}

func (j *jam) check(err error) {
	j.t.Helper()
	if err != nil {
		j.t.Fatal(err)
	}
}

func (j *jam) restart() {
	var err error
	j.Folder, err = OpenFolder(j.dir, j.Roster().Files, slog.New(slog.NewTextHandler(&j.lines, nil)))
	j.check(err)
}

func (j *jam) write(name, text string) {
	j.check(os.MkdirAll(filepath.Dir(j.full(name)), 0o777))
	temp := j.full(name) + "~" // so that even a coarse clock shows the change
	j.check(os.WriteFile(temp, []byte(text), 0o666))
	j.check(os.Rename(temp, j.full(name)))
}

func (j *jam) move(from, to string) { j.check(os.Rename(j.full(from), j.full(to))) }

// step looks once, and reports whether the roster changed.
func (j *jam) step() bool {
	l, err := list(j.dir)
	j.check(err)
	j.now, j.changed = j.now.Add(settling), false
	j.look(l, j.now)
	return j.changed
}

// settle looks until no more looks are due, and counts the changes of the roster.
func (j *jam) settle() (changes int) {
	for again := true; again; again = !j.due.IsZero() {
		if j.step() {
			changes++
		}
	}
	return changes
}

// want checks the entries that are served, each as name=title.
func (j *jam) want(games string) {
	j.t.Helper()
	var got []string
	for _, game := range j.Roster().Games {
		if game.Entered {
			got = append(got, game.Name+"="+game.Title)
		}
	}
	if strings.Join(got, " ") != games {
		j.t.Fatalf("it serves %q, want %q; the log is\n%s", got, games, &j.lines)
	}
}

func (j *jam) wantLoggedOnce(texts ...string) {
	j.t.Helper()
	log := strings.ReplaceAll(j.lines.String(), j.dir+string(filepath.Separator), "")
	for _, text := range texts {
		if n := strings.Count(log, text); n != 1 {
			j.t.Errorf("the log has %q %d times:\n%s", text, n, log)
		}
	}
}

func TestEachScriptIsServedOrLoggedOnce(t *testing.T) {
	j := newJam(t, map[string]string{
		"Slider.star": titled("A"), "slider.star": titled("B"), "pop.star": titled("C"), "broken.star": "game(",
		"red/game.star": titled("D"), "blue/blue/src/MAIN.STAR": titled("E"), "green/slider.star": titled("F"),
		"green/mines.star": titled("G"), "green/brood.star": titled("H"), "caf\xe9/game.star": titled("I"), "gold/main.star": "\ngame(]",
		"__MACOSX/red/._game.star": "junk", "red/._game.star": "junk", ".DS_Store": "", "red/README.txt": "", ".old/x.star": titled("J"),
		"late.zip": "", "red/two.star.txt": titled("K"), "plain": titled("L"), "lost/notes.md": "",
	})
	j.check(os.Symlink(j.dir, j.full("red/loop")))
	j.check(os.Symlink("nowhere", j.full("link.star")))
	if changes := j.settle() + j.settle(); changes != 0 {
		t.Errorf("the games changed %d times", changes)
	}
	j.want("blue=E café=I green-brood=H green-mines=G green-slider=F red=D Slider=A")
	j.wantLoggedOnce(
		`file=slider.star cause="Slider.star has the same name`, `file=pop.star cause="a built-in game has that name`, `cause="broken.star:1`,
		`cause="gold/main.star:2`, "__MACOSX", "file=.old", `late.zip cause="it is an archive`, "two.star.txt", "file=plain",
		`file=lost cause="it has no .star file`, "file=red/loop", "file=link.star")
	if n := strings.Count(j.lines.String(), "left out"); n != 12 {
		t.Errorf("%d files are left out:\n%s", n, &j.lines)
	}
	j.move("Slider.star", "first.star")
	j.settle()
	j.want("blue=E café=I first=A green-brood=H green-mines=G green-slider=F red=D slider=B")
}

func TestABrokenEditKeepsTheLastGoodVersion(t *testing.T) {
	j := newJam(t, map[string]string{"a.star": titled("one")})
	for _, broken := range []string{"", "game(", "game('T')\ndef setup(g): 1 // 0\ndef on_tap(g, p): pass\n", strings.Repeat("#", 2<<20)} {
		j.lines.Reset()
		j.write("a.star", broken)
		if changes := j.settle() + j.settle(); changes != 0 {
			t.Errorf("%.20q changes the games", broken)
		}
		j.wantLoggedOnce("last good version")
		j.restart()
		j.want("a=one")
	}
	j.write("a.star", titled("two"))
	j.settle()
	j.want("a=two")

	j.check(os.Remove(j.full("a.star")))
	j.settle()
	j.write("a.star", "game(")
	j.restart()
	j.want("") // what was removed does not come back
}

func TestAFileIsNotReadWhileItGrows(t *testing.T) {
	j := newJam(t, map[string]string{"b.star": titled("one")})
	j.write("b.star", titled("two"))
	for i := range 5 {
		j.write("a.star", titled("half")+strings.Repeat("#", i))
		j.step()
	}
	j.want("b=two")
	j.settle()
	j.want("a=half b=two")
}

func TestASaveThatChangesNothingIsQuiet(t *testing.T) {
	j := newJam(t, map[string]string{"a.star": titled("one")})
	j.lines.Reset()
	j.move("a.star", "a.star.bak")
	j.step()
	j.want("a=one")
	j.write("a.star", "\uFEFF"+strings.ReplaceAll(titled("one"), "\n", "\r\n"))
	j.check(os.Remove(j.full("a.star.bak")))
	if changes := j.settle(); changes != 0 || j.lines.Len() > 0 {
		t.Errorf("it made %d changes, and logged\n%s", changes, &j.lines)
	}
}

func TestARenameIsOneChange(t *testing.T) {
	j := newJam(t, map[string]string{"a.star": titled("one"), "team/notes": ""})
	for _, c := range []struct{ from, to, want string }{
		{"a.star", "b.star", "b=one"}, {"b.star", "team/b.star", "b=one"}, {"team/b.star", "team/game.star", "team=one"}, {"team", "Team", "Team=one"},
	} {
		j.move(c.from, c.to)
		if changes := j.settle(); changes != 1 {
			t.Errorf("the move to %s is %d changes", c.to, changes)
		}
		j.want(c.want)
	}
}

func TestAnEntryKeepsItsNameWhoeverComesOrGoes(t *testing.T) {
	j := newJam(t, map[string]string{"red/snake.star": titled("R")})
	j.write("blue/snake.star", titled("B"))
	j.write("snake.star", titled("T"))
	j.settle()
	j.want("blue-snake=B snake=R")
	j.restart()
	j.want("blue-snake=B snake=R")

	j.check(os.RemoveAll(j.dir))
	j.check(os.Mkdir(j.dir, 0o777))
	j.settle()
	j.want("")
	j.restart()
	j.write("blue/snake.star", titled("B"))
	j.write("red/snake.star", titled("R"))
	j.settle()
	j.want("blue-snake=B snake=R")
}

func TestAChangedSoundAloneIsServed(t *testing.T) {
	j, elsewhere := newJam(t, map[string]string{"team/game.star": titled("loud")}), t.TempDir()
	j.check(os.WriteFile(filepath.Join(elsewhere, "x.star"), []byte(titled("loud")), 0o666))
	j.check(os.Symlink(filepath.Join(elsewhere, "x.star"), j.full("linked.star")))
	j.settle()
	j.wantLoggedOnce(`cause="team/game.star:1: \"sfx/a.wav\" is missing`)
	for samples := 100; samples < 103; samples++ {
		sound := audio.WAV(make([]float32, samples))
		j.write("team/sfx/a.wav", string(sound))
		j.write("../../"+filepath.Base(elsewhere)+"/sfx/a.wav", string(sound))
		j.settle()
		for _, game := range j.Roster().Games[:2] {
			if files := catalog.FilesOf(game.Rules); !bytes.Equal(files["sfx/a.wav"], sound) {
				t.Errorf("%s has not the sound of %d samples, but %v", game.Name, samples, slices.Collect(maps.Keys(files)))
			}
		}
		j.write("team/game.star", "game(") // the last good version follows its files too
	}
}
