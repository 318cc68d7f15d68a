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

func TestPointer(t *testing.T) {
	layout := art.Layout{
		Boards:  []art.BoardArea{{Cells: image.Rect(0, 0, 100, 100), Cell: 50}, {Cells: image.Rect(200, 0, 300, 100), Cell: 50}},
		Buttons: []art.ButtonArea{{Area: image.Rect(0, 200, 50, 250), Action: render.Quit}, {Area: image.Rect(50, 200, 99, 250)}},
	}
	left, right, quit, disabled := image.Pt(10, 60), image.Pt(260, 10), image.Pt(5, 205), image.Pt(55, 205)
	press := func(p image.Point) contact { return contact{at: p, pressed: true, held: true} }
	click := func(p image.Point) contact { return contact{at: p, pressed: true} }
	on := func(board int, phase render.PointerPhase, p image.Point) render.Input {
		pixel := render.Vec{X: float64(p.X) / 2, Y: float64(p.Y) / 2}
		return render.Pointer{Phase: phase, Board: board, Cell: layout.Boards[board].CellAt(p), Pixel: pixel}
	}
	for name, test := range map[string]struct {
		ticks []contact
		want  []render.Input
	}{
		"hover":       {[]contact{{at: left}, {at: quit}}, nil},
		"quick click": {[]contact{click(right)}, []render.Input{on(1, render.Press, right), on(1, render.Release, right)}},
		"a drag keeps to its board": {
			[]contact{press(left), {at: left, held: true}, {at: right, held: true}, {at: right}},
			[]render.Input{on(0, render.Press, left), on(0, render.Drag, right), on(0, render.Release, right)},
		},
		"up and down in a tick": {
			[]contact{press(left), press(right)},
			[]render.Input{on(0, render.Press, left), on(0, render.Release, left), on(1, render.Press, right)},
		},
		"button":           {[]contact{press(quit), {at: quit}, click(quit)}, []render.Input{render.Quit, render.Quit}},
		"slid off button":  {[]contact{press(quit), {at: left}}, nil},
		"disabled button":  {[]contact{click(disabled)}, nil},
		"slid onto button": {[]contact{press(left), {at: quit}}, []render.Input{on(0, render.Press, left), on(0, render.Drag, quit), on(0, render.Release, quit)}},
	} {
		var p pointer
		var got []render.Input
		for _, c := range test.ticks {
			got = append(got, p.translate(c, layout, 2)...)
		}
		if !slices.Equal(got, test.want) {
			t.Errorf("%s: got %v, want %v", name, got, test.want)
		}
	}
}

func TestMenuScrollsByWheelAndByDrag(t *testing.T) {
	list := image.Rect(0, 0, 100, 200)
	layout := art.Layout{
		Boards:  []art.BoardArea{{Cells: image.Rect(200, 0, 300, 100), Cell: 50}},
		Buttons: []art.ButtonArea{{Area: list, Action: "item"}}, Menu: art.MenuArea{Area: list, Pitch: 40},
	}
	at := func(y int) image.Point { return image.Pt(50, y) }
	for name, test := range map[string]struct {
		ticks []contact
		want  []render.Input
	}{
		"wheel":     {[]contact{{wheel: -2}, {wheel: 0.5}, {wheel: 0.5}}, []render.Input{render.Down, render.Down, render.Up}},
		"shaky tap": {[]contact{{at: at(90), pressed: true, held: true}, {at: at(99)}}, []render.Input{render.Action("item")}},
		"drag":      {[]contact{{at: at(150), pressed: true, held: true}, {at: at(100), held: true}, {at: at(65)}}, []render.Input{render.Down, render.Down}},
	} {
		var p pointer
		var got []render.Input
		for _, c := range test.ticks {
			got = append(got, p.translate(c, layout, 1)...)
		}
		if !slices.Equal(got, test.want) {
			t.Errorf("%s: got %v, want %v", name, got, test.want)
		}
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
		if !slices.Equal(got, test.want) {
			t.Errorf("%s: got %v, want %v", name, got, test.want)
		}
	}
}

func TestLeavingTheWindowIsNoticedOnce(t *testing.T) {
	var p presence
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
