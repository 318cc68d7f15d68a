// Package sound plays tones on the default sound device.
package sound

import "github.com/puzzles/puzzles/render"

// A Speaker is a [render.Speaker].
type Speaker struct{}

// New returns a speaker.
func New() *Speaker { return &Speaker{} }

// Play implements [render.Speaker].
func (s *Speaker) Play(...render.Tone) {}

// Close stops all sound.
func (s *Speaker) Close() {}
