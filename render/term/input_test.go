package term

import (
	"image"
	"io"
	"slices"
	"testing"

	"github.com/gdamore/tcell/v2"

	"github.com/puzzles/puzzles/match/jewels"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/input"
)

func TestKeys(t *testing.T) {
	for _, c := range []struct {
		event *tcell.EventKey
		want  []render.Input
	}{
		{tcell.NewEventKey(tcell.KeyRune, 'c', 0), []render.Input{render.Key("c")}},
		{tcell.NewEventKey(tcell.KeyRune, ' ', 0), []render.Input{render.KeySpace}},
		{tcell.NewEventKey(tcell.KeyLeft, 0, 0), []render.Input{render.KeyLeft}},
		{tcell.NewEventKey(tcell.KeyCtrlC, 'c', tcell.ModCtrl), []render.Input{render.Quit}},
		{tcell.NewEventKey(tcell.KeyRune, 'c', tcell.ModCtrl), []render.Input{render.Quit}},
		{tcell.NewEventKey(tcell.KeyRune, 'с', tcell.ModCtrl), []render.Input{render.Quit}}, // Cyrillic
		{tcell.NewEventKey(tcell.KeyRune, 'ψ', tcell.ModCtrl), []render.Input{render.Quit}},
		{tcell.NewEventKey(tcell.KeyCtrlN, 'n', tcell.ModCtrl), nil},
		{tcell.NewEventKey(tcell.KeyRune, 'a', tcell.ModAlt), []render.Input{render.KeyEscape, render.Key("a")}},
	} {
		if got := keyInputs(c.event); !slices.Equal(got, c.want) {
			t.Errorf("%s gives %v, want %v", c.event.Name(), got, c.want)
		}
	}
}

func TestMouseEdges(t *testing.T) {
	d := best.open(t, 80, 24)
	d.show(settled(newSession(t, jewels.Rules{}, nil)))
	quit := find(t, d, "Quit")
	report := pointAt(d)
	for i, step := range []struct {
		at      image.Point
		buttons tcell.ButtonMask
		want    any
	}{
		{image.Pt(20, 10), tcell.ButtonNone, nil},
		{image.Pt(20, 10), tcell.Button2, input.RightClick},
		{image.Pt(21, 10), tcell.Button2, nil},
		{image.Pt(20, 10), tcell.Button3, nil},
		{image.Pt(20, 10), tcell.Button1, render.Press},
		{image.Pt(20, 10), tcell.Button1, nil},
		{image.Pt(20, 10), tcell.WheelUp, nil},
		{quit, tcell.Button1, render.Drag},
		{quit, tcell.ButtonNone, render.Release},
		{quit, tcell.Button1, nil},
		{image.Pt(20, 10), tcell.ButtonNone, nil},
		{quit, tcell.Button1, nil},
		{quit, tcell.ButtonNone, render.Quit},
	} {
		var got any = report(step.at, step.buttons)
		if p, ok := got.(render.Pointer); ok {
			got = p.Phase
		}
		if got != step.want {
			t.Errorf("step %d gives %v, want %v", i, got, step.want)
		}
	}
}

func TestEachCharacterOfATilePointsAtIt(t *testing.T) {
	eachKind(t, func(t *testing.T, k terminalKind) {
		for _, size := range []image.Point{{40, 14}, {80, 24}, {200, 55}} {
			d, scene := k.open(t, size.X, size.Y), settled(newSession(t, jewels.Rules{}, nil))
			d.show(scene)
			g := d.boards[0]
			for _, s := range scene.Boards[0].Sprites {
				r := g.tile(s.At, 1)
				for _, pixel := range []image.Point{r.Min, r.Max.Sub(image.Pt(1, 1))} {
					if got := g.under(pixel.Div(2)).Cell(); got != s.At.Cell() {
						t.Fatalf("at %v, a corner of %v points at %v", size, s.At.Cell(), got)
					}
				}
			}
		}
	})
}

func TestPlayEndsWhenTheTerminalIsGone(t *testing.T) {
	screen, c := best.open(t, 80, 24).screen, control(newSession(t, jewels.Rules{}, nil))
	if err := screen.PostEvent(tcell.NewEventError(io.EOF)); err != nil {
		t.Fatal(err)
	}
	if err := new(renderer).play(screen, c); err != nil || screen.PollEvent() != nil {
		t.Errorf("play returned %v, or left the screen open", err)
	}
}
