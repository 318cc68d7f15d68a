//go:build !android

package gui

import (
	"image"
	"sync"
	"time"

	"github.com/ebitengine/purego"

	"github.com/puzzles/puzzles/render/internal/widget"
)

// An xPointerHook is an [xHook] that takes the mouse over from Ebiten, through the XInput
// extension. It reads on a connection and a goroutine of its own, so a slow frame loses nothing.
type xPointerHook struct {
	*xHook
	at image.Point // of the latest event, for that goroutine alone

	mu     sync.Mutex
	events []widget.Event
}

// xCookie is Xlib's XGenericEventCookie, with room for any other XEvent.
type xCookie struct {
	_    int32 // type
	_    uint  // serial
	_    int32 // send_event
	_    uint  // display
	_    int32 // extension
	kind int32
	_    uint32 // cookie
	data *xDeviceEvent
	_    [24]int
}

// xDeviceEvent is how XIDeviceEvent and XILeaveEvent both begin.
type xDeviceEvent struct {
	_      int32    // type
	_      uint     // serial
	_      int32    // send_event
	_      uint     // display
	_      [2]int32 // extension, evtype
	time   uint
	_      [2]int32 // deviceid, sourceid
	button int32
	_      [3]uint    // root, event, child
	_      [2]float64 // root_x, root_y
	x, y   float64
}

// xEventMask is XIEventMask.
type xEventMask struct {
	device, length int32
	bits           *[4]byte
}

// From XI2.h and X.h.
const (
	xiButtonPress   = 4
	xiButtonRelease = 5
	xiMotion        = 6
	xiLeave         = 8
	xiMasterDevices = 1

	xMainButton  = 1
	xRightButton = 3
	xWheelUp     = 4
	xWheelDown   = 5
)

// withPointer returns a hook that hears the mouse too and calls wake for each event or, without XInput, x itself.
func (x *xHook) withPointer(xlib uintptr, wake func()) inputHook {
	lib, err := purego.Dlopen("libXi.so.6", purego.RTLD_LAZY)
	if err != nil {
		return x
	}
	var (
		queryVersion func(display uintptr, major, minor *int32) int32
		selectEvents func(display uintptr, window uint, masks *xEventMask, n int32) int32
		nextEvent    func(display uintptr, event *xCookie)
		getData      func(display uintptr, event *xCookie) int32
		freeData     func(display uintptr, event *xCookie)
	)
	purego.RegisterLibFunc(&queryVersion, lib, "XIQueryVersion")
	purego.RegisterLibFunc(&selectEvents, lib, "XISelectEvents")
	purego.RegisterLibFunc(&nextEvent, xlib, "XNextEvent")
	purego.RegisterLibFunc(&getData, xlib, "XGetEventData")
	purego.RegisterLibFunc(&freeData, xlib, "XFreeEventData")
	display := x.openDisplay(nil)
	if display == 0 {
		return x
	}
	if queryVersion(display, new(int32(2)), new(int32(0))) != 0 {
		x.closeDisplay(display)
		return x
	}
	bits := [4]byte{1<<xiButtonPress | 1<<xiButtonRelease | 1<<xiMotion, 1 << (xiLeave - 8)}
	selectEvents(display, x.window, &xEventMask{xiMasterDevices, int32(len(bits)), &bits}, 1)
	x.sync(display, 0)

	h := &xPointerHook{xHook: x}
	go func() { // for the rest of the program, which opens one window in its life
		var clock deviceClock
		for cookie := new(xCookie); ; {
			if nextEvent(display, cookie); getData(display, cookie) == 0 {
				continue
			}
			h.add(cookie.kind, cookie.data, clock.timeOf(uint32(cookie.data.time), time.Now()))
			freeData(display, cookie)
			wake()
		}
	}()
	return h
}

func (h *xPointerHook) add(kind int32, raw *xDeviceEvent, when time.Time) {
	e := widget.Event{At: image.Pt(int(raw.x), int(raw.y)), Time: when}
	switch {
	case kind == xiButtonPress && raw.button == xMainButton:
		e.Kind = widget.Press
	case kind == xiButtonRelease && raw.button == xMainButton:
		// One that the window manager held back bears the place that the mouse has since gone to.
		e.Kind, e.At = widget.Release, h.at
	case kind == xiButtonPress && raw.button == xRightButton:
		e.Kind = widget.RightClick
	case kind == xiButtonPress && raw.button == xWheelUp:
		e.Wheel = 1
	case kind == xiButtonPress && raw.button == xWheelDown:
		e.Wheel = -1
	}
	h.at = e.At
	h.mu.Lock()
	defer h.mu.Unlock()
	h.events = append(h.events, e)
}

func (h *xPointerHook) pointerEvents(float64) (events []widget.Event) {
	h.mu.Lock()
	defer h.mu.Unlock()
	events, h.events = h.events, nil
	return events
}

// A deviceClock turns the X server's milliseconds into this program's time.
type deviceClock struct {
	stamp uint32
	time  time.Time // of that stamp
}

// timeOf returns when an event happened that has just been read.
func (c *deviceClock) timeOf(stamp uint32, now time.Time) time.Time {
	const longestDelay = 10 * time.Second // beyond which one of the clocks has jumped
	passed := time.Duration(int32(stamp-c.stamp)) * time.Millisecond
	// Running a little fast makes up for a server whose clock is slow.
	when := c.time.Add(passed + passed/500)
	if when.After(now) || now.Sub(when) > longestDelay {
		when = now
	}
	c.stamp, c.time = stamp, when
	return when
}
