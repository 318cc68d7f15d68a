//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/puzzles/puzzles/cmd/cli"
	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/twenty48"
)

// stuckRules are those of 2048 until a file exists. Then they remove it, and never return.
type stuckRules struct {
	twenty48.Rules
	trigger string
}

func (r stuckRules) Info() match.Info {
	info := r.Rules.Info()
	info.Name = "stuck"
	return info
}

func (r stuckRules) Play(t *match.Turn, m match.Move) error {
	if os.Remove(r.trigger) == nil {
		time.Sleep(time.Hour)
	}
	return r.Rules.Play(t, m)
}

// TestStuckMod is no test, but the program that those below run: a Go mod with stuckRules.
func TestStuckMod(t *testing.T) {
	renderer := os.Getenv("STUCK_RENDERER")
	if renderer == "" {
		t.Skip("other tests run it")
	}
	os.Args = []string{"puzzles", "stuck", "--seed=7", "--renderer", renderer}
	cli.Main(stuckRules{trigger: filepath.Join(os.Getenv("PUZZLES_HOME"), "trigger")})
}

const runStuckMod = "-test.run=^TestStuckMod$"

// getStuck plays two moves and one that never ends, and returns the save that holds the two.
func (h playerHome) getStuck(press func(keys ...string)) (save string) {
	press("Left", "Down")
	rig.Eventually(h.t, func() error {
		if saves := h.saves(); len(saves) == 1 {
			if save = h.read(saves[0]); strings.HasSuffix(save, " down\n") {
				return nil
			}
		}
		return os.ErrNotExist
	})
	trigger := h.save("trigger", "")
	press("Right", "Up")
	rig.Eventually(h.t, func() error {
		if _, err := os.Stat(trigger); err == nil {
			return os.ErrExist
		}
		return nil
	})
	return save
}

func (h playerHome) wantSave(want string) {
	h.t.Helper()
	if saves := h.saves(); len(saves) != 1 || h.read(saves[0]) != want {
		h.t.Errorf("the saves are %q, want one with:\n%s", saves, want)
	}
}

var quitSignals = map[string]syscall.Signal{"SIGINT": syscall.SIGINT, "SIGTERM": syscall.SIGTERM, "SIGHUP": syscall.SIGHUP}

func TestTerminalQuitsWhileTheRulesAreStuck(t *testing.T) {
	for _, way := range []string{"q", "C-c", "SIGINT", "SIGTERM", "SIGHUP"} {
		t.Run(way, func(t *testing.T) {
			t.Parallel()
			h := newPlayerHome(t)
			g := startInShell(t, `"$TESTS" `+runStuckMod, h.variable(), "STUCK_RENDERER=term")
			save := h.getStuck(g.Keys)
			g.Type(strings.Repeat("\x1b[A", 600)) // more than tcell has room for
			if signal, ok := quitSignals[way]; ok {
				g.signal(signal)
			} else {
				g.Keys(way)
			}
			g.waitUntilGone()
			g.wantRestored(0)
			h.wantSave(save)
		})
	}
}

func TestWindowQuitsWhileTheRulesAreStuck(t *testing.T) {
	for _, way := range []string{"q", "ctrl+c", "SIGTERM", "close"} {
		t.Run(way, func(t *testing.T) {
			h, cmd := newPlayerHome(t), exec.Command(os.Args[0], runStuckMod)
			cmd.Env = []string{h.variable(), "STUCK_RENDERER=gui"}
			g := windowGame{t: t, Window: rig.NewDisplay(t).StartCmd(cmd)}
			save := h.getStuck(g.Keys)
			switch way {
			case "close":
				g.Close()
			case "SIGTERM":
				_ = g.Process().Signal(quitSignals[way])
			default:
				g.Keys(way)
			}
			g.wantCleanExit()
			h.wantSave(save)
		})
	}
}
