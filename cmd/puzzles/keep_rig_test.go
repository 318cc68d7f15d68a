//go:build unix

package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/app/store"
	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
)

// A playerHome is a player's files, which outlast each run of the program.
type playerHome struct {
	workDir
	program string
}

func newPlayerHome(t testing.TB) playerHome {
	h := playerHome{newWorkDir(t), rig.Build(t, "cmd/puzzles")}
	h.save("config.toml", "animation = 'none'\nmute = true\n")
	return h
}

func (h playerHome) variable() string { return "PUZZLES_HOME=" + h.dir }

func (h playerHome) command(args ...string) *exec.Cmd {
	cmd := exec.Command(h.program, args...)
	cmd.Env = slices.Concat(os.Environ(), rig.Env(h.t), []string{h.variable(), "TERM=xterm-256color", "LANG=C.UTF-8"})
	return cmd
}

// start runs the program in a terminal, and waits for its game.
func (h playerHome) start(args ...string) *rig.Terminal {
	h.t.Helper()
	return h.startWith(append([]string{h.program}, args...)...)
}

func (h playerHome) startWith(command ...string) *rig.Terminal {
	h.t.Helper()
	term := rig.StartTerminal(h.t, rig.TerminalConfig{Width: 100, Height: 30, Env: []string{h.variable()}}, command...)
	term.WaitFor("Quit")
	return term
}

// quit presses some keys and then q.
func (h playerHome) quit(term *rig.Terminal, keys string) {
	h.t.Helper()
	if term.Type(keys + "q"); term.WaitExit() != 0 {
		h.t.Fatalf("the program failed:\n%s", term.Screen())
	}
}

// ask runs a command that must succeed without a warning, and decodes its JSON.
func (h playerHome) ask(answer any, args ...string) {
	h.t.Helper()
	out, err := h.command(args...).CombinedOutput()
	if err != nil || json.Unmarshal(out, answer) != nil {
		h.t.Fatalf("puzzles %v: %v\n%s", args, err, out)
	}
}

func (h playerHome) scores() (scores []store.Score) {
	h.t.Helper()
	h.ask(&scores, "scores", "--json")
	return scores
}

// end returns the last position of a record.
func (h playerHome) end(record string) (end pipeAnswer) {
	h.t.Helper()
	h.ask(&end, "replay", "--check", record)
	return end
}

func (h playerHome) saves() []string {
	paths, _ := filepath.Glob(filepath.Join(h.dir, "saves", "*", "*.save")) // the pattern is sound
	return paths
}

func (h playerHome) read(path string) string {
	h.t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		h.t.Fatal(err)
	}
	return string(data)
}
