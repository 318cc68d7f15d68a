package gui

import (
	"bytes"
	"image"
	"image/color"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"pgregory.net/rapid"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/art"
	"github.com/puzzles/puzzles/render/input"
)

func TestRepaintingTheDamageGivesTheWholeFrame(t *testing.T) {
	whole := image.Rect(0, 0, 16, 16)
	square := func(r image.Rectangle) *image.RGBA {
		return &image.RGBA{Pix: bytes.Repeat([]byte{0xFF}, 4*r.Dx()*r.Dy()), Stride: 4 * r.Dx(), Rect: r}
	}
	ground := art.Stamp{Image: square(whole), Scale: 1, Tint: color.RGBA{A: 0xFF}, Clip: whole}
	var stamps []art.Stamp
	for i := range 6 {
		stamps = append(stamps, art.Stamp{
			Image: square(image.Rect(-2, -2, 2, 2)), At: render.Vec{X: float64(2 * i), Y: float64(3 + i)},
			Scale: 1 + float64(i%2)*0.3, Tint: color.RGBA{uint8(i * 20), 0, 0x40, 0x80}, Clip: whole,
		})
	}
	paint := func(img *image.RGBA, frame []art.Stamp, within image.Rectangle) {
		for _, s := range frame {
			s.Clip = within
			art.Bitmap{RGBA: img}.Draw(s)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		frames := rapid.SliceOfN(rapid.SampledFrom(stamps), 0, 6)
		before, after := append([]art.Stamp{ground}, frames.Draw(t, "before")...), append([]art.Stamp{ground}, frames.Draw(t, "after")...)
		got, want := image.NewRGBA(whole), image.NewRGBA(whole)
		paint(got, before, whole)
		paint(got, after, art.Damage(before, after))
		paint(want, after, whole)
		if !bytes.Equal(got.Pix, want.Pix) {
			t.Fatalf("%v is too little", art.Damage(before, after))
		}
	})
	if dirty := art.Damage(stamps, stamps); !dirty.Empty() {
		t.Errorf("the same frame again has damage %v", dirty)
	}
}

func TestGamepad(t *testing.T) {
	stick := func(x, y float64) padState { return padState{stick: render.Vec{X: x, Y: y}} }
	hold := func(b ebiten.StandardGamepadButton) (s padState) {
		s.buttons[b] = true
		return s
	}
	a, up := hold(ebiten.StandardGamepadButtonRightBottom), hold(ebiten.StandardGamepadButtonLeftTop)
	for name, test := range map[string]struct {
		states []padState // 100 ms apart
		want   []render.Input
	}{
		"drift":          {[]padState{stick(0.3, -0.4)}, nil},
		"wavering thumb": {[]padState{stick(0.7, 0), stick(0.5, 0.65), stick(0.7, 0)}, []render.Input{render.Right}},
		"two flicks":     {[]padState{stick(-1, 0), {}, stick(0.7, 0.9)}, []render.Input{render.Left, render.Down}},
		"held d-pad":     {slices.Repeat([]padState{up}, 6), []render.Input{render.Up, render.Up, render.Up}},
		"held A":         {slices.Repeat([]padState{a}, 6), []render.Input{render.Pick}},
		"B and Start": {
			[]padState{hold(ebiten.StandardGamepadButtonRightRight), hold(ebiten.StandardGamepadButtonCenterRight)},
			[]render.Input{render.Pause, render.Pause},
		},
	} {
		var g gamepads
		var got []render.Input
		for i, state := range test.states {
			got = append(got, g.translate(state, true, time.UnixMilli(int64(100*i)))...)
		}
		got = slices.DeleteFunc(got, func(in render.Input) bool { _, holds := in.(input.Hold); return holds })
		if !slices.Equal(got, test.want) {
			t.Errorf("%s: got %v, want %v", name, got, test.want)
		}
	}
}

func TestLeavingTheWindowIsNoticedOnce(t *testing.T) {
	var p awayDetector
	start := time.Unix(1e9, 0)
	for _, tick := range []struct {
		second, since int // since is 0 where the player has not left
		watched       bool
	}{{1, 0, false}, {2, 0, true}, {3, 3, false}, {4, 0, false}, {5, 0, true}, {600, 5, true}, {601, 0, true}} {
		since, left := p.read(tick.watched, start.Add(time.Duration(tick.second)*time.Second))
		if left != (tick.since > 0) || left && since.Sub(start) != time.Duration(tick.since)*time.Second {
			t.Errorf("at %+v: left is %v, since %v", tick, left, since.Sub(start))
		}
	}
}
