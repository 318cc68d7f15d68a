package gui

import (
	"fmt"
	"image"
	"image/color"
	"syscall/js"

	"github.com/puzzles/puzzles/render"
)

// A textBox is the page's own input, laid over a dialog's field. Only that raises a
// phone's keyboard, and it brings pasting and input methods with it.
type textBox struct{ input js.Value }

// placeField lays the box over an area of the page, or takes it away if there is no field.
func (b *textBox) placeField(scene render.Scene, area image.Rectangle, scale float64) {
	document := js.Global().Get("document")
	if scene.Dialog == nil || scene.Dialog.Field == nil {
		if b.input.Truthy() {
			b.input.Call("remove")
			b.input = js.Undefined()
			document.Call("querySelector", "canvas").Call("focus", map[string]any{"preventScroll": true})
		}
		return
	}
	field, fresh := scene.Dialog.Field, !b.input.Truthy()
	if fresh {
		b.input = document.Call("createElement", "input")
		for name, value := range map[string]any{
			"aria-label": scene.Dialog.Title, "value": field.Text, "maxlength": field.Limit,
			"autocomplete": "nickname", "enterkeyhint": "send", "spellcheck": false,
		} {
			b.input.Call("setAttribute", name, value)
		}
		document.Get("body").Call("append", b.input)
	}
	px := func(n int) float64 { return float64(n) / scale }
	// Below 16 pixels, a phone zooms in on the letters.
	b.input.Get("style").Set("cssText", fmt.Sprintf(
		"position:fixed; box-sizing:border-box; left:%gpx; top:%gpx; width:%gpx; height:%gpx; opacity:%g; outline:0; text-align:center;"+
			"font:bold %gpx system-ui,sans-serif; color:%s; background:%s; border:2px solid %s; border-radius:7px",
		px(area.Min.X), px(area.Min.Y), px(area.Dx()), px(area.Dy()), scene.Dialog.Reveal,
		max(16, 0.42*px(area.Dy())), css(scene.Theme.Text), css(scene.Theme.Page), css(scene.Theme.Accent)))
	if fresh {
		b.focus(field.Selected)
	} else if !document.Get("activeElement").Equal(b.input) {
		b.input.Set("value", field.Text) // the keys have gone to the canvas
	}
}

// focus sends the keys to the box, to replace its text or to add to it.
func (b *textBox) focus(replace bool) {
	b.input.Call("focus", map[string]any{"preventScroll": true})
	if replace {
		b.input.Call("select")
	} else {
		b.input.Call("setSelectionRange", -1, -1) // which wraps round to the end
	}
}

// owns reports whether an event happened in the box.
func (b *textBox) owns(event js.Value) bool { return event.Get("target").Equal(b.input) }

func css(c color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }
