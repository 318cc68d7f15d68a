package rig

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// A Display is an X server with no screen, for one test.
type Display struct {
	t       testing.TB
	name    string
	conn    *xgb.Conn
	root    xproto.Window
	managed bool // whether there is a window manager
}

// NewDisplay starts a display of 1920 by 1600 pixels, which ends with the test. Like
// a real desktop it has a window manager, Openbox, which puts each window in a frame.
func NewDisplay(t testing.TB) *Display {
	t.Helper()
	Need(t, "openbox")
	d := NewBareDisplay(t)
	d.startManager()
	return d
}

// NewBareDisplay is like [NewDisplay], with no window manager.
func NewBareDisplay(t testing.TB) *Display {
	t.Helper()
	Need(t, "Xvfb", "xdotool")
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1920x1600x24", "-nolisten", "tcp", "-noreset")
	d := &Display{t: t}
	out, err := server.StdoutPipe()
	d.must(err)
	d.must(server.Start())
	t.Cleanup(func() {
		_ = server.Process.Signal(syscall.SIGTERM) // so that it removes its socket
		_ = server.Wait()
	})
	number, err := bufio.NewReader(out).ReadString('\n')
	d.must(err)
	d.name = ":" + strings.TrimSpace(number)

	d.conn, err = xgb.NewConnDisplay(d.name)
	d.must(err)
	t.Cleanup(d.conn.Close)
	d.root = xproto.Setup(d.conn).DefaultScreen(d.conn).Root
	// Answers to pings go to those who watch the root's children.
	d.must(xproto.ChangeWindowAttributesChecked(d.conn, d.root, xproto.CwEventMask, []uint32{xproto.EventMaskSubstructureNotify}).Check())
	return d
}

func init() { xgb.Logger.SetOutput(io.Discard) } // it reports that Xvfb asks for no password

// SetDPI sets the resolution for programs started from now on. The usual one is 96.
func (d *Display) SetDPI(dpi int) {
	d.t.Helper()
	value := fmt.Appendf(nil, "Xft.dpi:\t%d\n", dpi)
	d.must(xproto.ChangePropertyChecked(d.conn, xproto.PropModeReplace, d.root,
		xproto.AtomResourceManager, xproto.AtomString, 8, uint32(len(value)), value).Check())
}

// SetLayout switches the keyboard to a layout, such as "ru" or "us(intl)".
func (d *Display) SetLayout(layout string) {
	d.t.Helper()
	Need(d.t, "setxkbmap")
	d.xdotool("key Shift_L") // the first made-up key brings in a keyboard with the default layout
	if out, err := exec.Command("setxkbmap", "-display", d.name, layout).CombinedOutput(); err != nil {
		d.t.Fatalf("setxkbmap: %v: %s", err, out)
	}
}

// Start runs a program in the environment of [Env], and returns its window.
func (d *Display) Start(program string, args ...string) *Window {
	d.t.Helper()
	return d.StartCmd(exec.Command(program, args...))
}

// StartCmd is like [Display.Start]. Entries of cmd.Env are added to the environment.
// The window is in the display's corner, and has the keyboard.
func (d *Display) StartCmd(cmd *exec.Cmd) *Window {
	d.t.Helper()
	return d.start(cmd, true)
}

// StartInXterm is like [Display.Start] for a program that runs in a terminal. An xterm
// does not tell when it has taken input in, so the window's methods do not wait for that.
func (d *Display) StartInXterm(command ...string) *Window {
	d.t.Helper()
	Need(d.t, "xterm")
	cmd := exec.Command("xterm", append([]string{"-tn", "xterm-256color", "-e"}, command...)...)
	cmd.Env = []string{"LC_ALL=C.UTF-8"}
	return d.start(cmd, false)
}

func (d *Display) start(cmd *exec.Cmd, answersPings bool) *Window {
	d.t.Helper()
	w := &Window{display: d, cmd: cmd, answersPings: answersPings, ended: make(chan struct{}), output: new(bytes.Buffer)}
	cmd.Env = slices.Concat(os.Environ(), Env(d.t), []string{"DISPLAY=" + d.name}, cmd.Env)
	cmd.Stdout, cmd.Stderr = w.output, w.output
	d.must(cmd.Start())
	go func() {
		_ = cmd.Wait() // the exit code says how it went
		close(w.ended)
	}()
	d.t.Cleanup(func() {
		_ = cmd.Process.Kill() // it may have ended
		<-w.ended
	})
	Eventually(d.t, func() error {
		if w.hasEnded() {
			d.t.Fatalf("%s ended without a window: %s", cmd, w.output)
		}
		ids, _ := d.try("search", "--onlyvisible", "--pid", strconv.Itoa(cmd.Process.Pid))
		if _, err := fmt.Sscan(ids, &w.id); err != nil {
			return errors.New("no window has opened")
		}
		return nil
	})
	d.xdotool("windowmove", w.id, 0, 0, "windowfocus", w.id, "mousemove", 0, 0)
	d.syncManager()
	// While it opens, a window answers pings without drawing, and takes several clicks for one.
	Eventually(d.t, func() error {
		if pixels := w.Screenshot().Pix; bytes.Equal(pixels[4:], pixels[:len(pixels)-4]) {
			return errors.New("the window is blank")
		}
		return nil
	})
	w.Sync()
	return w
}

func (d *Display) try(args ...string) (string, error) {
	cmd := exec.Command("xdotool", args...)
	cmd.Env = append(os.Environ(), "DISPLAY="+d.name)
	out, err := cmd.CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("%s: %w: %s", cmd, err, out)
	}
	return strings.TrimSpace(string(out)), nil
}

func (d *Display) xdotool(args ...any) string {
	d.t.Helper()
	out, err := d.try(strings.Fields(fmt.Sprintln(args...))...)
	d.must(err)
	return out
}

func (d *Display) atom(name string) xproto.Atom {
	d.t.Helper()
	reply, err := xproto.InternAtom(d.conn, false, uint16(len(name)), name).Reply()
	d.must(err)
	return reply.Atom
}

func (d *Display) must(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}
