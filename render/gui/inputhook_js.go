package gui

import (
	"image"
	"strconv"
	"syscall/js"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/widget"
)

// A pageHook listens to the page, ahead of Ebiten's own listeners on the canvas.
type pageHook struct {
	textBox
	keys      []render.Input
	down      keysDown[string] // by KeyboardEvent.code
	uncovered bool
	fingers   bool // whether the device is worked by touch, and no key has been pressed

	dialogOpen string // as the page was last told

	events []widget.Event      // in the page's pixels
	held   map[int]image.Point // where each pointer that is down last was
}

// pageKeys are the keys that type nothing, by [KeyboardEvent.key].
//
// [KeyboardEvent.key]: https://www.w3.org/TR/uievents-key/
var pageKeys = map[string]render.Key{
	"ArrowLeft": render.KeyLeft, "ArrowRight": render.KeyRight, "ArrowUp": render.KeyUp, "ArrowDown": render.KeyDown,
	"Enter": render.KeyEnter, "Escape": render.KeyEscape, "Tab": render.KeyTab, "Backspace": render.KeyBackspace,
	"Delete": input.KeyDelete, "PageUp": input.KeyPageUp, "PageDown": input.KeyPageDown, "Home": input.KeyHome, "End": input.KeyEnd,
}

func openInputHook(func()) inputHook {
	t := &pageHook{held: map[int]image.Point{}, fingers: js.Global().Call("matchMedia", "(pointer: coarse)").Get("matches").Truthy()}
	for event, listener := range map[string]func(js.Value){
		"keydown":     t.keyDown,
		"keyup":       func(e js.Value) { t.keys = append(t.keys, t.down.release(e.Get("code").String())...) },
		"blur":        func(js.Value) { t.keys = append(t.keys, t.down.releaseAll()...) },
		"input":       t.edit,
		"pointerdown": t.pointerDown, "pointermove": t.pointerMove,
		"pointerup": t.pointerUp, "pointercancel": t.pointerCancel,
		"wheel":            t.wheel,
		"visibilitychange": func(js.Value) { t.uncovered = true },
	} {
		js.Global().Call("addEventListener", event, js.FuncOf(func(_ js.Value, args []js.Value) any {
			listener(args[0])
			scheduleFrame()
			return nil
		}), map[string]any{"capture": true})
	}
	return t
}

func (t *pageHook) read() (keys []render.Input, uncovered bool) {
	keys, uncovered = t.keys, t.uncovered
	t.keys, t.uncovered = nil, false
	return keys, uncovered
}

// placeField also tells the page whether a dialog is open. The page shows its link to the
// licences only then, and leaves the game's screen alone otherwise.
func (t *pageHook) placeField(scene render.Scene, area image.Rectangle, scale float64) {
	t.textBox.placeField(scene, area, scale)
	if state := strconv.FormatBool(scene.Dialog != nil); state != t.dialogOpen {
		t.dialogOpen = state
		js.Global().Get("document").Get("body").Call("setAttribute", "data-dialog", state)
	}
}

func (t *pageHook) touchOnly() bool { return t.fingers }

func (*pageHook) frameDue() time.Time {
	if due := js.Global().Get("document").Get("timeline").Get("currentTime"); due.Truthy() {
		return timeOf(due)
	}
	return time.Now()
}

// timeOf converts a past moment on the page's clock.
func timeOf(stamp js.Value) time.Time {
	age := js.Global().Get("performance").Call("now").Float() - stamp.Float()
	return time.Now().Add(-time.Duration(max(age, 0) * float64(time.Millisecond)))
}

func (t *pageHook) keyDown(e js.Value) {
	key := e.Get("key").String()
	shortcut := (e.Get("ctrlKey").Truthy() || e.Get("altKey").Truthy() || e.Get("metaKey").Truthy()) &&
		!e.Call("getModifierState", "AltGraph").Truthy()
	functionKey := len(key) > 1 && key[0] == 'F'
	letter, size := utf8.DecodeRuneInString(key)
	switch {
	case t.owns(e) && (key != "Enter" && key != "Escape" || composing(e)):
		return
	case t.input.Truthy() && (key == "Dead" || key == "Process"):
		// Only the box can put an accent on the next letter, or run an input method.
		t.focus(false)
		e.Call("stopPropagation")
		return
	case shortcut, functionKey, key == "Tab" && e.Get("shiftKey").Truthy():
		// These are the browser's, to reload, zoom and leave the game. Ebiten would swallow them.
		e.Call("stopPropagation")
		return
	case pageKeys[key] != "":
		t.keys = append(t.keys, t.press(e, pageKeys[key])...)
	case key != "" && size == len(key) && unicode.IsPrint(letter):
		t.keys = append(t.keys, t.press(e, typed(letter))...)
		e.Call("stopPropagation") // or Ebiten would report it again
	}
	t.fingers = t.fingers && t.owns(e) // the box's keyboard may be on the screen
	e.Call("preventDefault")
}

// press returns the input of a key that goes down, or repeats.
func (t *pageHook) press(e js.Value, key render.Key) []render.Input {
	code := e.Get("code").String()
	switch {
	case code == "": // a keyboard on the screen, which may report no release
		return []render.Input{key}
	case e.Get("repeat").Truthy():
		return t.down.press(code, key)
	}
	return append(t.down.release(code), t.down.press(code, key)...) // in case its release was lost
}

// composing reports whether a key belongs to an input method. Safari says so of the last one only by its code.
func composing(e js.Value) bool {
	const inputMethodCode = 229
	return e.Get("isComposing").Truthy() || e.Get("keyCode").Equal(js.ValueOf(inputMethodCode))
}

func (t *pageHook) edit(e js.Value) {
	if t.owns(e) {
		t.keys = append(t.keys, render.Typed(e.Get("target").Get("value").String()))
	}
}

func (t *pageHook) pointerEvents(scale float64) (events []widget.Event) {
	events, t.events = t.events, nil
	for i, e := range events {
		events[i].At = image.Pt(int(float64(e.At.X)*scale), int(float64(e.At.Y)*scale))
	}
	return events
}

// add notes an event of a pointer. A cancelled touch has no place of its own, and ends where it last was.
func (t *pageHook) add(e js.Value, id int, kind widget.EventKind) {
	at := placeOf(e)
	if kind == widget.Cancel {
		at = t.held[id]
	}
	if kind == widget.Release || kind == widget.Cancel {
		delete(t.held, id)
	} else if kind == widget.Press || t.holds(e) {
		t.held[id] = at
	}
	t.events = append(t.events, widget.Event{
		Kind: kind, At: at, Time: timeOf(e.Get("timeStamp")),
		Finger: e.Get("pointerType").String() != "mouse", ID: id,
	})
}

func placeOf(e js.Value) image.Point { return image.Pt(e.Get("clientX").Int(), e.Get("clientY").Int()) }
func idOf(e js.Value) int            { return e.Get("pointerId").Int() }

// holds reports whether an event is of a pointer that is down.
func (t *pageHook) holds(e js.Value) bool {
	_, held := t.held[idOf(e)]
	return held
}

func (t *pageHook) pointerDown(e js.Value) {
	const mainButton, rightButton = 0, 2
	if t.owns(e) {
		return
	}
	if button := e.Get("button").Int(); button == rightButton || button == mainButton && e.Get("ctrlKey").Truthy() { // as on a Mac
		t.add(e, idOf(e), widget.RightClick)
		return
	} else if button != mainButton {
		return
	}
	if e.Get("isPrimary").Truthy() { // so no other is down, and the release of any that seems to be was lost
		for id, at := range t.held {
			t.events = append(t.events, widget.Event{Kind: widget.Cancel, At: at, Time: time.Now(), Finger: true, ID: id})
		}
		clear(t.held)
	}
	t.add(e, idOf(e), widget.Press)
	if e.Get("isTrusted").Truthy() { // a made-up pointer cannot be captured
		e.Get("target").Call("setPointerCapture", idOf(e))
	}
}

func (t *pageHook) pointerMove(e js.Value) {
	if t.holds(e) || len(t.held) == 0 && e.Get("pointerType").String() == "mouse" {
		t.add(e, idOf(e), widget.Move)
	}
}

func (t *pageHook) pointerUp(e js.Value) {
	if t.holds(e) {
		t.add(e, idOf(e), widget.Release)
	}
}

func (t *pageHook) pointerCancel(e js.Value) {
	if t.holds(e) {
		t.add(e, idOf(e), widget.Cancel)
	}
}

func (t *pageHook) wheel(e js.Value) {
	const pixelsPerNotch = 100
	t.events = append(t.events, widget.Event{At: placeOf(e), Wheel: -e.Get("deltaY").Float() / pixelsPerNotch})
}
