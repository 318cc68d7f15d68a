package main

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"
)

// windowCPU returns the processor time that all threads of a process have had.
func windowCPU(b *testing.B, pid int) time.Duration {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", pid))
	if len(threads) == 0 {
		b.Skip("no /proc to read processor time from")
	}
	var total time.Duration
	for _, thread := range threads {
		var ran time.Duration
		if stat, err := os.ReadFile(thread); err == nil {
			_, _ = fmt.Sscan(string(stat), &ran) // a thread may end as it is read
		}
		total += ran
	}
	return total
}

func BenchmarkWindowIdle(b *testing.B) {
	pid := windowJewels(b, nil).Process().Pid
	time.Sleep(time.Second)
	before := windowCPU(b, pid)
	for b.Loop() {
		time.Sleep(time.Second)
	}
	b.ReportMetric(100*float64(windowCPU(b, pid)-before)/float64(b.Elapsed()), "%cpu")
}

// BenchmarkWindowCascade counts the frames that reach the display while a 16x9
// board plays a move, from the first after the drag to the last.
func BenchmarkWindowCascade(b *testing.B) {
	g := windowJewels(b, nil)
	var frames int
	var moving time.Duration
	for b.Loop() {
		m := g.legalMoves()[0]
		from, to := g.cell(m.At), g.cell(m.To)
		g.Do(g.MouseTo(from), "mousedown 1")
		g.expect(m)
		shown := g.Frames(func() { g.Do(g.MouseTo(to), "mouseup 1") })
		frames, moving = frames+len(shown)-1, moving+shown[len(shown)-1]-shown[0]
		g.waitForBoard()
	}
	b.ReportMetric(float64(frames)/moving.Seconds(), "frames/s")
}
