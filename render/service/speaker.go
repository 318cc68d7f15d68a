package service

import (
	"time"

	"github.com/puzzles/puzzles/match"
)

// A Speaker plays tones. Play returns at once, and tones that overlap are mixed.
type Speaker interface {
	Play(tones ...Tone)
}

// A Tone is one note, or one of a game's own sounds.
type Tone struct {
	Voice  Voice
	Hz     float64
	Delay  time.Duration // before it starts
	Length time.Duration
	Gain   float64 // from 0 to 1
	// Sound, unless it is zero, is played in place of Voice, Hz and Length. Package audio gives its samples.
	Sound match.Sound
}

// A Voice is the character of a [Tone].
type Voice uint8

// The voices.
const (
	Beep   Voice = iota // steady and clear
	Pluck               // struck, and dying away like a marimba
	Thud                // soft and dull, sagging in pitch
	Sweep               // rising two octaves
	Rumble              // the noise of a blast, mostly below Hz
)
