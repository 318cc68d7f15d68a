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

var places = map[string]image.Point{
	"left": {10, 10}, "middle": {50, 60}, "right": {260, 10}, "undo": {5, 205}, "undo+9": {14, 205}, "undo+30": {35, 205},
	"disabled": {55, 205}, "quit": {105, 205}, "item": {450, 150}, "item-9": {450, 141}, "item-85": {450, 65},
}

// testFrame has two boards, a menu and some buttons. An odd screenID has a dialog, with a button over the first board's middle.
func testFrame(screenID int) Frame {
	cellAt := func(image.Point) grid.Vec { return grid.Vec{} }
	list := image.Rect(400, 0, 500, 200)
	f := Frame{
		ScreenID: screenID, Dialog: screenID%2 == 1, Unit: grid.Vec{X: 1, Y: 1}, Menu: Menu{Area: list, Pitch: 40}, Repeating: []input.Action{input.Undo},
		Boards:  []Board{{image.Rect(0, 0, 100, 100), cellAt}, {image.Rect(200, 0, 300, 100), cellAt}},
		Buttons: []Button{{image.Rect(0, 200, 50, 250), input.Undo}, {image.Rect(50, 200, 100, 250), ""}, {image.Rect(100, 200, 150, 250), input.Quit}, {list, "item"}},
	}
	if f.Dialog {
		f.Buttons = append(f.Buttons, Button{image.Rect(30, 50, 70, 70), "yes"})
	}
	return f
}

// run follows steps such as "300 click undo", each with its time in milliseconds, and returns
// what comes of them. Layer 0 has long been in view. A frame follows each step, unless it ends in "busy".
func run(t *testing.T, script string) string {
	var p Pointer
	var got []string
	screenID, start := 0, time.Unix(1000, 0)
	p.Show(testFrame(screenID), start.Add(-time.Minute))
	for step := range strings.SplitSeq(script, ",") {
		var ms int
		var verb, arg string
		if _, err := fmt.Sscan(step, &ms, &verb, &arg); err != nil {
			t.Fatal(step, err)
		}
		now := start.Add(time.Duration(ms) * time.Millisecond)
		var events []Event
		for _, kind := range map[string][]EventKind{"down": {Press}, "up": {Release}, "move": {Move}, "cancel": {Cancel}, "click": {Press, Release}}[verb] {
			events = append(events, Event{Kind: kind, At: places[arg], Time: now})
		}
		switch verb {
		case "show":
			screenID = int(arg[0] - '0')
			p.Show(testFrame(screenID), now)
		case "wheel":
			events = []Event{{Wheel: map[string]float64{"down": -2, "half": 0.5}[arg]}}
		case "look":
			got = append(got, fmt.Sprint("pressed=", !p.Pressed().Empty()))
		}
		inputs := p.Read(events...)
		if verb == "wait" {
			inputs = p.Repeat(now)
		}
		for _, in := range inputs {
			if touch, ok := in.(input.Pointer); ok {
				in = input.Action(fmt.Sprint([]string{"press", "drag", "release", input.Cancel: "cancel"}[touch.Phase], touch.Board))
			}
			got = append(got, fmt.Sprint(in))
		}
		if !strings.HasSuffix(step, "busy") {
			p.Show(testFrame(screenID), now)
		}
	}
	return strings.Join(got, " ")
}

func TestPointer(t *testing.T) {
	for name, test := range map[string]struct{ script, want string }{
		"hover":                     {"0 move left, 1 move undo", ""},
		"a drag keeps to its board": {"0 down left, 1 move left, 2 move right, 3 up right", "press0 drag0 release0"},
		"a lost release":            {"0 down left, 1 down right", "press0 cancel0 press1"},
		"shaky click":               {"0 down undo, 1 look _, 2 up undo+9", "pressed=true undo"},
		"a drag is no click":        {"0 down undo, 1 move undo+30, 2 look _, 3 up undo", "pressed=false"},
		"slid onto a button":        {"0 down left, 1 up undo", "press0 drag0 release0"},
		"disabled":                  {"0 click disabled", ""},
		"cancelled":                 {"0 down undo, 1 cancel undo", ""},
		"two quick taps":            {"0 click right, 50 click right, 99 click undo, 150 click undo", "press1 release1 press1 release1 undo undo"},

		"too soon":                   {"0 show 1, 299 down middle, 400 look _, 900 up middle", "pressed=false"},
		"soon enough":                {"0 show 1, 300 click middle", "yes"},
		"queued before the frame":    {"0 show 2, -1 click right", ""},
		"held across a dialog":       {"0 down undo, 10 show 1, 20 show 2, 900 up undo", ""},
		"swipe into a dialog":        {"0 down left, 10 show 1, 900 up middle", "press0"},
		"beside a new dialog":        {"0 show 1, 100 click left, 700 click left", "press0 release0"},
		"on a card, but no button":   {"0 show 1, 100 click disabled, 700 click disabled", "press0 cancel0"},
		"board after a dialog":       {"0 show 1, 900 click middle, 910 show 2, 950 click right", "yes press1 release1"},
		"double onto a dialog":       {"0 click middle, 10 show 1, 500 click middle, 1100 click middle", "press0 release0 yes"},
		"double onto a board":        {"0 show 1, 900 click middle, 910 show 2, 1100 click middle, 1400 click middle", "yes"},
		"double, closed by the down": {"0 show 1, 900 down left, 910 show 2, 950 up left, 1300 click left", "press0"},
		"double within a frame":      {"0 click undo busy, 5 click undo busy, 16 show 0", "undo undo"},
		"the same, onto a board":     {"0 show 1, 900 click middle busy, 905 click middle busy, 916 show 2", "yes"},
		"quit needs no frame":        {"0 click undo busy, 900 click quit busy", "undo quit"},

		"held":                      {"0 down undo, 399 wait _, 400 wait _, 489 wait _, 495 wait _, 580 wait _, 600 up undo, 900 wait _", "undo undo undo"},
		"a click that is read late": {"0 down undo busy, 900 wait _, 901 wait _, 50 up undo", "undo"},
		"held briefly":              {"0 down undo, 300 wait _, 350 up undo, 900 wait _", "undo"},
		"held on a slow machine":    {"0 down undo, 5000 wait _, 5001 wait _", "undo"},
		"held, and slid off":        {"0 down undo, 10 move undo+30, 900 wait _", ""},
		"held into a dialog":        {"0 down undo, 400 wait _, 410 show 1, 900 wait _", "undo"},
		"held, with no repeat":      {"0 down quit, 900 wait _, 950 up quit", "quit"},

		"wheel":            {"0 wheel down, 1 wheel half, 2 wheel half", "down down up"},
		"wheel in dialog":  {"0 show 1, 900 wheel down", ""},
		"shaky tap a menu": {"0 down item, 1 up item-9", "item"},
		"drag a menu":      {"0 down item, 1 up item-85", "down down"},
	} {
		if got := run(t, test.script); got != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}

func TestColumnsAreToldWhenAMenuOpensAndWhenTheyChange(t *testing.T) {
	var p Pointer
	var got []input.Input
	for _, f := range [][2]int{{1, 0}, {2, 4}, {2, 4}, {2, 3}, {3, 0}, {4, 3}} {
		p.Show(Frame{ScreenID: f[0], Menu: Menu{Columns: f[1]}}, time.Unix(1, 0))
		got = append(got, p.Columns()...)
	}
	if fmt.Sprint(got) != "[4 3 3]" {
		t.Errorf("got %v", got)
	}
}
