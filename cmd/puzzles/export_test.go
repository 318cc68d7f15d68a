//go:build !js

package main

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
)

func TestExportCommand(t *testing.T) {
	bin, file := filepath.Dir(rig.Build(t, "cmd/puzzles")), rig.Program(t)
	gzipped := must(os.ReadFile(file))
	wasm := must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(gzipped)))))
	testscript.Run(t, testscript.Params{
		Files: []string{filepath.Join("testdata", "export.txtar")},
		Setup: func(env *testscript.Env) error {
			env.Vars = append(append(env.Vars, rig.Env(t)...), "WASM="+file, "PATH="+bin) // and so no Go
			w := workDir{t, env.WorkDir}
			w.save("raw.wasm", string(wasm))
			w.save("cut.wasm", string(wasm[:len(wasm)/2]))
			w.save("cut.wasm.gz", string(gzipped[:len(gzipped)/2]))
			w.save("other.wasm", "\x00asm\x01\x00\x00\x00")
			w.save("newer.wasm", strings.ReplaceAll(string(wasm), "puzzles-settings-v1", "puzzles-settings-v9"))
			w.save("support.js", string(must(os.ReadFile(filepath.Join(filepath.Dir(file), "wasm_exec.js")))))
			w.save("licences.txt", string(must(os.ReadFile(filepath.Join(filepath.Dir(file), "NOTICES.txt")))))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"fails": fails},
	})
}

func TestAnArchiveHoldsThePageAtItsRoot(t *testing.T) {
	w := newWorkDir(t)
	want := must(os.ReadFile(w.export("2048")))
	w.export("2048", "-o", "game.ZIP")
	archive := must(zip.OpenReader(filepath.Join(w.dir, "game.ZIP")))
	defer archive.Close()
	if got := must(fs.ReadFile(archive, "index.html")); len(archive.File) != 1 || !bytes.Equal(got, want) {
		t.Errorf("the archive has %d files, and its page %d bytes, want 1 and %d", len(archive.File), len(got), len(want))
	}
}

// slowPaths is well within its budgets, but has so many levels that its playtest takes minutes.
const slowPaths = `game("Slow", levels=[".. .."] * 200)

def on_path(g, cells):
    for _ in range(20000):
        pass
    g.score += len(cells)
`

func TestExportShowsItsCheckAndCutsItShort(t *testing.T) {
	t.Parallel()
	w := newWorkDir(t)
	page := filepath.Join(w.dir, "slow.html")
	term := rig.StartTerminal(t, rig.TerminalConfig{}, "sh", "-c", `"$@"; read key`, "sh",
		rig.Build(t, "cmd/puzzles"), "export", w.save("slow.star", slowPaths), "-o", page, "--player", rig.Program(t))
	term.WaitFor("Checking, for 10s at most")
	term.WaitFor("The check stopped after 10s")
	term.WaitFor("Wrote ")
}

func TestTheBrowserProgramLinksNoCommandLineAndNoNetwork(t *testing.T) {
	t.Setenv("GOOS", "js")
	t.Setenv("GOARCH", "wasm")
	linked := workDir{t, "."}.run("go", "", "list", "-deps", "../puzzles-web")
	for _, unwanted := range []string{"/cobra\n", "/tcell/", "\nnet/http\n", "\nhtml/template\n"} {
		if strings.Contains(linked, unwanted) {
			t.Errorf("the browser program links %q", unwanted)
		}
	}
}

func TestHowAnInstalledProgramFindsItsBrowserProgram(t *testing.T) {
	rig.SkipIfShort(t)
	t.Setenv("CGO_ENABLED", "0")
	checkout, w := workDir{t, t.TempDir()}, newWorkDir(t)
	for _, folder := range []string{"cmd", "grid", "match", "render"} {
		must(0, os.CopyFS(filepath.Join(checkout.dir, folder), os.DirFS(filepath.Join("..", "..", folder))))
	}
	checkout.save("go.mod", readProjectFile(t, "go.mod"))
	checkout.save("go.sum", readProjectFile(t, "go.sum"))
	installed, release := filepath.Join(w.dir, "installed.exe"), filepath.Join(w.dir, "release.exe")
	checkout.run("go", "", "build", "-o", installed, "./cmd/puzzles")
	checkout.run("go", "", "run", "./cmd/internal/browser/wasm/pack")
	checkout.run("go", "", "build", "-tags", "packedplayer", "-o", release, "./cmd/puzzles")

	w.save("mod.star", tapMod)
	home, noGo, noCache := "PUZZLES_HOME="+t.TempDir(), "PATH=", "PUZZLES_HOME="+t.TempDir()
	expect := func(want, program string, env ...string) {
		t.Helper()
		cmd := exec.Command(program, "export", "mod.star")
		cmd.Dir, cmd.Env = w.dir, append(append(os.Environ(), home), env...)
		out, err := cmd.CombinedOutput()
		if !strings.HasPrefix(string(out), want) || (err != nil) != strings.Contains(string(out), "--player FILE") {
			t.Fatalf("got %q (%v), want %q", out, err, want)
		}
	}
	const built, atHand, cannot = "Building the browser program", "Wrote mod.html", "puzzles: the browser program cannot be built: "
	expect(cannot+"there is no Go", installed, noGo)
	expect(built, installed)
	expect(atHand, installed)
	checkout.save("render/gui/new_js.go", "package gui\n") // which leaves the program itself as it is
	expect(built, installed)

	must(0, os.RemoveAll(checkout.dir))
	expect(atHand, installed)
	expect(cannot+"the checkout", installed, noCache)
	upgraded := w.save("upgraded.exe", string(must(os.ReadFile(installed)))+"another build")
	must(0, os.Chmod(upgraded, 0o777))
	expect(cannot+"the checkout", upgraded)
	expect(atHand, release, noGo, noCache)

	tab := rig.NewBrowser(t)
	tab.Open(filepath.Join(w.dir, "mod.html"))
	tab.WaitForGame()
	wantLicences(t, tab.Eval("licences.textContent"))
}

// playsInAPage builds the browser program of the Go mod in a folder, and plays its game in a page.
func playsInAPage(w workDir, program, game string) {
	w.t.Helper()
	for want, args := range map[string][]string{"--player browser.wasm": nil, "without the game": {"--player", rig.Program(w.t)}} {
		if _, message, code := w.try(program, "", append([]string{"export", game}, args...)...); code == 0 || !strings.Contains(message, want) {
			w.t.Errorf("with the bundled browser program, export says %q, want %q", message, want)
		}
	}
	build := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", "browser.wasm")
	build.Dir, build.Env = w.dir, append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if out, err := build.CombinedOutput(); err != nil {
		w.t.Fatalf("%v\n%s", err, out)
	}
	w.run(program, "", "export", game, "--player", "browser.wasm")
	tab := rig.NewBrowser(w.t)
	tab.Open(filepath.Join(w.dir, game+".html"))
	tab.WaitForGame()
	wantLicences(w.t, tab.Eval("licences.textContent"))
	tab.Keys("i")
	tab.WaitFor("Object.values(localStorage)", "assisted hint")
}
