package film

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"slices"
	"time"
)

// An encoder builds a GIF frame by frame. Each frame holds only what differs from the one before.
type encoder struct {
	gif.GIF
	palette *palette
	colours color.Palette
	// A pixel with its colour in the first frame always gets its index in that frame.
	first      *image.RGBA
	firstIndex []uint8

	source      []uint8 // the pixels last added
	shown, next *image.Paletted
}

func newEncoder(s *histogram) *encoder {
	const mostColours = 255 // and one that is transparent
	e := &encoder{palette: s.palette(mostColours), first: s.first, source: slices.Clone(s.first.Pix)}
	e.colours, e.firstIndex = e.palette.forGIF(), e.palette.dithered(s)
	e.Config = image.Config{ColorModel: e.colours, Width: s.first.Rect.Dx(), Height: s.first.Rect.Dy()}
	e.shown, e.next = image.NewPaletted(s.first.Rect, e.colours), image.NewPaletted(s.first.Rect, e.colours)
	copy(e.next.Pix, e.firstIndex)
	for i := range e.shown.Pix {
		e.shown.Pix[i] = e.transparent()
	}
	return e
}

func (e *encoder) transparent() uint8 { return uint8(len(e.colours) - 1) }

// add appends a frame, or lengthens the last if it looks the same.
func (e *encoder) add(img *image.RGBA, length time.Duration) {
	if changed := e.convert(img); !changed.Empty() {
		e.Image, e.Delay, e.Disposal = append(e.Image, e.patch(changed)), append(e.Delay, 0), append(e.Disposal, gif.DisposalNone)
	}
	e.Delay[len(e.Delay)-1] += int(length / (10 * time.Millisecond))
}

// convert puts a picture in next, and returns where that differs from what is shown.
func (e *encoder) convert(img *image.RGBA) (changed image.Rectangle) {
	width := img.Rect.Dx()
	for y := range img.Rect.Dy() {
		from, to := y*width, (y+1)*width
		if len(e.Image) > 0 && bytes.Equal(img.Pix[4*from:4*to], e.source[4*from:4*to]) {
			continue
		}
		left, right := width, 0
		for i := from; i < to; i++ {
			switch pix := img.Pix[4*i:]; {
			case [3]uint8(pix) == [3]uint8(e.first.Pix[4*i:]):
				e.next.Pix[i] = e.firstIndex[i]
			case isSmooth(img.Pix[4*from:4*to], i-from):
				e.next.Pix[i] = e.palette.patterned(pix, i-from, y)
			default:
				e.next.Pix[i] = e.palette.index(pix)
			}
			if e.next.Pix[i] != e.shown.Pix[i] {
				left, right = min(left, i-from), i-from+1
			}
		}
		if left < right {
			changed = changed.Union(image.Rect(left, y, right, y+1))
		}
	}
	copy(e.source, img.Pix)
	return changed
}

// isSmooth reports whether the colours of a row change only slowly around one of its pixels.
func isSmooth(row []uint8, x int) bool {
	const reach, gentle = 2, 1200
	return x >= reach && 4*(x+reach) < len(row) && rgbAt(row[4*(x-reach):]).distance(rgbAt(row[4*(x+reach):])) < gentle
}

// patch returns the frame that turns what is shown into next. A pixel that stays as it
// is may be transparent or not, and is whichever keeps a run going.
func (e *encoder) patch(area image.Rectangle) *image.Paletted {
	patch, last := image.NewPaletted(area, e.colours), e.transparent()
	out := patch.Pix[:0]
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for i := e.next.PixOffset(area.Min.X, y); i < e.next.PixOffset(area.Max.X, y); i++ {
			if index := e.next.Pix[i]; index != e.shown.Pix[i] || index == last {
				last = index
			} else {
				last = e.transparent()
			}
			out = append(out, last)
		}
	}
	copy(e.shown.Pix, e.next.Pix)
	return patch
}
