//go:build unix

package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/creack/pty"

	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/twenty48"
	"github.com/puzzles/puzzles/render"
)

// A shellGame is a game that was started from an interactive shell.
type shellGame struct {
	*rig.Terminal
	t   *testing.T
	pid int
}

func startInShell(t *testing.T, command string, env ...string) shellGame {
	t.Helper()
	rig.Need(t, "bash")
	pidFile := filepath.Join(t.TempDir(), "pid")
	env = append(env, "PS1=ready> ", "HISTFILE=", "GAME="+rig.Build(t, "cmd/puzzles"), "TESTS="+os.Args[0], "PIDFILE="+pidFile)
	term := rig.StartTerminal(t, rig.TerminalConfig{Env: env}, "bash", "--norc", "--noprofile", "--noediting")
	term.WaitFor("ready>")
	term.Type(`modes=$(stty -g); sh -c 'echo $$ >"$PIDFILE"; exec ` + command + "'\n")
	term.WaitFor("q Quit")
	text, _ := os.ReadFile(pidFile)
	pid, err := strconv.Atoi(strings.TrimSpace(string(text)))
	if err != nil {
		t.Fatal(err)
	}
	return shellGame{term, t, pid}
}

func (g shellGame) signal(s syscall.Signal) {
	if err := syscall.Kill(g.pid, s); err != nil {
		g.t.Fatal(err)
	}
}

// wantRestored checks that the shell has the terminal as it was, and the game's exit code.
func (g shellGame) wantRestored(code int) {
	g.t.Helper()
	g.Wait("the prompt", func(screen string) bool { return strings.HasSuffix(strings.TrimSpace(screen), "ready>") })
	if got := g.Query("#{alternate_on} #{mouse_any_flag} #{keypad_cursor_flag} #{cursor_flag} #{wrap_flag}"); got != "0 0 0 1 1" {
		g.t.Errorf("alternate screen, mouse, keypad, cursor and wrapping are %s", got)
	}
	g.Type(`echo "code $?, modes $(test $modes = $(stty -g) && echo kept)"` + "\n")
	g.WaitFor(fmt.Sprintf("code %d, modes kept", code))
}

func (g shellGame) waitUntilGone() {
	g.t.Helper()
	rig.Eventually(g.t, func() error {
		// An orphan may stay a zombie.
		if state, _ := exec.Command("ps", "-o", "stat=", "-p", strconv.Itoa(g.pid)).Output(); len(state) > 0 && state[0] != 'Z' {
			return errors.New("the game is still running")
		}
		return nil
	})
}

func TestTerminalIsRestored(t *testing.T) {
	for name, end := range map[string]func(shellGame){
		"q":             func(g shellGame) { g.Keys("q") },
		"Ctrl-C":        func(g shellGame) { g.Keys("C-c") },
		"q and a paste": func(g shellGame) { g.Type("q" + strings.Repeat("x", 900)) },
		"SIGINT":        func(g shellGame) { g.signal(syscall.SIGINT) },
		"SIGTERM":       func(g shellGame) { g.signal(syscall.SIGTERM) },
		"SIGHUP":        func(g shellGame) { g.signal(syscall.SIGHUP) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g := startInShell(t, `"$GAME" 2048`)
			end(g)
			g.wantRestored(0)
		})
	}
}

// brokenRules panic at a move, once they are armed.
type brokenRules struct {
	twenty48.Rules
	armed *bool
}

func (r brokenRules) Play(t *match.Turn, m match.Move) error {
	if *r.armed {
		panic("broken rules")
	}
	return r.Rules.Play(t, m)
}

func TestTerminalIsRestoredAfterAPanic(t *testing.T) {
	if os.Getenv("PIDFILE") != "" { // this is the copy of the test that runs in the terminal
		rules := brokenRules{armed: new(bool)}
		c := render.NewController(render.Config{Session: terminalSession(t, rules, nil)})
		*rules.armed = true
		renderer, _ := render.Lookup("term")
		t.Fatal(renderer.Run(c))
	}
	t.Parallel()
	g := startInShell(t, `"$TESTS" -test.run=^`+t.Name()+"$")
	g.Keys("Left")
	g.wantRestored(2)
}

func TestTerminalSuspends(t *testing.T) {
	t.Parallel()
	rig.Need(t, "ps")
	g := startInShell(t, `"$GAME" jewels`)
	g.WaitFor("Score 000000")
	before := g.Styled()
	for i, resume := range []string{"fg\n", "bg; fg\n", "fg\n", "fg\n"} {
		if i < 2 {
			g.Keys("C-z")
		} else {
			g.signal(syscall.SIGTSTP)
		}
		g.wantRestored(128 + int(syscall.SIGTSTP))
		g.Type("clear; " + resume)
		g.Wait("the same game", func(string) bool { return g.Styled() == before })
	}
	g.Click(g.WaitFor("Help"))
	g.WaitFor("How to play")

	g.Keys("C-z")
	g.wantRestored(128 + int(syscall.SIGTSTP))
	g.Type("kill %%\n")
	g.waitUntilGone()
}

func TestTerminalCloses(t *testing.T) {
	t.Parallel()
	rig.Need(t, "ps")
	g := startInShell(t, `"$GAME" 2048`)
	g.Close()
	g.waitUntilGone()
}

func TestTerminalUnfit(t *testing.T) {
	for name, c := range map[string]struct{ command, want string }{
		"piped input":  {`echo | "$GAME" 2048`, "must be a terminal"},
		"piped output": {`"$GAME" 2048 >/dev/null`, "must be a terminal"},
		"dumb":         {`TERM=dumb "$GAME" 2048`, `TERM="dumb"`},
		"empty":        {`TERM= "$GAME" 2048`, `TERM=""`},
		"unknown":      {`TERM=nonesuch "$GAME" 2048`, `TERM="nonesuch"`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			cfg := rig.TerminalConfig{Width: 120, Height: 24, Env: []string{"GAME=" + rig.Build(t, "cmd/puzzles")}}
			term := rig.StartTerminal(t, cfg, "sh", "-c", c.command+`; echo "code $?"; read -r line`)
			for _, text := range []string{"code 1", c.want, "--gui", "puzzles pipe"} {
				term.WaitFor(text)
			}
		})
	}
}

func TestTerminalThatIsNotTheControllingOne(t *testing.T) {
	t.Parallel()
	outside, inside, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	defer outside.Close()
	defer inside.Close()
	go func() { _, _ = io.Copy(io.Discard, outside) }()
	var stderr strings.Builder
	cmd := exec.Command(rig.Build(t, "cmd/puzzles"), "2048")
	cmd.Env = append(rig.Env(t), "TERM=xterm")
	cmd.Stdin, cmd.Stdout, cmd.Stderr, cmd.SysProcAttr = inside, inside, &stderr, &syscall.SysProcAttr{Setsid: true}
	err = cmd.Run()
	if cmd.ProcessState.ExitCode() != 1 || !strings.Contains(stderr.String(), "cannot use the terminal") {
		t.Errorf("%v: %s", err, &stderr)
	}
}
