//go:build !android

package gui

import (
	"os"
	"slices"
	"unsafe"

	"github.com/ebitengine/purego"
	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/sys/unix"

	"github.com/puzzles/puzzles/render"
)

// An xHook listens to the window on a connection of its own to the X
// server, through the Xlib that Ebiten has loaded. C's long is Go's int here.
type xHook struct {
	display  uintptr
	window   uint
	down     keysDown[uint32] // by keycode
	composer uintptr          // an input context, or 0 if the locale has none

	openDisplay     func(name *byte) uintptr
	closeDisplay    func(display uintptr)
	rootWindow      func(display uintptr) uint
	queryTree       func(display uintptr, window uint, root, parent *uint, children **uint, n *uint32) int32
	internAtom      func(display uintptr, name string, onlyIfExists int32) uint
	getProperty     func(display uintptr, window, name uint, offset, length int, remove int32, want uint, got *uint, format *int32, n, left *uint, value **int) int32
	getClassHint    func(display uintptr, window uint, nameAndClass *[2]*byte) int32
	free            func(p unsafe.Pointer)
	setErrorHandler func(handler uintptr) uintptr
	selectInput     func(display uintptr, window uint, mask int)
	sync            func(display uintptr, discard int32)
	pending         func(display uintptr) int32
	nextEvent       func(display uintptr, event *xKeyEvent)
	lookupString    func(event *xKeyEvent, text *byte, size int32, keysym *uint, status uintptr) int32
	detectRepeats   func(display uintptr, on int32, supported *int32) int32
	refreshMapping  func(event *xKeyEvent)

	setLocaleModifiers func(modifiers string) uintptr
	openIM             func(display, database, name, class uintptr) uintptr
	createIC           func(im uintptr, styleName string, style int, clientName string, client uint, focusName string, focus uint, end uintptr) uintptr
	setICFocus         func(ic uintptr)
	filterEvent        func(event *xKeyEvent, window uint) int32
	lookupUTF8         func(ic uintptr, event *xKeyEvent, text *byte, size int32, keysym *uint, status *int32) int32
}

// xKeyEvent is Xlib's XKeyEvent, with room for any other XEvent.
type xKeyEvent struct {
	kind      int32
	_         uint     // serial
	_         int32    // send_event
	_         [5]uint  // display, window, root, subwindow, time
	_         [4]int32 // x, y, x_root, y_root
	modifiers uint32
	keycode   uint32
	_         [24]int
}

// From X.h and Xatom.h.
const (
	xKeyPress        = 2
	xKeyRelease      = 3
	xFocusOut        = 10
	xMappingNotify   = 34
	xKeyPressMask    = 1
	xKeyReleaseMask  = 1 << 1
	xFocusChangeMask = 1 << 21
	xExpose          = 12
	xExposureMask    = 1 << 15
	xCardinal        = 6
	xControl         = 1 << 2
	xAltOrSuper      = 1<<3 | 1<<6
)

// openInputHook returns nil if it cannot find the window. Call it in the first tick.
func openInputHook(wake func()) inputHook {
	lib, err := purego.Dlopen("libX11.so.6", purego.RTLD_LAZY)
	if err != nil {
		return nil
	}
	x := new(xHook)
	for name, f := range map[string]any{
		"XOpenDisplay": &x.openDisplay, "XCloseDisplay": &x.closeDisplay, "XDefaultRootWindow": &x.rootWindow,
		"XQueryTree": &x.queryTree, "XInternAtom": &x.internAtom, "XGetWindowProperty": &x.getProperty,
		"XGetClassHint": &x.getClassHint, "XFree": &x.free, "XSetErrorHandler": &x.setErrorHandler,
		"XSelectInput": &x.selectInput, "XSync": &x.sync, "XPending": &x.pending, "XNextEvent": &x.nextEvent,
		"XLookupString": &x.lookupString, "XRefreshKeyboardMapping": &x.refreshMapping, "XkbSetDetectableAutoRepeat": &x.detectRepeats,
		"XSetLocaleModifiers": &x.setLocaleModifiers, "XOpenIM": &x.openIM, "XCreateIC": &x.createIC,
		"XSetICFocus": &x.setICFocus, "XFilterEvent": &x.filterEvent, "Xutf8LookupString": &x.lookupUTF8,
	} {
		purego.RegisterLibFunc(f, lib, name)
	}
	if x.display = x.openDisplay(nil); x.display == 0 {
		return nil
	}
	var found bool
	ebiten.RunOnMainThread(func() { found = x.listen() }) // the error handler is shared with Ebiten
	if !found {
		x.closeDisplay(x.display)
		return nil
	}
	return x.withPointer(lib, wake)
}

func (x *xHook) listen() bool {
	// Another program's window may go away as we look, and Xlib would exit for that.
	usual := x.setErrorHandler(purego.NewCallback(func(_, _ uintptr) uintptr { return 0 }))
	defer x.setErrorHandler(usual)
	defer x.sync(x.display, 0)

	for range 2 { // a window manager may move the window into its frame as we look
		if window, ok := x.find(x.rootWindow(x.display)); ok {
			x.selectInput(x.display, window, xKeyPressMask|xKeyReleaseMask|xFocusChangeMask|xExposureMask)
			x.detectRepeats(x.display, 1, nil) // or each would come with a release
			x.window = window
			x.openComposer(window)
			return true
		}
	}
	return false
}

// find looks for our window at any depth below another, since a window manager puts it in a frame.
func (x *xHook) find(below uint) (window uint, ok bool) {
	var root, parent uint
	var children *uint
	var n uint32
	if x.queryTree(x.display, below, &root, &parent, &children, &n) == 0 || n == 0 {
		return 0, false
	}
	defer x.free(unsafe.Pointer(children))
	for _, child := range slices.Backward(unsafe.Slice(children, n)) { // the newest is last
		if x.isOurs(child) {
			return child, true
		}
		if window, ok := x.find(child); ok {
			return window, true
		}
	}
	return 0, false
}

// isOurs checks the class as well as the process id, which repeats between containers.
func (x *xHook) isOurs(window uint) bool {
	var hint [2]*byte
	if x.getClassHint(x.display, window, &hint) == 0 {
		return false
	}
	defer x.free(unsafe.Pointer(hint[0]))
	defer x.free(unsafe.Pointer(hint[1]))
	if unix.BytePtrToString(hint[1]) != windowClass {
		return false
	}
	var got, n, left uint
	var format int32
	var pid *int
	x.getProperty(x.display, window, x.internAtom(x.display, "_NET_WM_PID", 0), 0, 1, 0, xCardinal, &got, &format, &n, &left, &pid)
	if pid == nil {
		return false
	}
	defer x.free(unsafe.Pointer(pid))
	return n == 1 && format == 32 && *pid == os.Getpid()
}

func (x *xHook) read() (keys []render.Input, uncovered bool) {
	x.sync(x.display, 0) // or the event that woke Ebiten might not have come here yet
	for x.pending(x.display) > 0 {
		var event xKeyEvent
		switch x.nextEvent(x.display, &event); event.kind {
		case xMappingNotify:
			x.refreshMapping(&event)
		case xExpose:
			uncovered = true
		case xKeyPress:
			meaning := x.meaning(&event)
			if event.keycode != 0 { // a composed character has no key to let go of
				meaning = x.down.press(event.keycode, meaning...)
			}
			keys = append(keys, meaning...)
		case xKeyRelease:
			keys = append(keys, x.down.release(event.keycode)...)
		case xFocusOut:
			keys = append(keys, x.down.releaseAll()...)
		}
	}
	return keys, uncovered
}
