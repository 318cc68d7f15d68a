// Package rig is what end-to-end tests drive the real programs with: builds of
// them, a terminal, a display and a sound server, each private to one test.
// A test that asks for any of these is skipped under -short.
package rig

import (
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"runtime"
	"sync"
	"testing"
	"time"
)

const module = "github.com/puzzles/puzzles"

var (
	binDir string
	builds sync.Map // from a package to a func() (string, error)
)

// Main runs the tests and removes what [Build] built. Call it from TestMain.
func Main(m *testing.M) {
	var err error
	if binDir, err = os.MkdirTemp("", "puzzles-test-"); err != nil {
		panic(err)
	}
	code := max(m.Run(), min(printRaces(), 1))
	_ = os.RemoveAll(binDir) // the system clears it in time
	os.Exit(code)
}

// SkipIfShort skips an end-to-end test under -short. All that builds or starts a program here calls it.
func SkipIfShort(t testing.TB) {
	t.Helper()
	if testing.Short() {
		t.Skip("it drives real programs")
	}
}

// Build builds a main package of this module, such as "cmd/puzzles", once for
// all tests, and returns the program's path.
func Build(t testing.TB, pkg string) string {
	t.Helper()
	SkipIfShort(t)
	build, _ := builds.LoadOrStore(pkg, sync.OnceValues(func() (string, error) {
		program := filepath.Join(binDir, path.Base(pkg))
		if runtime.GOOS == "windows" {
			program += ".exe"
		}
		cmd := exec.Command("go", "build", fmt.Sprint("-race=", raced()), "-o", program, path.Join(module, pkg))
		if !raced() { // which needs cgo
			cmd.Env = append(os.Environ(), "CGO_ENABLED=0")
		}
		if out, err := cmd.CombinedOutput(); err != nil {
			return "", fmt.Errorf("building %s: %w\n%s", pkg, err, out)
		}
		return program, nil
	}))
	program, err := build.(func() (string, error))()
	if err != nil {
		t.Fatal(err)
	}
	return program
}

// Need skips the test if one of the programs is not installed. In CI it fails instead.
func Need(t testing.TB, programs ...string) {
	t.Helper()
	SkipIfShort(t)
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			Missing(t, program+" is not installed")
		}
	}
}

// Missing skips the test for a reason. In CI, where nothing may be missing, it fails.
func Missing(t testing.TB, reason string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatal(reason)
	}
	t.Skip(reason)
}

// Env returns the variables that keep a program away from the user's files,
// screen and speakers. Later entries of an environment win over earlier ones.
func Env(t testing.TB) []string {
	t.Helper()
	SkipIfShort(t)
	// Unlike t.TempDir, this lets a program that a shell started still be saving when the test ends.
	home, err := os.MkdirTemp(binDir, "home-") //nolint:usetesting // see above
	if err != nil {
		t.Fatal(err)
	}
	return []string{
		"PUZZLES_HOME=" + home,
		"PULSE_SERVER=unix:" + filepath.Join(home, "no-sound"),
		"ALSA_CONFIG_PATH=" + filepath.Join(home, "no-sound"),
		"DISPLAY=", "WAYLAND_DISPLAY=", "NO_COLOR=", raceSettings(),
	}
}

// lookFirst waits as a person does before a press. The game drops one that comes too soon
// after a dialog to be meant for it, or that may be the second half of a double click.
func lookFirst() { time.Sleep(600 * time.Millisecond) }

// Eventually waits until check returns nil, and otherwise fails with its last error.
// The deadline is long because it is there to end a hang, not to measure speed.
func Eventually(t testing.TB, check func() error) {
	t.Helper()
	deadline := time.Now().Add(30 * time.Second)
	for {
		err := check()
		if err == nil {
			return
		}
		if time.Now().After(deadline) {
			t.Fatal(err)
		}
		time.Sleep(20 * time.Millisecond)
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
