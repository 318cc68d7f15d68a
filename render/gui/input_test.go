package gui

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/input"
)

func TestEachCharacterIsTypedOnce(t *testing.T) {
	type tick struct {
		heard, chars string
		composing    bool
	}
	for want, ticks := range map[string][]tick{
		"josé": {{"jos", "jo", false}, {"é", "s", false}, {"", "é", false}},
		"ффы":  {{"ф", "", false}, {"фы", "ффы", false}},
		"aü":   {{"a", "aü", false}}, // a hook that leaves ü to Ebiten
		"t日x":  {{"t", "", false}, {"ni", "t", true}, {"x", "日x", true}},
	} {
		var f echoFilter
		var got string
		for _, tick := range ticks {
			var heard []render.Input
			for _, r := range tick.heard {
				heard = append(heard, typed(r))
			}
			for _, in := range f.merge(heard, []rune(tick.chars), tick.composing, time.Unix(1, 0)) {
				got += string(in.(render.Key))
			}
		}
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAnAxisCountsOnceItHasRestedInTheMiddle(t *testing.T) {
	rest := func(value float64, tenths int) []float64 { return slices.Repeat([]float64{value}, tenths) }
	for name, test := range map[string]struct {
		values []float64 // 100 ms apart
		want   float64
	}{
		"stick":                   {append(rest(0.1, 3), -1), -1},
		"stick held at the start": {slices.Concat(rest(1, 5), rest(0, 21), rest(1, 1)), 1},
		"throttle":                {rest(-1, 100), 0},
		"slow to report":          {append(rest(0, 2), rest(-1, 100)...), 0},
		"pedal":                   {slices.Concat(rest(-1, 5), rest(0, 5), rest(1, 5), rest(0, 5), rest(-1, 5)), 0},
	} {
		var a axis
		var sum float64
		for i, value := range test.values {
			sum += a.read(value, time.UnixMilli(int64(100*i)))
		}
		if sum != test.want {
			t.Errorf("%s: its values add up to %v, want %v", name, sum, test.want)
		}
	}
}

func TestGamepadNeedsTheFocus(t *testing.T) {
	held := padState{stick: render.Vec{X: 1}}
	held.buttons[ebiten.StandardGamepadButtonRightBottom] = true
	var g gamepads
	for i := range int64(20) { // the focus returns half way
		if got := g.translate(held, i >= 10, time.UnixMilli(100*i)); got != nil {
			t.Fatalf("tick %d gives %v", i, got)
		}
	}
	g.translate(padState{}, true, time.Unix(3, 0))
	if got := g.translate(held, true, time.Unix(4, 0)); !slices.Equal(got, []render.Input{render.Pick, input.Hold{Of: render.Right, Down: true}, render.Right}) {
		t.Errorf("a new press gives %v", got)
	}
	if got := g.translate(padState{}, true, time.Unix(5, 0)); !slices.Equal(got, []render.Input{input.Hold{Of: render.Right}}) {
		t.Errorf("its release gives %v", got)
	}
}

func TestOnlyTheShoulderButtonsRepeat(t *testing.T) {
	var held padState
	held.buttons[ebiten.StandardGamepadButtonRightBottom], held.buttons[ebiten.StandardGamepadButtonFrontTopLeft] = true, true
	var g gamepads
	var got []render.Input
	for ms := int64(0); ms <= 500; ms += 10 {
		got = append(got, g.translate(held, true, time.UnixMilli(ms))...)
	}
	got = append(got, g.translate(padState{}, true, time.Unix(1, 0))...)
	if !slices.Equal(got, []render.Input{render.Pick, render.Undo, render.Undo, render.Undo}) {
		t.Errorf("got %v", got)
	}
}

func TestRunnerLeavesASlowJobRunningAndPassesOnItsPanic(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var r runner
		r.run(func() {
			time.Sleep(time.Hour)
			panic("broken rules")
		})
		if r.idle() {
			t.Error("the runner is idle during a job")
		}
		defer func() {
			if bug := fmt.Sprint(recover()); !strings.HasPrefix(bug, "broken rules") || !r.idle() {
				t.Errorf("the panic is %s", bug)
			}
		}()
		r.wait()
	})
}
