package film

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"slices"
	"time"
)

// A reel is a GIF in the making. Each frame holds only what differs from the one before.
type reel struct {
	gif.GIF
	palette *palette
	colours color.Palette
	// A pixel with its colour in the first frame always gets its index in that frame.
	first      *image.RGBA
	firstIndex []uint8

	source      []uint8 // the pixels last added
	shown, next *image.Paletted
}

func newReel(s *survey) *reel {
	const mostColours = 255 // and one that is transparent
	r := &reel{palette: s.palette(mostColours), first: s.first, source: slices.Clone(s.first.Pix)}
	r.colours, r.firstIndex = r.palette.forGIF(), r.palette.dithered(s)
	r.Config = image.Config{ColorModel: r.colours, Width: s.first.Rect.Dx(), Height: s.first.Rect.Dy()}
	r.shown, r.next = image.NewPaletted(s.first.Rect, r.colours), image.NewPaletted(s.first.Rect, r.colours)
	copy(r.next.Pix, r.firstIndex)
	for i := range r.shown.Pix {
		r.shown.Pix[i] = r.transparent()
	}
	return r
}

func (r *reel) transparent() uint8 { return uint8(len(r.colours) - 1) }

// add appends a frame, or lengthens the last if it looks the same.
func (r *reel) add(img *image.RGBA, length time.Duration) {
	if changed := r.convert(img); !changed.Empty() {
		r.Image, r.Delay, r.Disposal = append(r.Image, r.patch(changed)), append(r.Delay, 0), append(r.Disposal, gif.DisposalNone)
	}
	r.Delay[len(r.Delay)-1] += int(length / (10 * time.Millisecond))
}

// convert puts a picture in next, and returns where that differs from what is shown.
func (r *reel) convert(img *image.RGBA) (changed image.Rectangle) {
	width := img.Rect.Dx()
	for y := range img.Rect.Dy() {
		from, to := y*width, (y+1)*width
		if len(r.Image) > 0 && bytes.Equal(img.Pix[4*from:4*to], r.source[4*from:4*to]) {
			continue
		}
		left, right := width, 0
		for i := from; i < to; i++ {
			switch pix := img.Pix[4*i:]; {
			case [3]uint8(pix) == [3]uint8(r.first.Pix[4*i:]):
				r.next.Pix[i] = r.firstIndex[i]
			case isSmooth(img.Pix[4*from:4*to], i-from):
				r.next.Pix[i] = r.palette.grained(pix, i-from, y)
			default:
				r.next.Pix[i] = r.palette.index(pix)
			}
			if r.next.Pix[i] != r.shown.Pix[i] {
				left, right = min(left, i-from), i-from+1
			}
		}
		if left < right {
			changed = changed.Union(image.Rect(left, y, right, y+1))
		}
	}
	copy(r.source, img.Pix)
	return changed
}

// isSmooth reports whether the colours of a row change only slowly around one of its pixels.
func isSmooth(row []uint8, x int) bool {
	const reach, gentle = 2, 1200
	return x >= reach && 4*(x+reach) < len(row) && rgbAt(row[4*(x-reach):]).distance(rgbAt(row[4*(x+reach):])) < gentle
}

// patch returns the frame that turns what is shown into next. A pixel that stays as it
// is may be transparent or not, and is whichever keeps a run going.
func (r *reel) patch(area image.Rectangle) *image.Paletted {
	frame, last := image.NewPaletted(area, r.colours), r.transparent()
	out := frame.Pix[:0]
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for i := r.next.PixOffset(area.Min.X, y); i < r.next.PixOffset(area.Max.X, y); i++ {
			if index := r.next.Pix[i]; index != r.shown.Pix[i] || index == last {
				last = index
			} else {
				last = r.transparent()
			}
			out = append(out, last)
		}
	}
	copy(r.shown.Pix, r.next.Pix)
	return frame
}
