package rig

import (
	"bytes"
	"errors"
	"image"
	"os"
	"os/exec"
	"strings"

	"github.com/jezek/xgb/xproto"
)

// A Window is a running program on a [Display]. Places are in its pixels, and
// each method that acts returns when the program has taken the input in.
type Window struct {
	display *Display
	id      xproto.Window
	cmd     *exec.Cmd
	output  *bytes.Buffer
	ended   chan struct{}
}

// Process returns the program's process.
func (w *Window) Process() *os.Process { return w.cmd.Process }

// Title returns the window's title.
func (w *Window) Title() string { return w.display.xdotool("getwindowname", w.id) }

// Keys presses keys with no pause between them. They have X's names, such as "a",
// "Left", "question" or "ctrl+c".
func (w *Window) Keys(keys ...string) { w.Do("key --delay 0", strings.Join(keys, " ")) }

// Hover moves the mouse.
func (w *Window) Hover(at image.Point) { w.Do("mousemove", at.X, at.Y) }

// Click presses the mouse's button and lets go at once.
func (w *Window) Click(at image.Point) { w.Do("mousemove", at.X, at.Y, "mousedown 1 mouseup 1") }

// Drag moves the mouse with its button held.
func (w *Window) Drag(from, to image.Point) {
	w.Do("mousemove", from.X, from.Y, "mousedown 1")
	w.Hover(from.Add(to).Div(2))
	w.Hover(to)
	w.Do("mouseup 1")
}

// Resize gives the window another size.
func (w *Window) Resize(size image.Point) { w.Do("windowsize", w.id, size.X, size.Y) }

// Move puts the window's corner at a place on the display. The mouse methods need it at 0, 0.
func (w *Window) Move(to image.Point) { w.Do("windowmove", w.id, to.X, to.Y) }

// Blur takes the keyboard away from the window.
func (w *Window) Blur() {
	d := w.display
	d.t.Helper()
	d.must(xproto.SetInputFocusChecked(d.conn, xproto.InputFocusNone, xproto.WindowNone, xproto.TimeCurrentTime).Check())
	w.Sync()
}

// Do runs any xdotool command, such as "keydown Left".
func (w *Window) Do(command ...any) {
	w.display.t.Helper()
	w.display.xdotool(command...)
	w.Sync()
}

// Close asks the program to close, as the button in a window's title bar does.
func (w *Window) Close() { w.display.must(w.tell("WM_DELETE_WINDOW")) }

// Sync waits until the program has acted on all input so far, or has ended. It
// answers a ping as it reads its events, so later answers come from later frames.
func (w *Window) Sync() {
	w.display.t.Helper()
	for range 3 {
		if w.tell("_NET_WM_PING") != nil {
			return // the window is gone
		}
		Eventually(w.display.t, func() error {
			for !w.hasEnded() {
				event, _ := w.display.conn.PollForEvent()
				if event == nil {
					return errors.New("the window does not answer")
				}
				if _, pong := event.(xproto.ClientMessageEvent); pong {
					break
				}
			}
			return nil
		})
	}
}

// tell sends a message as a window manager would.
func (w *Window) tell(protocol string) error {
	d := w.display
	message := xproto.ClientMessageEvent{
		Format: 32, Window: w.id, Type: d.atom("WM_PROTOCOLS"),
		Data: xproto.ClientMessageDataUnionData32New([]uint32{uint32(d.atom(protocol)), 0, uint32(w.id), 0, 0}),
	}
	return xproto.SendEventChecked(d.conn, false, w.id, 0, string(message.Bytes())).Check()
}

// Screenshot returns what the window shows.
func (w *Window) Screenshot() *image.RGBA {
	d := w.display
	d.t.Helper()
	size, err := xproto.GetGeometry(d.conn, xproto.Drawable(w.id)).Reply()
	d.must(err)
	shot, err := xproto.GetImage(d.conn, xproto.ImageFormatZPixmap, xproto.Drawable(w.id), 0, 0, size.Width, size.Height, ^uint32(0)).Reply()
	d.must(err)
	img := image.NewRGBA(image.Rect(0, 0, int(size.Width), int(size.Height)))
	for i := 0; i < len(img.Pix); i += 4 {
		img.Pix[i], img.Pix[i+1], img.Pix[i+2], img.Pix[i+3] = shot.Data[i+2], shot.Data[i+1], shot.Data[i], 0xFF
	}
	return img
}

// Wait waits for the program to end, and returns its exit code and all that it printed.
func (w *Window) Wait() (code int, output string) {
	w.display.t.Helper()
	Eventually(w.display.t, func() error {
		if !w.hasEnded() {
			return errors.New("the program still runs")
		}
		return nil
	})
	return w.cmd.ProcessState.ExitCode(), w.output.String()
}

func (w *Window) hasEnded() bool {
	select {
	case <-w.ended:
		return true
	default:
		return false
	}
}
