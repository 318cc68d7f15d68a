package look

import (
	"cmp"
	"image"
	"image/color"
	"slices"
	"time"

	"github.com/puzzles/puzzles/match"
)

const usualFrameTime, leastFrameTime = time.Second / 4, time.Second / 30

// posed returns a look with its pictures turned and flipped, and its first frame as its
// picture. It keeps its frames only if there are several.
func (s *Set) posed(look match.Look) match.Look {
	pictures, each := []*image.NRGBA{look.Picture}, usualFrameTime
	if look.Frames != nil && len(look.Frames.Pictures) > 0 {
		pictures, each = slices.Clone(look.Frames.Pictures), max(cmp.Or(look.Frames.Each, each), leastFrameTime)
	}
	for i, picture := range pictures {
		pictures[i] = turned(picture, look.Flip, look.Turn&3)
	}
	look.Picture, look.Frames, look.Flip, look.Turn = pictures[0], nil, false, 0
	if len(pictures) > 1 {
		look.Frames, s.animated = &match.Frames{Pictures: pictures, Each: each}, true
	}
	return look
}

// Animated reports whether any look that the set has given has frames.
func (s *Set) Animated() bool { return s.animated }

// FrameAt returns the picture that is shown at some time, and for how much longer.
func FrameAt(frames *match.Frames, now time.Time) (*image.NRGBA, time.Duration) {
	clock, each := uint64(now.UnixNano()), uint64(frames.Each)
	return frames.Pictures[clock/each%uint64(len(frames.Pictures))], time.Duration(each - clock%each)
}

// turned returns a picture that is mirrored or not, and then given 0 to 3 quarter turns clockwise.
func turned(picture *image.NRGBA, flip bool, quarters int) *image.NRGBA {
	if picture == nil || !flip && quarters == 0 {
		return picture
	}
	from := picture.Rect
	size := from.Size()
	if quarters%2 == 1 {
		size.X, size.Y = size.Y, size.X
	}
	out := image.NewNRGBA(image.Rectangle{Max: size})
	for i := range from.Dx() * from.Dy() {
		x, y, w, h := i%from.Dx(), i/from.Dx(), from.Dx(), from.Dy()
		c := picture.NRGBAAt(from.Min.X+x, from.Min.Y+y)
		if flip {
			x = w - 1 - x
		}
		for range quarters {
			x, y, w, h = h-1-y, x, h, w
		}
		out.SetNRGBA(x, y, c)
	}
	return out
}

// meanOf returns the average colour of what can be seen of a picture, or zero if nothing can.
func meanOf(picture *image.NRGBA) color.RGBA {
	if picture == nil {
		return color.RGBA{}
	}
	var r, g, b, weight int64
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
		for x := picture.Rect.Min.X; x < picture.Rect.Max.X; x++ {
			c := picture.NRGBAAt(x, y)
			a := int64(c.A)
			r, g, b, weight = r+a*int64(c.R), g+a*int64(c.G), b+a*int64(c.B), weight+a
		}
	}
	if weight == 0 {
		return color.RGBA{}
	}
	return color.RGBA{uint8(r / weight), uint8(g / weight), uint8(b / weight), 0xFF}
}
