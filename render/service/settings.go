package service

import (
	"time"

	"github.com/puzzles/puzzles/render/input"
)

// Settings are a player's preferences.
type Settings struct {
	Keys   input.Keys
	Theme  string  // one of render.ThemeNames
	Volume float64 // from 0 to 1
	Muted  bool
	// MusicVolume is the part of Volume that music has, from 0 to 1.
	MusicVolume float64
	// Pace is the speed of animation, where 1 is normal and 0 is none at all.
	Pace float64
	// IdleHint is how long a board may rest before a hint comes unasked, or 0 for ever.
	IdleHint time.Duration
	Forecast bool // whether it is shown, in games that have one
}
