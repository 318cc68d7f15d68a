package widget

import (
	"image"
	"time"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/render/input"
)

const (
	// ClickDelay is how long a screen or dialog is in view before a press can be meant for its buttons.
	ClickDelay = 300 * time.Millisecond
	// DoubleClickTime is the longest pause between the halves of a double click.
	DoubleClickTime = 500 * time.Millisecond

	// These are in device-independent pixels.
	clickRadius       = 12 // a press that travels further is a drag
	doubleClickRadius = 32
)

// An Event is one thing that the mouse or a finger did.
type Event struct {
	Kind   EventKind
	At     image.Point
	Time   time.Time // when it happened, which may be long before it is read
	Wheel  float64   // notches turned, away from the player
	Finger bool      // whether it is a finger, which does not hover
	ID     int       // tells apart the fingers that are down at once
}

// An EventKind says what an [Event] did to the mouse's main button, or to the finger.
type EventKind uint8

// The kinds of event.
const (
	Move EventKind = iota // it stays up, or down
	Press
	Release
	Cancel     // the system took the touch away, so it clicks nothing
	RightClick // the mouse's other button went down
)

// A Pointer turns the events of a mouse or a finger into clicks on buttons, touches of
// boards and steps through a menu. It drops a press that was meant for an earlier screen
// or dialog. The zero value is ready.
type Pointer struct {
	frame    Frame
	since    time.Time // when the first frame with its ScreenID was drawn
	outdated bool      // whether there has been input since the frame
	queue    []Event
	columns  int // of a menu, until the controller is told

	at     image.Point
	hovers bool
	wheel  float64 // the part of a notch that has not scrolled yet

	down  bool
	press press // the one under way
	// The latest release, and the latest of a press that began before that first frame.
	lastRelease, earlierRelease Event
}

// A press lasts from the button going down until it comes up.
type press struct {
	Event
	target target
	button Button
	board  int
	anchor int // the height from which a drag along a menu is measured

	repeater Repeater
	shown    bool // whether a frame has been drawn since it began
	repeated bool // whether the button has acted already
}

// A target is what a press acts on.
type target uint8

const (
	onNothing target = iota
	onButton
	onBoard
	onMenu // an item, until the press turns into a drag
)

// Show tells the pointer of a frame, and of when the player could first see it.
func (p *Pointer) Show(f Frame, drawn time.Time) {
	if f.ScreenID != p.frame.ScreenID || f.Menu.Columns != p.frame.Menu.Columns {
		p.columns = f.Menu.Columns
	}
	if f.ScreenID != p.frame.ScreenID || p.since.IsZero() {
		p.since, p.earlierRelease = drawn, p.lastRelease
		p.press.target, p.press.button = onNothing, Button{}
	}
	if p.down && p.press.target == onButton && !p.press.shown { // a press that is read late has not been held for that long
		p.press.shown = true
		p.press.repeater.Start(drawn)
	}
	p.frame, p.outdated = f, false
}

// Outdate says that the controller has had input since the last frame, from any device.
func (p *Pointer) Outdate() { p.outdated = true }

// Waiting reports whether a press waits for the next frame. Call Read again after that.
func (p *Pointer) Waiting() bool { return len(p.queue) > 0 }

// Read takes events in order, and returns the input that they stand for. Any input may
// open or close a dialog, so a press that follows some waits for the next frame to tell.
func (p *Pointer) Read(events ...Event) (inputs []input.Input) {
	for p.queue = append(p.queue, events...); len(p.queue) > 0; p.queue = p.queue[1:] {
		e := p.queue[0]
		// Quit does not wait, since rules that hang give no next frame.
		if e.Kind == Press && p.outdated && ButtonAt(p.frame.Buttons, e.At).Action != input.Quit {
			break
		}
		inputs = append(inputs, p.handle(e)...)
		p.outdated = p.outdated || len(inputs) > 0
	}
	return inputs
}

func (p *Pointer) handle(e Event) (inputs []input.Input) {
	if e.Kind == Press && p.down { // its release was lost
		inputs = p.end(Event{Kind: Cancel, At: p.at, Time: e.Time})
	}
	moved := e.At != p.at
	p.at, p.hovers = e.At, !e.Finger
	switch {
	case e.Kind == Press:
		inputs = append(inputs, p.begin(e)...)
	case e.Kind == RightClick && !p.down:
		inputs = p.rightClick()
	case p.down && moved:
		inputs = p.drag()
	case moved && p.hovers && p.frame.WantsHover && !p.frame.Dialog:
		p.press = press{target: onBoard, board: p.frame.boardAt(p.at)}
		inputs = p.touch(input.Hover)
	}
	if p.down && (e.Kind == Release || e.Kind == Cancel) {
		inputs = append(inputs, p.end(e)...)
	}
	return append(inputs, p.turnWheel(e.Wheel)...)
}

func (p *Pointer) begin(e Event) []input.Input {
	p.down, p.press = true, press{Event: e}
	button, inView := ButtonAt(p.frame.Buttons, e.At), e.Time.Sub(p.since)
	noticed := inView >= ClickDelay
	switch {
	case inView < 0, p.repeatsEarlierClick(e):
	case button.Area.Empty() && !e.At.In(p.frame.Menu.Area):
		if noticed || !p.frame.Dialog { // whoever closed a dialog is ready for the board
			p.press.target, p.press.board = onBoard, p.frame.boardAt(e.At)
		}
	case !noticed:
	case p.frame.Dialog && button.Action == "":
		return p.pressBesideBoards()
	case e.At.In(p.frame.Menu.Area) && !p.frame.Dialog:
		p.press.target, p.press.button, p.press.anchor = onMenu, button, e.At.Y
	default:
		p.press.target, p.press.button = onButton, button
	}
	return p.touch(input.Press)
}

// pressBesideBoards returns a touch that can be no move. A dialog that any press closes needs to hear of one on its own card.
func (p *Pointer) pressBesideBoards() []input.Input {
	at := input.Pointer{Phase: input.Press, Cell: grid.Vec{X: -1, Y: -1}, Pixel: p.frame.pixel(p.at), Finger: p.press.Finger}
	cancel := at
	cancel.Phase = input.Cancel
	return []input.Input{at, cancel}
}

// rightClick is for a board alone, and does nothing to a button or a dialog.
func (p *Pointer) rightClick() []input.Input {
	if p.frame.Dialog || !ButtonAt(p.frame.Buttons, p.at).Area.Empty() || !p.frame.Menu.Area.Empty() {
		return nil
	}
	p.press = press{target: onBoard, board: NearestBoard(p.frame.Boards, p.at)}
	return p.touch(input.RightClick)
}

// repeatsEarlierClick reports whether a press is the second half of a double click that began on another screen or dialog.
func (p *Pointer) repeatsEarlierClick(e Event) bool {
	first := p.earlierRelease
	return e.Time.Sub(first.Time) <= DoubleClickTime && p.frame.near(e.At, first.At, doubleClickRadius)
}

func (p *Pointer) drag() []input.Input {
	if !p.frame.near(p.at, p.press.At, clickRadius) {
		p.press.button = Button{}
	}
	if p.press.target == onMenu {
		return p.dragMenu()
	}
	return p.touch(input.Drag)
}

func (p *Pointer) end(e Event) []input.Input {
	clicked := e.Kind == Release && !p.Pressed().Empty() && !p.press.repeated
	if p.down, p.lastRelease = false, e; p.press.Time.Before(p.since) {
		p.earlierRelease = e
	}
	if clicked {
		return []input.Input{p.press.button.Action}
	}
	if e.Kind == Cancel || p.frame.hides(p.at) && !p.frame.hides(p.press.At) {
		return p.touch(input.Cancel)
	}
	return p.touch(input.Release)
}

// touch returns a phase of the press under way, if that is on a board.
func (p *Pointer) touch(phase input.PointerPhase) []input.Input {
	i := p.press.board
	if p.press.target != onBoard || i >= len(p.frame.Boards) {
		return nil
	}
	at := input.Pointer{Phase: phase, Board: i, Cell: p.frame.Boards[i].CellAt(p.at), Pixel: p.frame.pixel(p.at), Finger: p.press.Finger}
	if pressed := phase != input.Hover && phase != input.RightClick; pressed && p.frame.hides(p.press.At) || !pressed && p.frame.hides(p.at) {
		at.Cell = grid.Vec{X: -1, Y: -1} // no cell that is out of view is played
	} else if p.frame.hides(p.at) {
		edge := p.frame.Shown
		at.Cell = p.frame.Boards[i].CellAt(image.Pt(min(max(p.at.X, edge.Min.X), edge.Max.X-1), min(max(p.at.Y, edge.Min.Y), edge.Max.Y-1)))
	} else if r, ok := p.frame.regionAt(p.at); ok && r.Board == i {
		at.Region, at.InRegion = r.Index+1, r.cellAt(p.at)
	}
	return []input.Input{at}
}

// Pressed returns the area of the button that letting go would click, or an empty one.
func (p *Pointer) Pressed() image.Rectangle {
	if under := ButtonAt(p.frame.Buttons, p.at); p.down && under.Action != "" && under.Action == p.press.button.Action {
		return under.Area
	}
	return image.Rectangle{}
}

// Hovered returns the area of the button that is pressed or under the mouse, or an empty one.
func (p *Pointer) Hovered() image.Rectangle {
	if under := ButtonAt(p.frame.Buttons, p.at); !p.down && p.hovers && under.Action != "" {
		return under.Area
	}
	return p.Pressed()
}
