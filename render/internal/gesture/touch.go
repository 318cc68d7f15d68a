package gesture

import (
	"slices"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/input"
)

// A shape is what a gesture looks like when the pointer makes it. Gestures of different
// shapes cannot be confused, so the pointer makes each of them without a switch.
type shape uint8

const (
	// ownShape is that of a gesture which no other resembles, such as a right click.
	ownShape shape = iota
	// click is a press and a release in one place.
	click
	// stroke is a press that travels. Such a gesture gets the clicks too, if no other wants them.
	stroke
)

// A touch lasts from a press on the board until its move or its release.
type touch struct {
	active   bool
	placing  bool // whether it is for a piece of the hand
	press    input.Pointer
	leftCell bool      // whether it has been outside the cell of its press
	wandered bool      // whether it has gone too far for a long press
	seen     time.Time // of the first scene after the press, or zero
}

const (
	// A finger rolls a little as it rests. This is in device-independent pixels.
	restPixels = 12
	// clickCells is the most that a click travels within its cell, where a stroke could be meant.
	clickCells = 0.5
)

// Point handles a stage of a touch, and returns the move that it completes, if any.
func (r *Reader) Point(p input.Pointer) (m match.Move, done bool) {
	if placer := r.placer(); p.Phase == input.Hover {
		if placer != nil {
			placer.hover(p)
		}
		return m, false
	}
	if r.cursor.byKeys = false; p.Phase == input.Cancel {
		r.keypad.down = false
		r.Drop()
		return m, false
	}
	if m, done, taken := r.pointAtKeypad(p); taken {
		return m, done
	}
	t := &r.touch
	switch p.Phase {
	case input.RightClick:
		return r.markUnder(p)
	case input.Press:
		r.begin(p)
	}
	if !t.active {
		return m, false
	}
	_, pixels := p.Pixel.Sub(t.press.Pixel).Heading()
	t.leftCell = t.leftCell || p.Cell.Cell() != t.press.Cell.Cell()
	t.wandered = t.wandered || pixels > restPixels
	m, done = r.follow(p)
	t.active = !done && p.Phase != input.Release
	return m, done
}

func (r *Reader) begin(press input.Pointer) {
	if placer := r.placer(); placer != nil && placer.claims(press) {
		r.engage(placer)
		r.touch = touch{active: true, placing: true, wandered: true, press: press}
		return
	}
	if strokes := r.owner(stroke); strokes != nil {
		if r.engage(strokes); r.owner(click) != nil {
			strokes.drop() // or a click could finish what the keys began
		}
	}
	r.touch = touch{active: true, press: press}
}

// follow gives a stage of the touch to the recognizer of the shape that it has so far.
func (r *Reader) follow(p input.Pointer) (m match.Move, done bool) {
	if r.touch.placing {
		return r.engaged.point(r.touch.press, p)
	}
	press, clicks, strokes := r.touch.press, r.owner(click), r.owner(stroke)
	_, cells := p.Cell.Sub(press.Cell).Heading()
	released := p.Phase == input.Release
	clicked := released && !r.touch.leftCell && cells < clickCells
	if strokes != nil && (clicks == nil || !clicked) {
		m, done = strokes.point(press, p)
	}
	if clicks != nil && !done && released {
		r.Drop()
		m, done = clicks.point(press, p)
	}
	if clicked && r.info.Alphabet != "" && r.cursor.size.Contains(p.Cell.Cell()) {
		r.cursor.at = p.Cell.Cell()
	}
	return m, done
}

// owner returns the recognizer that gets the touches of a shape: the one in use if it can, or else the first. It may be nil.
func (r *Reader) owner(s shape) recognizer {
	if kinds[r.Gesture()].shape == s {
		return r.recognizer()
	}
	if i := slices.IndexFunc(r.gestures, func(g match.Gesture) bool { return kinds[g].shape == s }); i >= 0 {
		return r.recognizers[i]
	}
	return nil
}

// PointerNeedsSwitch reports whether two gestures look alike, so that the pointer makes only the one in use.
func (r *Reader) PointerNeedsSwitch() bool {
	count := map[shape]int{}
	for _, g := range r.gestures {
		count[kinds[g].shape]++
	}
	return count[click] > 1 || count[stroke] > 1
}

// travelled reports whether a touch has gone too far to be a click.
func travelled(press, p input.Pointer) bool {
	_, pixels := p.Pixel.Sub(press.Pixel).Heading()
	return pixels > restPixels
}
