//go:build linux

package main

import (
	"strings"
	"testing"

	"github.com/creack/pty"

	"github.com/puzzles/puzzles/cmd/internal/app/store"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/jewels"
	"github.com/puzzles/puzzles/match/twenty48"
)

// saveLongGame leaves a game of 100,000 moves in the playerHome.
func (h playerHome) saveLongGame(rules match.Rules, options map[string]string) {
	check := func(err error) {
		if err != nil {
			h.t.Fatal(err)
		}
	}
	game, err := match.NewGame(rules, options)
	check(err)
	s, err := match.NewSession(game, match.Terms{Seed: 1})
	check(err)
	for i := range 100_000 {
		legal, err := game.Legal(s.State())
		check(err)
		_, err = s.Play(legal[i%len(legal)])
		check(err)
	}
	st := store.Open(store.Folder(h.dir), func(warning string) { h.t.Error(warning) })
	st.Keep(s)
	st.Release(s, true)
	st.Close()
}

// BenchmarkResumeLongGame times the real program from its start to the first frame of a game of 100,000 moves,
// and reports the most memory that it holds as play goes on.
func BenchmarkResumeLongGame(b *testing.B) {
	for _, c := range []struct {
		rules         match.Rules
		option, value string
	}{{twenty48.Rules{}, "size", "16"}, {jewels.Rules{}, "mode", "zen"}} {
		name := c.rules.Info().Name
		b.Run(name, func(b *testing.B) {
			h := newPlayerHome(b)
			h.saveLongGame(c.rules, map[string]string{c.option: c.value})
			resume := func() ptyGame {
				cmd := h.command(name, "--"+c.option, c.value)
				terminal, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: 200, Rows: 60})
				if err != nil {
					b.Fatal(err)
				}
				g := ptyGame{b, cmd, terminal}
				g.readFrame("Quit")
				return g
			}
			for b.Loop() {
				resume().close()
			}
			// Memory peaks only once play has made enough garbage to be collected.
			g := resume()
			defer g.close()
			g.send(strings.Repeat(strings.Repeat("u", 60)+strings.Repeat("y", 60), 5) + "?")
			g.readFrame("How to play")
			if saves := h.saves(); len(saves) != 1 {
				b.Fatalf("the game was not resumed: the saves are %q", saves)
			}
			b.ReportMetric(g.peakResidentMB(), "peak-MB")
		})
	}
}
