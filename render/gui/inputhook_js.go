package gui

import (
	"image"
	"strconv"
	"syscall/js"
	"unicode"
	"unicode/utf8"

	"github.com/puzzles/puzzles/render"
)

// A pageHook listens to the page, ahead of Ebiten's own listeners on the canvas.
type pageHook struct {
	textBox
	keys      []render.Input
	uncovered bool
	fingers   bool // whether the device is worked by touch, and no key has been pressed

	dialogOpen string // as the page was last told

	moves  []contact // in the page's pixels
	last   contact
	holder int // the pointer that is down, while last.held
}

// pageKeys are the keys that type nothing, by [KeyboardEvent.key].
//
// [KeyboardEvent.key]: https://www.w3.org/TR/uievents-key/
var pageKeys = map[string]render.Key{
	"ArrowLeft": render.KeyLeft, "ArrowRight": render.KeyRight, "ArrowUp": render.KeyUp, "ArrowDown": render.KeyDown,
	"Enter": render.KeyEnter, "Escape": render.KeyEscape, "Tab": render.KeyTab, "Backspace": render.KeyBackspace,
}

func openInputHook() inputHook {
	t := &pageHook{fingers: js.Global().Call("matchMedia", "(pointer: coarse)").Get("matches").Truthy()}
	for event, listener := range map[string]func(js.Value){
		"keydown":     t.keyDown,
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

// cover also tells the page whether a dialog is open. The page shows its link to the
// licences only then, and leaves the game's screen alone otherwise.
func (t *pageHook) cover(scene render.Scene, area image.Rectangle, scale float64) {
	t.textBox.cover(scene, area, scale)
	if state := strconv.FormatBool(scene.Dialog != nil); state != t.dialogOpen {
		t.dialogOpen = state
		js.Global().Get("document").Get("body").Call("setAttribute", "data-dialog", state)
	}
}

func (t *pageHook) keyless() bool { return t.fingers }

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
		t.keys = append(t.keys, pageKeys[key])
	case key != "" && size == len(key) && unicode.IsPrint(letter):
		t.keys = append(t.keys, typed(letter))
		e.Call("stopPropagation") // or Ebiten would report it again
	}
	t.fingers = t.fingers && t.owns(e) // the box's keyboard may be on the screen
	e.Call("preventDefault")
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

func (t *pageHook) contacts(scale float64) []contact {
	moves := t.moves
	t.moves = nil
	for i, c := range moves {
		moves[i].at = image.Pt(int(float64(c.at.X)*scale), int(float64(c.at.Y)*scale))
	}
	return moves
}

func (t *pageHook) add(e js.Value, pressed, held bool) {
	t.last = contact{
		at:      image.Pt(e.Get("clientX").Int(), e.Get("clientY").Int()),
		pressed: pressed, held: held, byMouse: e.Get("pointerType").String() == "mouse",
	}
	t.moves = append(t.moves, t.last)
}

// holds reports whether an event is of the pointer that is down.
func (t *pageHook) holds(e js.Value) bool { return t.last.held && e.Get("pointerId").Int() == t.holder }

func (t *pageHook) pointerDown(e js.Value) {
	if t.owns(e) || !e.Get("isPrimary").Truthy() || e.Get("button").Int() != 0 {
		return
	}
	t.holder = e.Get("pointerId").Int()
	t.add(e, true, true)
	if e.Get("isTrusted").Truthy() { // a made-up pointer cannot be captured
		e.Get("target").Call("setPointerCapture", t.holder)
	}
}

func (t *pageHook) pointerMove(e js.Value) {
	if t.holds(e) || !t.last.held && e.Get("pointerType").String() == "mouse" {
		t.add(e, false, t.last.held)
	}
}

func (t *pageHook) pointerUp(e js.Value) {
	if t.holds(e) {
		t.add(e, false, false)
	}
}

// pointerCancel lets go where the pointer last was, since the event has no place of its own.
func (t *pageHook) pointerCancel(e js.Value) {
	if t.holds(e) {
		t.last.pressed, t.last.held = false, false
		t.moves = append(t.moves, t.last)
	}
}

func (t *pageHook) wheel(e js.Value) {
	const pixelsPerNotch = 100
	c := t.last
	c.pressed, c.wheel = false, -e.Get("deltaY").Float()/pixelsPerNotch
	t.moves = append(t.moves, c)
}
