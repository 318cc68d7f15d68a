package main

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/puzzles/puzzles/cmd/internal/command/pipe"
	"github.com/puzzles/puzzles/cmd/internal/command/starter"
	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
	"github.com/puzzles/puzzles/match/script"
)

// A workDir is a temporary folder in which a test writes files and runs programs.
type workDir struct {
	t   testing.TB
	dir string
}

func newWorkDir(t testing.TB) workDir { return workDir{t, t.TempDir()} }

// save writes a file in place, and returns its path.
func (w workDir) save(name, text string) string {
	w.t.Helper()
	path := filepath.Join(w.dir, name)
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		w.t.Fatal(err)
	}
	return path
}

// saveByRename saves as cautious editors do.
func (w workDir) saveByRename(name, text string) {
	w.t.Helper()
	if err := os.Rename(w.save(name+".tmp", text), filepath.Join(w.dir, name)); err != nil {
		w.t.Fatal(err)
	}
}

// try runs a program in the folder.
func (w workDir) try(program, input string, args ...string) (stdout, stderr string, code int) {
	w.t.Helper()
	var out, problems bytes.Buffer
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Env = w.dir, append(os.Environ(), rig.Env(w.t)...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), &out, &problems
	if err := cmd.Run(); cmd.ProcessState == nil {
		w.t.Fatal(err)
	}
	return out.String(), problems.String(), cmd.ProcessState.ExitCode()
}

// run runs a program that must succeed without a warning.
func (w workDir) run(program, input string, args ...string) string {
	w.t.Helper()
	stdout, stderr, code := w.try(program, input, args...)
	if code != 0 || stderr != "" {
		w.t.Fatalf("%s %v: exit status %d\n%s%s", filepath.Base(program), args, code, stdout, stderr)
	}
	return stdout
}

// play makes moves through pipe, and returns the last reply.
func (w workDir) play(program string, moves []string, args ...string) (last pipe.Reply) {
	w.t.Helper()
	input := `{"seed":1}` + "\n"
	for _, m := range moves {
		input += `{"move":"` + m + `"}` + "\n"
	}
	replies := strings.Split(strings.TrimSpace(w.run(program, input, append([]string{"pipe"}, args...)...)), "\n")
	if err := json.Unmarshal([]byte(replies[len(replies)-1]), &last); err != nil {
		w.t.Fatal(err)
	}
	return last
}

func TestNewFromEveryOrigin(t *testing.T) {
	program, w := rig.Build(t, "cmd/puzzles"), newWorkDir(t)
	for _, origin := range starter.Origins() {
		w.run(program, "", "new", "my-"+origin, "--from", origin)
		if out := w.run(program, "", "check", "my-"+origin+".star", "--games", "1", "--max-moves", "3"); !strings.HasSuffix(out, ": ok\n") {
			t.Errorf("%s: %s", origin, out)
		}
	}
}

func TestScriptsAsEditorsSaveThem(t *testing.T) {
	const clean = `game("Café", legend={"é": "thé"}, levels=["""
    é.2
    .#2
"""])
def on_swipe(g, d):
    if g.slide(d):
        g.say("Ура")
        g.score += 1
    if g.moves == 2:
        fail("über")
`
	const moves = `{"move":"down"}` + "\n" + `{"move":"up"}` + "\n"
	program, w := rig.Build(t, "cmd/puzzles"), newWorkDir(t)
	w.save("game.star", clean)
	want := w.run(program, moves, "pipe", "game.star", "--seed", "1")
	for _, part := range []string{`"board":[". . 2","thé # 2"]`, "Ура", "game.star:10: ", "über"} {
		if !strings.Contains(want, part) {
			t.Fatalf("the clean script's replies lack %s:\n%s", part, want)
		}
	}
	crlf := strings.ReplaceAll(clean, "\n", "\r\n")
	utf16 := func(order unicode.Endianness, bom unicode.BOMPolicy) string {
		text, _ := unicode.UTF16(order, bom).NewEncoder().String(crlf)
		return text
	}
	for name, text := range map[string]string{
		"BOM":                  "\uFEFF" + clean,
		"CRLF":                 crlf,
		"CR":                   strings.ReplaceAll(clean, "\n", "\r"),
		"tabs":                 strings.ReplaceAll(clean, "    ", "\t"),
		"tabs among spaces":    strings.Replace(clean, "        g.say", "\t\tg.say", 1),
		"no last line end":     strings.TrimSpace(clean),
		"UTF-16":               utf16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16, big-endian":   utf16(unicode.BigEndian, unicode.UseBOM),
		"UTF-16 without a BOM": utf16(unicode.LittleEndian, unicode.IgnoreBOM),
		"exactly the limit":    clean + strings.Repeat("#", script.MaxSize-len(clean)),
	} {
		w.save("game.star", text)
		if got := w.run(program, moves, "pipe", "game.star", "--seed", "1"); got != want {
			t.Errorf("%s: got\n%swant\n%s", name, got, want)
		}
	}

	w.save("game.star", clean+strings.Repeat("#", script.MaxSize-len(clean)+1))
	if _, stderr, code := w.try(program, "", "check", "game.star"); code != 1 || !strings.Contains(stderr, "limit of 1 MiB") {
		t.Errorf("one byte over the limit: exit status %d, %s", code, stderr)
	}
}

func TestCheckExitsWithOneForAFault(t *testing.T) {
	w := newWorkDir(t)
	w.save("bad.star", "game('Bad')\ndef on_tap(g, p): fail('no')\n")
	if _, stderr, code := w.try(rig.Build(t, "cmd/puzzles"), "", "check", "bad.star"); code != 1 || !strings.HasPrefix(stderr, "bad.star:2: ") {
		t.Errorf("exit status %d, %s", code, stderr)
	}
}
