package widget

import (
	"slices"
	"time"

	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/scene"
)

const (
	repeatDelay    = 400 * time.Millisecond
	repeatInterval = 90 * time.Millisecond
)

// A Repeater paces something that is held down. The zero value is at rest.
type Repeater struct{ next time.Time }

// Start says that it went down.
func (r *Repeater) Start(now time.Time) { r.next = now.Add(repeatDelay) }

// Due reports whether it is time to repeat. Once let go, it never is until the next Start.
func (r *Repeater) Due(held bool, now time.Time) bool {
	if !held {
		r.next = time.Time{}
	}
	if r.next.IsZero() || now.Before(r.next) {
		return false
	}
	// The beat is steady, but what a slow frame has missed is not made up for.
	if r.next = r.next.Add(repeatInterval); !r.next.After(now) {
		r.next = now.Add(repeatInterval)
	}
	return true
}

// Repeating returns the actions of the buttons that repeat, for a [Frame].
func Repeating(buttons []scene.Button) (actions []input.Action) {
	for _, b := range buttons {
		if b.Repeats {
			actions = append(actions, b.Action)
		}
	}
	return actions
}

// NextRepeat returns when to call [Pointer.Repeat], if a button that repeats is held.
func (p *Pointer) NextRepeat() (at time.Time, held bool) {
	return p.press.repeater.next, !p.press.repeater.next.IsZero() && !p.Pressed().Empty() &&
		slices.Contains(p.frame.Repeating, p.press.button.Action)
}

// Repeat returns the action of a held button, if it is due. Call it after reading all
// events, since one of them may be the release.
func (p *Pointer) Repeat(now time.Time) []input.Input {
	if _, held := p.NextRepeat(); p.outdated || !p.press.repeater.Due(held, now) {
		return nil
	}
	p.press.repeated, p.outdated = true, true
	return []input.Input{p.press.button.Action}
}
