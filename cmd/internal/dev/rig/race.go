package rig

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"testing"
)

// raced reports whether the tests run under the race detector. If so, the programs that they build do too.
func raced() bool {
	info, _ := debug.ReadBuildInfo()
	return info != nil && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}

// SkipIfRaced skips a test whose program the race detector cannot watch.
func SkipIfRaced(t testing.TB, what string) {
	t.Helper()
	if raced() {
		t.Skip("the race detector cannot watch " + what)
	}
}

// raceSettings send reports to files, since a game hides its standard error.
func raceSettings() string {
	return "GORACE=atexit_sleep_ms=0 log_path=" + filepath.Join(binDir, "race")
}

// printRaces prints the races that the programs reported, and returns how many did.
func printRaces() int {
	reports, _ := filepath.Glob(filepath.Join(binDir, "race.*")) // the pattern is sound
	for _, report := range reports {
		text, err := os.ReadFile(report)
		fmt.Fprintln(os.Stderr, string(text), err)
	}
	return len(reports)
}
