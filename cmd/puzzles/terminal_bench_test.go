//go:build linux

package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"

	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/jewels"
)

// A ptyGame is a game at 80x24 in true colour, with no terminal emulator to add its own time.
type ptyGame struct {
	b   *testing.B
	cmd *exec.Cmd
	pty *os.File
}

const frameEnd = "\x1b[?2026l" // ends a synchronised update

// The game paces its frames by the answers to this query.
const statusQuery, statusAnswer = "\x1b[5n", "\x1b[0n"

// startOnPty plays jewels, unless args name a real-time game.
func startOnPty(b *testing.B, program string, env []string, args ...string) ptyGame {
	first := "Ready?"
	if args == nil {
		first, args = "Quit", []string{"jewels", "--seed", "3", "--mode", "zen"}
	}
	cmd := exec.Command(program, args...)
	cmd.Env = slices.Concat(env, []string{"TERM=xterm-256color", "COLORTERM=truecolor", "LANG=C.UTF-8"})
	f, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: 80, Rows: 24})
	if err != nil {
		b.Fatal(err)
	}
	g := ptyGame{b, cmd, f}
	g.readFrame(first)
	return g
}

// readFrame reads to the end of a frame that holds some text.
func (g ptyGame) readFrame(text string) {
	var seen []byte
	for chunk := make([]byte, 1<<14); ; {
		n, err := g.pty.Read(chunk)
		if err != nil {
			g.b.Fatalf("%v after %q", err, seen)
		}
		seen = append(seen, chunk[:n]...)
		g.send(strings.Repeat(statusAnswer, bytes.Count(chunk[:n], []byte(statusQuery))))
		if _, after, ok := bytes.Cut(seen, []byte(text)); ok && bytes.Contains(after, []byte(frameEnd)) {
			return
		}
	}
}

func (g ptyGame) send(keys string) {
	if _, err := g.pty.WriteString(keys); err != nil {
		g.b.Fatal(err)
	}
}

// swapLowest makes the move of jewels by which the most gems fall, in the game and in a session that follows it.
func (g ptyGame) swapLowest(session *match.Session) {
	moves, _ := session.Game().Legal(session.State())
	m := moves[len(moves)-1]
	if _, err := session.Play(m); err != nil {
		g.b.Fatal(err)
	}
	toward := map[bool]string{true: "d", false: "s"}[m.To.X > m.At.X]
	g.send(strings.Repeat("aw", 16) + strings.Repeat("d", m.At.X) + strings.Repeat("s", m.At.Y) + " " + toward)
}

func (g ptyGame) close() {
	g.pty.Close()
	_ = g.cmd.Process.Kill() // it may have ended with its terminal
	_ = g.cmd.Wait()
}

// cpu returns the processor time of all the game's threads.
func (g ptyGame) cpu() (total time.Duration) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", g.cmd.Process.Pid))
	for _, thread := range threads {
		var used time.Duration
		text, _ := os.ReadFile(thread)
		if _, err := fmt.Sscan(string(text), &used); err != nil {
			g.b.Fatal(err)
		}
		total += used
	}
	return total
}

func (g ptyGame) peakResidentMB() (mb float64) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", g.cmd.Process.Pid))
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	if _, err := fmt.Sscan(rest, &mb); err != nil {
		g.b.Fatal(err)
	}
	return mb / 1024
}

func reportTerminalTimes(b *testing.B, times []time.Duration) {
	slices.Sort(times)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(times[len(times)*95/100].Seconds()*1000, "p95-ms")
}

func BenchmarkTerminalFirstFrame(b *testing.B) {
	program, env := rig.Build(b, "cmd/puzzles"), rig.Env(b)
	var times []time.Duration
	for b.Loop() {
		start := time.Now()
		g := startOnPty(b, program, env)
		times = append(times, time.Since(start))
		g.close()
	}
	reportTerminalTimes(b, times)
}

func BenchmarkTerminalKeyToFrame(b *testing.B) {
	g := startOnPty(b, rig.Build(b, "cmd/puzzles"), rig.Env(b))
	defer g.close()
	var times []time.Duration
	for b.Loop() {
		start := time.Now()
		g.send(" ")
		g.readFrame([]string{"swap", "move"}[len(times)%2]) // the legend follows the selection
		times = append(times, time.Since(start))
	}
	reportTerminalTimes(b, times)
}

func BenchmarkTerminalIdle(b *testing.B) {
	g := startOnPty(b, rig.Build(b, "cmd/puzzles"), rig.Env(b))
	defer g.close()
	time.Sleep(time.Second) // for start-up to end
	before := g.cpu()
	for b.Loop() {
		time.Sleep(time.Second)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(100*(g.cpu()-before).Seconds()/b.Elapsed().Seconds(), "%cpu")
	b.ReportMetric(g.peakResidentMB(), "peak-MB")
}

// BenchmarkTerminalCascade counts the first frames after each move, which are all animated.
func BenchmarkTerminalCascade(b *testing.B) {
	const frames = 30
	g := startOnPty(b, rig.Build(b, "cmd/puzzles"), rig.Env(b))
	defer g.close()
	session := terminalSession(b, jewels.Rules{}, map[string]string{"mode": "zen"})
	for b.Loop() {
		g.swapLowest(session)
		for range frames {
			g.readFrame("")
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(frames*float64(b.N)/b.Elapsed().Seconds(), "frames/s")
	b.ReportMetric(g.peakResidentMB(), "peak-MB")
}
