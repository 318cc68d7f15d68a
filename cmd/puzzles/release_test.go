//go:build linux

package main

import (
	"debug/buildinfo"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match/jewels"
	"github.com/puzzles/puzzles/match/twenty48"
)

// released returns the file of this platform that .ci/release built, and its version.
func released(t *testing.T, extension string) (file, version string) {
	suffix := "_linux_" + runtime.GOARCH + extension
	dist := os.Getenv("PUZZLES_DIST")
	files := must(filepath.Glob(filepath.Join(dist, "puzzles_*"+suffix)))
	if dist == "" {
		t.Skip("PUZZLES_DIST is not set; .ci/run builds a release and sets it")
	}
	if len(files) != 1 {
		t.Fatal("PUZZLES_DIST does not name a folder that .ci/release has filled")
	}
	return files[0], strings.TrimSuffix(strings.TrimPrefix(filepath.Base(files[0]), "puzzles_"), suffix)
}

// runIn runs a command in a folder, with more variables, and returns all that it printed.
func runIn(t *testing.T, dir string, env []string, program string, args ...string) string {
	t.Helper()
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Env = dir, slices.Concat(os.Environ(), rig.Env(t), env)
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, out)
	}
	return string(out)
}

// useInstalled plays both games in a terminal, and exports a new mod, which it plays
// in a browser. It returns what the export printed.
func useInstalled(t *testing.T, program string, env ...string) string {
	cfg := rig.TerminalConfig{Env: env}
	g := terminalGame{rig.StartTerminal(t, cfg, program, "2048", "--seed", "3"), t, terminalSession(t, twenty48.Rules{}, nil)}
	g.waitForBoard()
	g.Keys("Left", "Down")
	g.slide(grid.Left)
	g.slide(grid.Down)
	g.waitForBoard()
	g.Close()

	g = terminalGame{rig.StartTerminal(t, cfg, program, "jewels", "--seed", "3"), t, terminalSession(t, jewels.Rules{}, nil)}
	places, width := g.waitForBoard(), g.session.State().Board.Size().W
	m := g.swap()
	g.Drag(places[m.At.Y*width+m.At.X], places[m.To.Y*width+m.To.X])
	g.waitForBoard()
	g.Close()

	dir := t.TempDir()
	runIn(t, dir, env, program, "new", "mine")
	printed := runIn(t, dir, env, program, "export", "mine.star", "--seed", "7")
	page := newPageGame(t, rig.NewBrowser(t), filepath.Join(dir, "mine.star"), nil)
	page.Open(filepath.Join(dir, "mine.html"))
	page.WaitForGame()
	page.move(page.Mouse)
	page.waitForSave()
	return printed
}

func TestReleaseArchiveNeedsNoGo(t *testing.T) {
	archive, version := released(t, ".tar.gz")
	dir, noGo := t.TempDir(), "PATH="+t.TempDir()
	runIn(t, dir, nil, "tar", "-xzf", archive, "--strip-components", "1")
	program := filepath.Join(dir, "puzzles")
	if got := runIn(t, dir, []string{noGo}, program, "--version"); got != "puzzles "+version+"\n" {
		t.Errorf("the version is %q, want %s", got, version)
	}
	if got := runIn(t, dir, []string{noGo}, program+"-server", "--version"); got != "puzzles-server "+version+"\n" {
		t.Errorf("the server's version is %q, want %s", got, version)
	}
	if printed := useInstalled(t, program, noGo, "GOROOT="); strings.Contains(printed, "Building") {
		t.Errorf("the browser program is not inside: %s", printed)
	}

	notices := string(must(os.ReadFile(filepath.Join(dir, "NOTICES.txt"))))
	owners := []string{"The Go Authors", "Bigelow & Holmes", "GLFW", "inconshreveable/mousetrap"} // the last only in Windows
	for _, module := range slices.Concat(must(buildinfo.ReadFile(program)).Deps, must(buildinfo.ReadFile(program+"-server")).Deps) {
		owners = append(owners, module.Path+" "+module.Version)
	}
	for _, owner := range owners {
		if !strings.Contains(notices, owner) {
			t.Errorf("the notices lack %s", owner)
		}
	}
}

func TestReleaseDeb(t *testing.T) {
	deb, _ := released(t, ".deb")
	rig.Need(t, "dpkg-deb")
	dir := t.TempDir()
	runIn(t, dir, nil, "dpkg-deb", "--extract", deb, ".")
	runIn(t, dir, nil, "gunzip", "usr/share/man/man1/puzzles.1.gz")
	runIn(t, dir, nil, filepath.Join(dir, "usr/bin/puzzles"), "list")
	for file, want := range map[string]string{
		"man/man1/puzzles.1":                     `.B \-\-gif FILE`,
		"bash-completion/completions/puzzles":    "__start_puzzles",
		"zsh/vendor-completions/_puzzles":        "#compdef puzzles",
		"fish/vendor_completions.d/puzzles.fish": "complete -c puzzles",
		"applications/puzzles.desktop":           "Exec=puzzles --gui\nIcon=puzzles\n",
		"icons/hicolor/256x256/apps/puzzles.png": "PNG",
		"doc/puzzles/copyright":                  "Bigelow & Holmes",
		"doc/puzzles/docs/playing.md":            "# Playing",
	} {
		if text, err := os.ReadFile(filepath.Join(dir, "usr/share", file)); !strings.Contains(string(text), want) {
			t.Errorf("%s lacks %q (%v)", file, want, err)
		}
	}
}

// TestReleaseFromAClone sees only what is committed. It is too slow for every run, so it goes with the others.
func TestReleaseFromAClone(t *testing.T) {
	released(t, ".tar.gz")
	rig.Need(t, "git")
	clone, bin := t.TempDir(), t.TempDir()
	runIn(t, clone, nil, "git", "clone", "--depth", "1", "file://"+must(filepath.Abs("../..")), ".")
	runIn(t, clone, []string{"GOBIN=" + bin, "CGO_ENABLED=0"}, "go", "install", "./cmd/puzzles")
	if printed := useInstalled(t, filepath.Join(bin, "puzzles")); !strings.Contains(printed, "Building the browser program") {
		t.Errorf("the export does not say that it builds the browser program: %s", printed)
	}
}
