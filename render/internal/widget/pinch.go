package widget

import (
	"image"
	"math"
	"slices"
	"time"
)

const (
	// pinchDelay is how long the first finger of a pinch may be down before the second.
	pinchDelay = 150 * time.Millisecond
	// notchZoom is how much larger a notch of the wheel makes a board.
	notchZoom = 1.25
)

// A Zoom moves what is at one point to another, and makes it larger by a factor.
type Zoom struct {
	From, To image.Point
	Factor   float64
}

// Pinches takes pinches and the wheel out of a pointer's events, and passes on the mouse
// and one finger. The zero value is ready.
type Pinches struct {
	// Zooms is set while there is a board to zoom. A finger then waits a moment before it plays.
	Zooms bool
	// TwoThumbs is set while a second finger is no pinch, and is ignored.
	TwoThumbs bool

	fingers  []Event // the latest of each that is down, in the order of their presses
	waiting  []Event // of the first finger, until it is known to be alone
	pinching bool    // from the second finger's press until the last is lifted
	wheel    float64 // the part of a notch that has not zoomed yet
}

// Read takes events in order. It must be called again soon while [Pinches.Waiting].
func (p *Pinches) Read(events []Event, now time.Time) (passed []Event, zooms []Zoom) {
	for _, e := range events {
		i := slices.IndexFunc(p.fingers, func(f Event) bool { return f.ID == e.ID })
		switch {
		case e.Wheel != 0 && p.Zooms:
			p.wheel += e.Wheel
			if notches := math.Trunc(p.wheel); notches != 0 {
				p.wheel -= notches
				zooms = append(zooms, Zoom{e.At, e.At, math.Pow(notchZoom, notches)})
			}
		case !e.Finger:
			passed = append(passed, e)
		case e.Kind == Press && i < 0:
			passed = append(passed, p.press(e)...)
		case i < 0:
		case p.pinching:
			zooms = append(zooms, p.pinch(i, e)...)
		default:
			passed = append(passed, p.follow(e)...)
		}
	}
	if p.Waiting() && now.Sub(p.waiting[0].Time) >= pinchDelay {
		passed, p.waiting = append(passed, p.waiting...), nil
	}
	return passed, zooms
}

// Waiting reports whether a finger's events are held back.
func (p *Pinches) Waiting() bool { return len(p.waiting) > 0 }

// Pinching reports whether a pinch is under way.
func (p *Pinches) Pinching() bool { return p.pinching }

func (p *Pinches) press(e Event) (passed []Event) {
	switch {
	case len(p.fingers) == 0 && p.Zooms:
		p.waiting = []Event{e}
	case len(p.fingers) == 0:
		passed = []Event{e}
	case p.TwoThumbs && !p.Zooms:
		return nil
	case !p.pinching && !p.Waiting():
		passed = []Event{{Kind: Cancel, At: p.fingers[0].At, Time: e.Time, Finger: true}}
	}
	if p.fingers = append(p.fingers, e); len(p.fingers) > 1 {
		p.pinching, p.waiting = true, nil
	}
	return passed
}

// follow takes an event of a finger that is alone.
func (p *Pinches) follow(e Event) (passed []Event) {
	if p.fingers[0] = e; e.Kind != Move && e.Kind != Press {
		p.fingers = nil
	} else if p.Waiting() {
		p.waiting = append(p.waiting, e)
		return nil
	}
	passed, p.waiting = p.waiting, nil
	return append(passed, e)
}

// pinch takes an event of the i-th finger. The first two count, and one that is left over does nothing.
func (p *Pinches) pinch(i int, e Event) []Zoom {
	if e.Kind != Move {
		p.fingers = slices.Delete(p.fingers, i, i+1)
		p.pinching = len(p.fingers) > 0
		return nil
	}
	from := p.fingers[i].At
	if p.fingers[i] = e; i > 1 || len(p.fingers) < 2 || !p.Zooms {
		return nil
	}
	other := p.fingers[1-i].At
	span := func(at image.Point) float64 { return max(math.Hypot(float64(at.X-other.X), float64(at.Y-other.Y)), 1) }
	between := func(at image.Point) image.Point { return at.Add(other).Div(2) }
	return []Zoom{{between(from), between(e.At), span(e.At) / span(from)}}
}
