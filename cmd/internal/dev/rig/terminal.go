package rig

import (
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rivo/uniseg"
)

// A Terminal is a real terminal, a tmux server of its own, with one program in it.
// Places on it are columns and rows from 0.
type Terminal struct {
	t      testing.TB
	socket string
}

// TerminalConfig describes a [Terminal]. Its zero value is 80x24 with 256 colours and UTF-8.
type TerminalConfig struct {
	Width, Height int
	Env           []string // on top of [Env]
}

// StartTerminal runs a command in a new terminal, which closes when the test ends.
// The screen can still be read after the command has exited.
func StartTerminal(t testing.TB, cfg TerminalConfig, command ...string) *Terminal {
	t.Helper()
	Need(t, "tmux")
	dir, err := os.MkdirTemp("", "tmux-") //nolint:usetesting // t.TempDir may be too long for a socket
	if err != nil {
		t.Fatal(err)
	}
	term := &Terminal{t, filepath.Join(dir, "socket")}
	env := slices.Concat([]string{"env", "TERM=xterm-256color", "COLORTERM=", "LC_ALL=", "LC_CTYPE=", "LANG=C.UTF-8"}, Env(t), cfg.Env)
	t.Cleanup(func() {
		term.kill()
		term.Close()
		os.RemoveAll(dir)
	})
	if cfg.Width == 0 {
		cfg.Width, cfg.Height = 80, 24
	}
	term.tmux(slices.Concat([]string{
		"start-server", ";", "set", "-g", "remain-on-exit", "on", ";", "set", "-g", "status", "off", ";",
		"new-session", "-d", "-x", strconv.Itoa(cfg.Width), "-y", strconv.Itoa(cfg.Height),
	}, env, command)...)
	return term
}

func (term *Terminal) command(args ...string) *exec.Cmd {
	return exec.Command("tmux", append([]string{"-u", "-f", os.DevNull, "-S", term.socket}, args...)...)
}

func (term *Terminal) tmux(args ...string) string {
	term.t.Helper()
	out, err := term.command(args...).CombinedOutput()
	if err != nil {
		term.t.Fatalf("tmux %s: %v\n%s", args[0], err, out)
	}
	return string(out)
}

// kill ends the terminal's program and waits for that, so that it outlives nothing that the test gave it.
func (term *Terminal) kill() {
	for range 500 {
		out, _ := term.command("display-message", "-p", "#{pane_dead} #{pane_pid}").Output() // the terminal may be closed
		var dead, pid int
		if _, err := fmt.Sscan(string(out), &dead, &pid); err != nil || dead == 1 {
			return
		}
		if process, err := os.FindProcess(pid); err == nil {
			_ = process.Kill() // it may just have ended
		}
		time.Sleep(10 * time.Millisecond)
	}
}

// Close closes the terminal under its program, as closing its window would.
func (term *Terminal) Close() {
	_ = term.command("kill-server").Run() // it may be closed already
}

// Keys presses keys, all at once. They have tmux's names: "a", "Left", "Space", "C-c".
func (term *Terminal) Keys(names ...string) {
	term.t.Helper()
	term.tmux(append([]string{"send-keys", "--"}, names...)...)
}

// Type sends text byte for byte, all at once.
func (term *Terminal) Type(text string) {
	term.t.Helper()
	term.tmux(append([]string{"send-keys", "-H"}, strings.Fields(fmt.Sprintf("% x", text))...)...)
}

// Paste pastes text, in brackets if the program has asked for them.
func (term *Terminal) Paste(text string) {
	term.t.Helper()
	term.tmux("set-buffer", "--", text, ";", "paste-buffer", "-p")
}

// Click presses and releases the mouse's main button.
func (term *Terminal) Click(at image.Point) {
	term.t.Helper()
	term.Drag(at)
}

// Clicks clicks on some places with no pause between them.
func (term *Terminal) Clicks(places ...image.Point) {
	term.t.Helper()
	var reports strings.Builder
	for _, at := range places {
		reports.WriteString(mouseReports(at))
	}
	lookFirst()
	term.Type(reports.String())
}

// Drag presses the mouse's main button, moves along a path and lets go.
func (term *Terminal) Drag(from image.Point, path ...image.Point) {
	term.t.Helper()
	lookFirst()
	term.Type(mouseReports(from, path...))
}

// Hold keeps the mouse's main button down during a call.
func (term *Terminal) Hold(at image.Point, during func()) {
	term.t.Helper()
	press, release, _ := strings.Cut(mouseReports(at), "M")
	lookFirst()
	term.Type(press + "M")
	during()
	term.Type(release)
}

// mouseReports returns what a terminal sends for a drag or, with no path, for a click.
func mouseReports(from image.Point, path ...image.Point) string {
	report := func(button int, at image.Point, edge rune) string {
		return fmt.Sprintf("\x1b[<%d;%d;%d%c", button, at.X+1, at.Y+1, edge)
	}
	reports, last := []string{report(0, from, 'M')}, from
	for _, last = range path {
		reports = append(reports, report(32, last, 'M'))
	}
	return strings.Join(reports, "") + report(0, last, 'm')
}

// Resize changes the terminal's size.
func (term *Terminal) Resize(width, height int) {
	term.t.Helper()
	term.tmux("resize-window", "-x", strconv.Itoa(width), "-y", strconv.Itoa(height))
}

// Screen returns the text on screen.
func (term *Terminal) Screen() string {
	term.t.Helper()
	return term.tmux("capture-pane", "-p")
}

// History returns the text on screen and what has scrolled off it, with wrapped lines joined.
func (term *Terminal) History() string {
	term.t.Helper()
	return term.tmux("capture-pane", "-p", "-J", "-S", "-")
}

// Styled returns the text on screen with the escape sequences of its colours.
func (term *Terminal) Styled() string {
	term.t.Helper()
	return term.tmux("capture-pane", "-p", "-e", "-N")
}

// Query expands a tmux format, such as "#{alternate_on}" or "#{pane_pid}".
func (term *Terminal) Query(format string) string {
	term.t.Helper()
	return strings.TrimSpace(term.tmux("display-message", "-p", format))
}

// Wait waits until the screen passes a check, and returns it.
func (term *Terminal) Wait(what string, check func(screen string) bool) (screen string) {
	term.t.Helper()
	Eventually(term.t, func() error {
		if screen = term.Screen(); !check(screen) {
			return fmt.Errorf("waiting for %s, the screen is:\n%s", what, screen)
		}
		return nil
	})
	return screen
}

// WaitFor waits until some text is on screen, and returns where it first starts.
func (term *Terminal) WaitFor(text string) image.Point {
	term.t.Helper()
	screen := term.Wait(strconv.Quote(text), func(screen string) bool { return strings.Contains(screen, text) })
	before, _, _ := strings.Cut(screen, text)
	return image.Pt(uniseg.StringWidth(before[strings.LastIndex(before, "\n")+1:]), strings.Count(before, "\n"))
}

// WaitGone waits until some text is not on screen.
func (term *Terminal) WaitGone(text string) {
	term.t.Helper()
	term.Wait("the end of "+strconv.Quote(text), func(screen string) bool { return !strings.Contains(screen, text) })
}

// WaitExit waits until the program has ended, and returns its exit code, or -1 if a signal killed it.
func (term *Terminal) WaitExit() int {
	term.t.Helper()
	term.Wait("the program to end", func(string) bool {
		term.tmux("run-shell", "true") // tmux can miss a child's exit until another child exits
		return term.Query("#{pane_dead_status}#{pane_dead_signal}") != ""
	})
	code, err := strconv.Atoi(term.Query("#{pane_dead_status}"))
	if err != nil {
		return -1
	}
	return code
}
