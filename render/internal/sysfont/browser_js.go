package sysfont

import (
	"image/color"
	"strconv"
	"sync"
	"syscall/js"
)

// pen returns the context of a canvas that is never shown.
var pen = sync.OnceValue(func() js.Value {
	return js.Global().Get("document").Call("createElement", "canvas").Call("getContext", "2d", map[string]any{"willReadFrequently": true})
})

func setSize(size float64) {
	pen().Set("font", "bold "+strconv.FormatFloat(size, 'f', 1, 64)+"px sans-serif")
}

func measure(text string) float64 {
	const size = 100
	setSize(size)
	return pen().Call("measureText", text).Get("width").Float() / size
}

// draw has the browser write the text in white and in black. What comes out the same both times is an emoji.
func (c Canvas) draw(text string, left, baseline, size float64) {
	area, width := c.Letters.Rect, widths[text]*size
	pen().Get("canvas").Set("width", area.Dx())
	pen().Get("canvas").Set("height", area.Dy())
	setSize(size)
	write := func(ink string) []byte {
		pen().Call("clearRect", 0, 0, area.Dx(), area.Dy())
		pen().Set("fillStyle", ink)
		place := []any{text, left - float64(area.Min.X), baseline - float64(area.Min.Y)}
		if width > 0 { // a small size may be wider than it was measured
			place = append(place, width+1)
		}
		pen().Call("fillText", place...)
		pixels := make([]byte, len(c.Letters.Pix))
		js.CopyBytesToGo(pixels, pen().Call("getImageData", 0, 0, area.Dx(), area.Dy()).Get("data"))
		return pixels
	}
	light, dark := write("#fff"), write("#000")
	for i := 0; i < len(light); i += 4 {
		if light[i+3] == 0 {
			continue
		}
		layer := c.Emoji
		if int(light[i])-int(dark[i]) > 0x80 {
			layer = c.Letters
		}
		r, g, b, a := color.NRGBA{light[i], light[i+1], light[i+2], light[i+3]}.RGBA()
		copy(layer.Pix[i:], []byte{byte(r >> 8), byte(g >> 8), byte(b >> 8), byte(a >> 8)})
	}
}
