//go:build !js

package rig

import (
	"image"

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

// Click clicks the first element that a CSS selector matches.
func (b *Tab) Click(selector string) { b.do(chromedp.Click(chromedp.CSS(selector))) }

// Mouse presses at the first point, drags through the others and lets go. Points are in the page's pixels.
func (b *Tab) Mouse(path ...image.Point) {
	send := func(kind input.DispatchMouseEventType, at image.Point, buttons int64) {
		call(b, input.DispatchMouseEvent, input.DispatchMouseEventParams{
			Type: kind, X: float64(at.X), Y: float64(at.Y), Button: input.MouseButtonLeft, Buttons: buttons, ClickCount: 1,
		})
	}
	send(chromedp.MousePressed, path[0], 1)
	for _, at := range path[1:] {
		send(chromedp.MouseMoved, at, 1)
	}
	send(chromedp.MouseReleased, path[len(path)-1], 0)
}

// Touch does with a finger what [Tab.Mouse] does with the mouse.
func (b *Tab) Touch(path ...image.Point) {
	kind := input.DispatchTouchEventTypeTouchStart
	for _, at := range path {
		finger := []*input.TouchPoint{{X: float64(at.X), Y: float64(at.Y)}}
		call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: finger})
		kind = input.DispatchTouchEventTypeTouchMove
	}
	call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: []*input.TouchPoint{}})
}
