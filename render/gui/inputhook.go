package gui

import (
	"image"
	"time"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/widget"
)

// An inputHook hears from the window system what Ebiten does not pass on.
type inputHook interface {
	// read returns the keys pressed since the last call, in order: of an arrow, Ebiten says
	// only that it went down during a tick. It may leave characters beyond ASCII to Ebiten.
	// It also reports whether part of the window was uncovered, and has lost its picture.
	read() (keys []render.Input, uncovered bool)
}

// A pointerHook hears the mouse and fingers too. Ebiten tells no times, and misses a second click
// within a tick, a touch that begins and ends within one, and a release outside a page's frame.
type pointerHook interface {
	// pointerEvents returns all that the pointer did since the last call, in order and in the device's pixels.
	pointerEvents(scale float64) []widget.Event
}

// A touchHook knows when it is on a phone or a tablet.
type touchHook interface {
	// touchOnly reports whether the player seems to have only fingers to play with.
	touchOnly() bool
}

// A frameHook knows when a tick was due. On a busy machine the tick runs much later, while the
// player already sees the frame before it, and presses its buttons.
type frameHook interface{ frameDue() time.Time }

// A typingHook edits the text of a dialog's field itself.
type typingHook interface {
	// placeField follows each frame. The area is the field's, in the device's pixels.
	placeField(scene render.Scene, area image.Rectangle, scale float64)
}
