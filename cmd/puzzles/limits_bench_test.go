//go:build linux

package main

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/puzzles/puzzles/match"
)

// BenchmarkCheckLargestRecord runs the real program on a record that fills the limit with the shortest moves.
func BenchmarkCheckLargestRecord(b *testing.B) {
	const header, round = "puzzles record 1\ngame 2048\nrevision 1\noption size 10\nseed 1\nmoves\n", "0 up\n0 left\n0 down\n0 right\n"
	h := newPlayerHome(b)
	path, text := filepath.Join(h.dir, "long.txt"), header+strings.Repeat(round, (match.MaxRecordSize-100)/len(round))+"end\n"
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		cmd := h.command("replay", path, "--check")
		if out, err := cmd.CombinedOutput(); err != nil {
			b.Fatalf("%v: %s", err, out)
		}
		b.ReportMetric(float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)*1024/float64(len(text)), "peak-memory/size")
	}
}
