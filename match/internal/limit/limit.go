// Package limit has the bounds that the engine and the script host both check. They are
// not exported from match, so that a later release can widen them.
package limit

import "time"

// The limits of a hand.
const (
	Hand      = 9  // pieces
	PieceSide = 12 // cells
)

// The bounds of the time between two ticks.
const (
	MinTick = 10 * time.Millisecond
	MaxTick = time.Hour
)

// Pause is the longest pause in an animation.
const Pause = 10 * time.Second
