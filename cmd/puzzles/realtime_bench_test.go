//go:build linux

package main

import (
	"testing"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
	"github.com/puzzles/puzzles/match"
)

// plunge is a falling game that runs for ever at 20 ticks a second.
const plunge = "testdata/plunge.star"

func plungeOnPty(b *testing.B) ptyGame {
	g := startOnPty(b, rig.Build(b, "cmd/puzzles"), rig.Env(b), plunge)
	g.send("\r")
	g.readFrame("")
	return g
}

func reportFrames(b *testing.B, frames int, took, cpu time.Duration) {
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(frames)/took.Seconds(), "frames/s")
	b.ReportMetric(cpu.Seconds()*1000/float64(frames), "cpu-ms/frame")
}

func BenchmarkTerminalFalling(b *testing.B) {
	g := plungeOnPty(b)
	defer g.close()
	before := g.cpu()
	for b.Loop() {
		g.readFrame("")
	}
	reportFrames(b, b.N, b.Elapsed(), g.cpu()-before)
}

// BenchmarkTerminalFallingKeyToFrame presses a key at all moments between two ticks.
func BenchmarkTerminalFallingKeyToFrame(b *testing.B) {
	g := plungeOnPty(b)
	defer g.close()
	var times []time.Duration
	for b.Loop() {
		time.Sleep(7 * time.Millisecond)
		start := time.Now()
		g.send([]string{"a", "d"}[len(times)%2])
		g.readFrame([]string{"<<<<", ">>>>"}[len(times)%2])
		times = append(times, time.Since(start))
	}
	reportTerminalTimes(b, times)
}

// BenchmarkWindowFalling counts the frames that reach the display in five seconds of play.
func BenchmarkWindowFalling(b *testing.B) {
	game := must(match.NewGame(must(catalog.File(plunge).Load(nil)), nil))
	g, _ := startLiveWindow(b, game, plunge)
	var frames int
	var took, cpu time.Duration
	for b.Loop() {
		g.Keys("Return")
		shown := g.Frames(func() {
			before := windowCPU(b, g.Process().Pid)
			time.Sleep(5 * time.Second)
			cpu += windowCPU(b, g.Process().Pid) - before
			g.Keys("Escape")
		})
		for _, at := range shown[1:] {
			if at-shown[0] <= 5*time.Second {
				frames++
			}
		}
		took += 5 * time.Second
	}
	reportFrames(b, frames, took, cpu)
}
