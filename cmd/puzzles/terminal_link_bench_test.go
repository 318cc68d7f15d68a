//go:build linux

package main

import (
	"bytes"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"

	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
	"github.com/puzzles/puzzles/match/jewels"
)

// A throttledLink stands between a pty and its terminal. Like ssh, it drains the pty at once.
type throttledLink struct {
	name    string
	rate    float64       // bytes a second
	latency time.Duration // each way
	answers bool          // whether its terminal answers a status query
}

// A sentFrame is a frame that went through a [throttledLink].
type sentFrame struct {
	written, arrived time.Time
	bytes            int
}

// carry passes on each frame when it is written, with the time at which it will have arrived.
func (l throttledLink) carry(terminal *os.File, frames chan<- sentFrame) {
	defer close(frames)
	var frame sentFrame
	var free time.Time
	for chunk := make([]byte, 1<<20); ; {
		n, err := terminal.Read(chunk)
		if err != nil {
			return
		}
		for part := range bytes.SplitAfterSeq(chunk[:n], []byte(frameEnd)) {
			now := time.Now()
			if frame.bytes <= len(statusQuery) {
				frame.written = now
			}
			if free.Before(now) {
				free = now
			}
			if queries := bytes.Count(part, []byte(statusQuery)); l.answers && queries > 0 {
				time.AfterFunc(time.Until(free)+2*l.latency, func() { _, _ = terminal.WriteString(strings.Repeat(statusAnswer, queries)) })
			}
			free = free.Add(time.Duration(float64(len(part)) / l.rate * float64(time.Second)))
			if frame.bytes += len(part); bytes.HasSuffix(part, []byte(frameEnd)) {
				frame.arrived = free.Add(l.latency)
				frames <- frame
				frame = sentFrame{}
			}
		}
	}
}

// untilStill returns the frames up to a pause, once the last has arrived.
func untilStill(frames <-chan sentFrame) (all []sentFrame) {
	const pause = 500 * time.Millisecond
	for wait := 10 * time.Second; ; wait = time.Until(all[len(all)-1].arrived) + pause {
		select {
		case f, ok := <-frames:
			if !ok {
				return all
			}
			all = append(all, f)
		case <-time.After(wait):
			return all
		}
	}
}

// BenchmarkTerminalLink plays moves of jewels at 200x50 in true colour. Its lag is the greatest
// age of the picture: from when a frame is written until the next one has arrived.
func BenchmarkTerminalLink(b *testing.B) {
	program := rig.Build(b, "cmd/puzzles")
	for _, link := range []throttledLink{
		{"quick", 1e9, 0, true},
		{"100KBps", 100e3, 20 * time.Millisecond, true},
		{"100KBps-no-answers", 100e3, 20 * time.Millisecond, false},
	} {
		b.Run(link.name, func(b *testing.B) {
			cmd := exec.Command(program, "jewels", "--seed", "3", "--mode", "zen")
			cmd.Env = slices.Concat(rig.Env(b), []string{"TERM=xterm-256color", "COLORTERM=truecolor", "LANG=C.UTF-8"})
			terminal, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: 200, Rows: 50})
			if err != nil {
				b.Fatal(err)
			}
			g, frames := ptyGame{b, cmd, terminal}, make(chan sentFrame, 1<<12)
			defer g.close()
			go link.carry(terminal, frames)
			untilStill(frames)
			session := terminalSession(b, jewels.Rules{}, map[string]string{"mode": "zen"})
			var lag, busy time.Duration
			var sent, count int
			for b.Loop() {
				g.swapLowest(session)
				all := untilStill(frames)
				for i, f := range all {
					sent, lag = sent+f.bytes, max(lag, f.arrived.Sub(all[max(i-1, 0)].written))
				}
				count, busy = count+len(all)-1, busy+all[len(all)-1].written.Sub(all[0].written)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(sent)/1000/float64(b.N), "KB/move")
			b.ReportMetric(float64(count)/busy.Seconds(), "frames/s")
			b.ReportMetric(lag.Seconds()*1000, "worst-lag-ms")
		})
	}
}
