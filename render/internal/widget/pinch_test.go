package widget

import (
	"fmt"
	"image"
	"strings"
	"testing"
	"time"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/render/input"
)

func TestAPinchIsNeverAMove(t *testing.T) {
	// A step is a time in milliseconds, what a finger does, which one, and where.
	for _, c := range []struct {
		pinches      Pinches
		script, want string
	}{
		{Pinches{Zooms: true}, "0 down 1 10, 40 up 1 10", "down up"},
		{Pinches{Zooms: true}, "0 down 1 10, 40 move 1 50, 200 move 1 60, 210 up 1 60", "down move move up"},
		{Pinches{Zooms: true}, "0 down 1 40, 30 move 1 10, 90 down 2 60, 300 move 2 110, 310 up 2 110, 320 move 1 90, 330 up 1 90", "x2"},
		{Pinches{Zooms: true}, "0 down 1 10, 200 move 1 11, 210 down 2 60, 220 up 1 11, 230 up 2 60, 900 down 3 5, 910 up 3 5", "down move cancel down up"},
		{Pinches{}, "0 down 1 10, 10 down 2 60, 20 move 1 90, 30 up 1 90, 40 up 2 60", "down cancel"},
		{Pinches{TwoThumbs: true}, "0 down 1 10, 10 down 2 60, 20 up 2 60, 30 up 1 10", "down up"},
	} {
		var got []string
		names := []string{Move: "move", Press: "down", Release: "up", Cancel: "cancel"}
		for step := range strings.SplitSeq(c.script, ",") {
			e, ms, verb := Event{Finger: true}, 0, ""
			if _, err := fmt.Sscan(step, &ms, &verb, &e.ID, &e.At.X); err != nil {
				t.Fatal(err)
			}
			e.Kind, e.Time = map[string]EventKind{"down": Press, "up": Release}[verb], time.UnixMilli(int64(ms))
			passed, zooms := c.pinches.Read([]Event{e}, e.Time)
			for _, e := range passed {
				got = append(got, names[e.Kind])
			}
			for _, z := range zooms {
				got = append(got, fmt.Sprint("x", z.Factor))
			}
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s: got %q, want %q", c.script, got, c.want)
		}
	}
}

func TestACellOutOfViewIsNotPlayed(t *testing.T) {
	var p Pointer
	cellAt := func(at image.Point) grid.Vec { return grid.Vec{X: float64(at.X), Y: float64(at.Y)} }
	f := Frame{Boards: []Board{{image.Rect(0, 0, 100, 100), cellAt}}, Shown: image.Rect(20, 20, 60, 60)}
	touch := func(kind EventKind, x int) input.Pointer {
		p.Show(f, time.Unix(1, 0))
		inputs := p.Read(Event{Kind: kind, At: image.Pt(x, 30), Time: time.Unix(9, 0)})
		return inputs[len(inputs)-1].(input.Pointer)
	}
	if press, release := touch(Press, 10), touch(Release, 10); press.Cell.X >= 0 || release.Cell.X >= 0 {
		t.Errorf("a click beside the view is at %v and %v", press.Cell, release.Cell)
	}
	touch(Press, 30)
	if drag, end := touch(Move, 80), touch(Release, 80); drag.Cell.X != 59 || end.Phase != input.Cancel {
		t.Errorf("a drag out of the view goes to %v, and ends in phase %d", drag.Cell, end.Phase)
	}
}
