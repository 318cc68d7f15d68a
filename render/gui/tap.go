package gui

import "github.com/puzzles/puzzles/render"

// A tap hears from the window system what Ebiten does not pass on.
type tap interface {
	// read returns each press of a named or an ASCII key since the last call, in
	// order: of an arrow, Ebiten says only that it went down during a tick. It also
	// reports whether part of the window was uncovered, and has lost its picture.
	read() (keys []render.Input, uncovered bool)
}
