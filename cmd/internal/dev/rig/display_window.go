package rig

import (
	"bytes"
	"errors"
	"fmt"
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

	answersPings bool
}

// Process returns the program's process.
func (w *Window) Process() *os.Process { return w.cmd.Process }

// Title returns the window's title.
func (w *Window) Title() string { return w.display.xdotool("getwindowname", w.id) }

// Keys presses keys with no pause between them. They have X's names, such as "a",
// "Left", "question" or "ctrl+c", or are the numbers of places, such as "38" for a US keyboard's a.
func (w *Window) Keys(keys ...string) { w.Do("key --delay 0", strings.Join(keys, " ")) }

// MouseTo returns the command for [Window.Do] that moves the mouse to a place.
func (w *Window) MouseTo(at image.Point) string {
	d := w.display
	d.t.Helper()
	on, err := xproto.TranslateCoordinates(d.conn, w.id, d.root, int16(at.X), int16(at.Y)).Reply()
	d.must(err)
	return fmt.Sprint("mousemove ", on.DstX, on.DstY)
}

// Hover moves the mouse.
func (w *Window) Hover(at image.Point) { w.Do(w.MouseTo(at)) }

// Click presses the mouse's button and lets go at once.
func (w *Window) Click(at image.Point) { w.Clicks(at) }

// Clicks clicks on some places with no pause between them.
func (w *Window) Clicks(places ...image.Point) {
	const click = "mousedown 1 mouseup 1"
	command := []any{w.MouseTo(places[0]), click}
	for i, at := range places[1:] {
		// Unlike a jump, a relative move waits behind a click that the window manager holds back.
		step := at.Sub(places[i])
		command = append(command, "mousemove_relative --", step.X, step.Y, click)
	}
	lookFirst()
	w.Do(command...)
}

// Drag moves the mouse with its button held.
func (w *Window) Drag(from, to image.Point) {
	lookFirst()
	w.Do(w.MouseTo(from), "mousedown 1")
	w.Hover(from.Add(to).Div(2))
	w.Hover(to)
	w.Do("mouseup 1")
}

// Hold keeps the mouse's button down during a call.
func (w *Window) Hold(at image.Point, during func()) {
	lookFirst()
	w.Do(w.MouseTo(at), "mousedown 1")
	during()
	w.Do("mouseup 1")
}

// Resize gives the window another size.
func (w *Window) Resize(size image.Point) { w.Do("windowsize", w.id, size.X, size.Y) }

// Blur gives the keyboard to a small window in the display's far corner.
func (w *Window) Blur() {
	d := w.display
	d.t.Helper()
	other := d.newWindow(image.Pt(10, 10))
	d.show(other, image.Pt(1880, 1540))
	w.Do("windowfocus", other)
}

// Cover puts another window over this one, until uncover is called.
func (w *Window) Cover() (uncover func()) {
	d := w.display
	d.t.Helper()
	other := d.newWindow(w.Screenshot().Rect.Max)
	d.show(other, image.Point{})
	return func() {
		d.must(xproto.DestroyWindowChecked(d.conn, other).Check())
		w.Sync()
	}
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
	if w.display.syncManager(); !w.answersPings {
		return
	}
	protocols := w.display.atom("WM_PROTOCOLS")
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
				if pong, ok := event.(xproto.ClientMessageEvent); ok && pong.Type == protocols {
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
