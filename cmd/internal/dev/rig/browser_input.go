//go:build !js

package rig

import (
	"image"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

var browserKeys = map[string]string{
	"left": kb.ArrowLeft, "right": kb.ArrowRight, "up": kb.ArrowUp, "down": kb.ArrowDown,
	"space": " ", "enter": kb.Enter, "esc": kb.Escape, "pagedown": kb.PageDown,
}

// Keys presses keys such as "left" and "space", and types any other text.
func (b *Tab) Keys(keys ...string) {
	for _, key := range keys {
		if code, named := browserKeys[key]; named {
			key = code
		}
		b.do(chromedp.KeyEvent(key))
	}
}

// Press presses the key at a place such as "KeyA" or "Numpad8", to which the layout gives
// a meaning such as "ф", "ArrowUp" or "Dead". It types nothing into a field.
func (b *Tab) Press(place, meaning string) {
	for _, kind := range []input.DispatchKeyEventType{input.DispatchKeyEventTypeRawKeyDown, input.DispatchKeyEventTypeKeyUp} {
		call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: kind, Code: place, Key: meaning})
	}
}

// HoldKey keeps a letter's key down until it has acted some times.
func (b *Tab) HoldKey(letter string, times int) {
	for i := range times {
		call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeRawKeyDown, Key: letter, AutoRepeat: new(i > 0)})
	}
	call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyUp, Key: letter})
}

// Compose types a letter by a dead key, whose accent shows until the letter takes its place.
func (b *Tab) Compose(accent, letter string) {
	b.Press("Quote", "Dead")
	call(b, input.ImeSetComposition, input.ImeSetCompositionParams{Text: accent, SelectionStart: 1, SelectionEnd: 1})
	call(b, input.InsertText, input.InsertTextParams{Text: letter})
}

// Click clicks the first element that a CSS selector matches.
func (b *Tab) Click(selector string) { b.do(chromedp.Click(chromedp.CSS(selector))) }

// Mouse presses at the first point, drags through the others and lets go. Points are in the page's pixels.
func (b *Tab) Mouse(path ...image.Point) {
	send := func(kind input.DispatchMouseEventType, at image.Point, buttons int64) {
		call(b, input.DispatchMouseEvent, input.DispatchMouseEventParams{
			Type: kind, X: float64(at.X), Y: float64(at.Y), Button: input.MouseButtonLeft, Buttons: buttons, ClickCount: 1,
		})
	}
	lookFirst()
	send(chromedp.MousePressed, path[0], 1)
	for _, at := range path[1:] {
		send(chromedp.MouseMoved, at, 1)
	}
	send(chromedp.MouseReleased, path[len(path)-1], 0)
}

// Touch does with a finger what [Tab.Mouse] does with the mouse.
func (b *Tab) Touch(path ...image.Point) {
	lookFirst()
	b.touch(0, path...)
}

// Hold keeps a finger down during a call.
func (b *Tab) Hold(at image.Point, during func()) {
	lookFirst()
	finger := []*input.TouchPoint{{X: float64(at.X), Y: float64(at.Y)}}
	call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: input.DispatchTouchEventTypeTouchStart, TouchPoints: finger})
	during()
	b.touch(0)
}

// Taps taps some places. All bear the time of the first, however long a busy machine takes to pass them on.
func (b *Tab) Taps(places ...image.Point) {
	lookFirst()
	when := input.TimeSinceEpoch(time.Now().UnixMilli()) / 1000
	for _, at := range places {
		b.touch(when, at)
	}
}

// touch moves a finger along a path at some time, or for 0 at present.
func (b *Tab) touch(when input.TimeSinceEpoch, path ...image.Point) {
	kind := input.DispatchTouchEventTypeTouchStart
	for _, at := range path {
		finger := []*input.TouchPoint{{X: float64(at.X), Y: float64(at.Y)}}
		call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: finger, Timestamp: when})
		kind = input.DispatchTouchEventTypeTouchMove
	}
	call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: []*input.TouchPoint{}, Timestamp: when})
}

// Pinch puts two fingers down, one after the other, and moves them in some steps to two other places.
func (b *Tab) Pinch(from, to [2]image.Point) {
	const steps = 4
	send := func(kind input.DispatchTouchEventType, step, fingers int) {
		points := []*input.TouchPoint{}
		for i := range fingers {
			at := from[i].Add(to[i].Sub(from[i]).Mul(step).Div(steps))
			points = append(points, &input.TouchPoint{X: float64(at.X), Y: float64(at.Y), ID: new(float64(i + 1))})
		}
		call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points})
	}
	lookFirst()
	send(input.DispatchTouchEventTypeTouchStart, 0, 1)
	send(input.DispatchTouchEventTypeTouchStart, 0, 2)
	for step := range steps {
		send(input.DispatchTouchEventTypeTouchMove, step+1, 2)
	}
	send(input.DispatchTouchEventTypeTouchEnd, steps, 0)
}
