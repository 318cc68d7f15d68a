package main

import "github.com/puzzles/puzzles/cmd/internal/browser/notices"

var platforms = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64", "windows/arm64", "js/wasm"}

// allNotices gathers the licences of all that is linked into any program, on any platform.
func allNotices() ([]byte, error) {
	run := func(env []string, args ...string) ([]byte, error) { return output(env, "go", args...) }
	set, err := notices.OfSource(run, "./cmd/puzzles...", platforms...)
	return []byte(set.String()), err
}
