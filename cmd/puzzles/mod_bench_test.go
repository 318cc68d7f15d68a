//go:build linux

package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"

	"github.com/puzzles/puzzles/cmd/internal/command/starter"
	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
)

// BenchmarkSaveToFrame times a save of the script of 2048, 100 moves into a game, up
// to the end of the frame that shows it.
func BenchmarkSaveToFrame(b *testing.B) {
	source, _ := starter.Script("game", "2048")
	source = strings.Replace(source, "(4, 4)", "(6, 6)", 1) + "    if g.moves == 100:\n        g.say('Hundred')\n"
	// No letter is shared, since the terminal is sent only what changes.
	words := []string{"QQQQ", "ZZZZ"}
	version := func(n int) string {
		return strings.Replace(source, "g.v.target = g.options.target", "g.v.target = '"+words[n%2]+"'", 1)
	}

	for _, how := range []string{"in place", "by rename"} {
		b.Run(how, func(b *testing.B) {
			w := newWorkDir(b)
			cmd := exec.Command(rig.Build(b, "cmd/puzzles"), w.save("game.star", version(0)), "--seed", "1")
			cmd.Env = slices.Concat(rig.Env(b), []string{"TERM=xterm-256color", "COLORTERM=truecolor", "LANG=C.UTF-8"})
			f, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: 80, Rows: 24})
			if err != nil {
				b.Fatal(err)
			}
			g := ptyGame{b, cmd, f}
			defer g.close()
			g.readFrame(words[0])
			g.send(strings.Repeat("asdw", 25))
			g.readFrame("Hundred")

			var times []time.Duration
			for b.Loop() {
				n, start := len(times)+1, time.Now()
				if how == "in place" {
					w.save("game.star", version(n))
				} else {
					w.saveByRename("game.star", version(n))
				}
				g.readFrame(words[n%2])
				times = append(times, time.Since(start))
			}
			reportTerminalTimes(b, times)
		})
	}
}
