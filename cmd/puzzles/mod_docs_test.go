//go:build !js

package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
)

func readProjectFile(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("..", "..", path))
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

// codeBlocks returns a page's blocks of one language. There must be some.
func codeBlocks(t *testing.T, page, language string) (blocks []string) {
	t.Helper()
	for _, m := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(page, -1) {
		blocks = append(blocks, m[1])
	}
	if blocks == nil {
		t.Fatalf("the page has no %s", language)
	}
	return blocks
}

func TestTheTutorial(t *testing.T) {
	program, w, page := rig.Build(t, "cmd/puzzles"), newWorkDir(t), readProjectFile(t, "docs/tutorial.md")
	w.run(program, "", "new", "penguins")

	// As the reader is told, each part replaces the one of its name, or goes above game if that is in capitals, or else at the end.
	var parts []string
	nameOf := regexp.MustCompile(`^(def )?\w+`).FindString
	for step, block := range codeBlocks(t, page, "python") {
		for part := range strings.SplitSeq(strings.TrimSpace(block), "\n\n") {
			if i := slices.IndexFunc(parts, func(old string) bool { return nameOf(old) == nameOf(part) }); i >= 0 {
				parts[i] = part
			} else if name := nameOf(part); name == strings.ToUpper(name) {
				parts = slices.Insert(parts, slices.IndexFunc(parts, func(old string) bool { return nameOf(old) == "game" }), part)
			} else {
				parts = append(parts, part)
			}
		}
		w.save("penguins.star", strings.Join(parts, "\n\n"))
		w.run(program, "", "check", "penguins.star", "--games", "3", "--max-moves", "30")
		if !w.play(program, []string{"left", "right"}, "penguins.star").Moved {
			t.Errorf("step %d: the penguins do not slide", step+1)
		}
	}

	if script := strings.Join(parts, "\n\n") + "\n"; script != readProjectFile(t, "docs/penguins.star") {
		t.Errorf("docs/penguins.star is not what the steps give:\n%s", script)
	}

	solutions := regexp.MustCompile(`(?m)^\| (\d) \| (.*) \|$`).FindAllStringSubmatch(page, -1)
	if len(solutions) != 2 {
		t.Fatalf("solutions = %q", solutions)
	}
	for _, row := range solutions {
		level, moves := row[1], strings.Split(row[2], ", ")
		if end := w.play(program, moves, "penguins.star", "--level", level); !end.Won || end.Moves != len(moves) || *end.Stars != 3 {
			t.Errorf("level %s ends as %+v", level, end)
		}
		if end := w.play(program, moves, "penguins.star", "--level", level, "--tilts", "2"); end.Won || !end.Over {
			t.Errorf("with two tilts, level %s ends as %+v", level, end)
		}
	}
}

func TestAGoModInAModuleOfItsOwn(t *testing.T) {
	w := newWorkDir(t)
	for _, block := range codeBlocks(t, readProjectFile(t, "docs/go-mods.md"), "go") {
		name, code, _ := strings.Cut(strings.TrimPrefix(block, "// "), "\n")
		w.save(name, code)
	}
	playsInAPage(w, checkGoMod(t, w), "fifteen")
}

// The sample is frozen: it is the manual's Go mod as it was released, and must work with every later release.
func TestTheReleasedGoModStillWorks(t *testing.T) {
	w := newWorkDir(t)
	if err := os.CopyFS(w.dir, os.DirFS(filepath.Join("testdata", "released-go-mod"))); err != nil {
		t.Fatal(err)
	}
	checkGoMod(t, w)
}

// checkGoMod builds the game of fifteen and its renderer in a folder against this checkout,
// runs their test, and plays with both. It returns the program's path.
func checkGoMod(t *testing.T, w workDir) string {
	t.Helper()
	checkout, err := filepath.Abs(filepath.Join("..", ".."))
	if err != nil {
		t.Fatal(err)
	}
	// Our own requirements stand in for "go mod tidy", which needs the network.
	const module = "github.com/puzzles/puzzles"
	w.save("go.mod", readProjectFile(t, "go.mod"))
	w.save("go.sum", readProjectFile(t, "go.sum"))
	t.Setenv("GOPROXY", "off")
	t.Setenv("GOWORK", "off")
	t.Setenv("CGO_ENABLED", "0")
	w.run("go", "", "mod", "edit", "-module", "example.com/fifteen", "-require", module+"@v0.0.0", "-replace", module+"="+checkout)
	program := filepath.Join(w.dir, "fifteen.exe") // a name that every system runs
	w.run("go", "", "build", "-o", program)
	w.run("go", "", "test", "-vet=off")

	if list := w.run(program, "", "list"); !strings.HasPrefix(list, "fifteen ") || !strings.Contains(list, "\n2048 ") {
		t.Errorf("list gives\n%s", list)
	}
	start := w.play(program, nil, "fifteen")
	if len(start.Legal) < 2 {
		t.Fatalf("the game starts as %+v", start)
	}
	if next := w.play(program, start.Legal[:1], "fifteen"); !next.Moved || slices.Equal(next.Board, start.Board) {
		t.Errorf("%s leads to %+v", start.Legal[0], next)
	}
	drawn := strings.Split(w.run(program, "left up", "2048", "--renderer", "lines", "--seed", "1", "--mute"), "2048\n")
	want := strings.ReplaceAll(strings.Join(w.play(program, []string{"left", "up"}, "2048").Board, " "), ".", "")
	if len(drawn) != 4 || !slices.Equal(strings.Fields(drawn[3]), strings.Fields(want)) {
		t.Errorf("the renderer draws %q, and the last board is %q", drawn, want)
	}
	return program
}
