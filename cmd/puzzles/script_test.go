package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
)

// TestCommands runs the command lines in testdata/script against the real program.
func TestCommands(t *testing.T) {
	bin := filepath.Dir(rig.Build(t, "cmd/puzzles"))
	testscript.Run(t, testscript.Params{
		Dir: filepath.Join("testdata", "script"),
		Setup: func(env *testscript.Env) error {
			env.Vars = append(env.Vars, rig.Env(t)...)
			env.Setenv("PUZZLES_HOME", filepath.Join(env.WorkDir, "home"))
			env.Setenv("PATH", bin+string(os.PathListSeparator)+env.Getenv("PATH"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"fails": fails},
	})
}

// fails is the command "fails CODE PROGRAM ARG...". The program must exit with
// that code, after a short message with no stack trace.
func fails(ts *testscript.TestScript, _ bool, args []string) {
	exit, ok := errors.AsType[*exec.ExitError](ts.Exec(args[1], args[2:]...))
	if !ok || strconv.Itoa(exit.ExitCode()) != args[0] {
		ts.Fatalf("got %v, want exit status %s", exit, args[0])
	}
	message := ts.ReadFile("stderr")
	if lines := strings.Count(message, "\n"); lines < 1 || lines > 2 || strings.Contains(message, "goroutine") {
		ts.Fatalf("want one or two plain lines on standard error, got %q", message)
	}
}
