//go:build !android

package gui

import (
	"unicode"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/input"
)

// xKeys are the keysyms of the named keys, on the keypad too.
var xKeys = map[uint]render.Key{
	0xFF51: render.KeyLeft, 0xFF52: render.KeyUp, 0xFF53: render.KeyRight, 0xFF54: render.KeyDown,
	0xFF96: render.KeyLeft, 0xFF97: render.KeyUp, 0xFF98: render.KeyRight, 0xFF99: render.KeyDown,
	0xFF0D: render.KeyEnter, 0xFF8D: render.KeyEnter,
	0xFF1B: render.KeyEscape, 0xFF09: render.KeyTab, 0xFF08: render.KeyBackspace,
	0xFFFF: input.KeyDelete, 0xFF9F: input.KeyDelete,
	0xFF55: input.KeyPageUp, 0xFF56: input.KeyPageDown, 0xFF50: input.KeyHome, 0xFF57: input.KeyEnd,
}

// openComposer sets up Xlib's own input method, which joins a dead key and a letter into one character.
func (x *xHook) openComposer(window uint) {
	const noPreeditOrStatus = 0x0008 | 0x0400
	x.setLocaleModifiers("@im=none") // the desktop's input method is Ebiten's to talk to
	defer x.setLocaleModifiers("")
	if im := x.openIM(x.display, 0, 0, 0); im != 0 {
		x.composer = x.createIC(im, "inputStyle", noPreeditOrStatus, "clientWindow", window, "focusWindow", window, 0)
	}
	if x.composer != 0 {
		x.setICFocus(x.composer)
	}
}

// meaning returns what a key press stands for.
func (x *xHook) meaning(event *xKeyEvent) []render.Input {
	var keysym uint
	x.lookupString(event, nil, 0, &keysym, 0)
	if event.modifiers&xControl != 0 && isXKeyC(keysym, event.keycode) {
		return []render.Input{render.Quit}
	}
	// A finished composition comes back as a press of its own.
	if x.filterEvent(event, 0) != 0 || event.modifiers&(xControl|xAltOrSuper) != 0 {
		return nil
	}
	if key, ok := xKeys[keysym]; ok {
		return []render.Input{key}
	}
	var keys []render.Input
	for _, r := range x.text(event) {
		if unicode.IsGraphic(r) && r != unicode.ReplacementChar {
			keys = append(keys, typed(r))
		}
	}
	return keys
}

// text returns what a key press types. Without a composer, only ASCII is sure to be valid.
func (x *xHook) text(event *xKeyEvent) string {
	var text [64]byte
	var n, status int32
	if x.composer != 0 {
		n = x.lookupUTF8(x.composer, event, &text[0], int32(len(text)), nil, &status)
	} else {
		n = x.lookupString(event, &text[0], int32(len(text)), nil, 0)
	}
	return string(text[:min(int(n), len(text))])
}

// isXKeyC reports whether a key bears a C or, on a layout without Latin letters, sits where C would.
func isXKeyC(keysym uint, keycode uint32) bool {
	const placeOfC, lastLatinKeysym = 54, 0x3FF
	return keysym == 'c' || keysym == 'C' || keycode == placeOfC && keysym > lastLatinKeysym
}
