package service

import "github.com/puzzles/puzzles/match"

// A MusicPlayer is a [Speaker] that plays music too.
type MusicPlayer interface {
	// PlayMusic repeats music until the next call, and returns at once. The music that is
	// playing already goes on from where it is. A gain of 0 pauses it, and the zero Sound ends it.
	PlayMusic(music match.Sound, gain float64)
}
