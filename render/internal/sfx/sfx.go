// Package sfx holds the engine's own sounds, as tones for a speaker.
package sfx

import (
	"math"
	"math/bits"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/service"
)

// note returns the pitch some semitones above middle C.
func note(semitones int) float64 { return 261.63 * math.Exp2(float64(semitones)/12) }

// Beep is a tone that the rules ask for.
func Beep(hz int) []service.Tone {
	return []service.Tone{{Voice: service.Beep, Hz: float64(hz), Length: 100 * time.Millisecond, Gain: 0.6}}
}

// Merge rises as the merged value doubles.
func Merge(value int) []service.Tone { return pluck(bits.Len(uint(value)) - 3) }

// Clear rises with each wave, for rules that give no tones of their own.
func Clear(wave int) []service.Tone { return pluck(3 + wave) }

// Step is for a move that makes no other sound.
func Step() []service.Tone {
	return []service.Tone{{Voice: service.Thud, Hz: 240, Length: 45 * time.Millisecond, Gain: 0.2}}
}

// pluck plays a degree of a pentatonic scale, on which any run of notes is in tune.
func pluck(degree int) []service.Tone {
	scale := [...]int{0, 2, 4, 7, 9}
	degree = min(max(degree, 0), 14)
	hz := note(12*(degree/len(scale)) + scale[degree%len(scale)])
	return []service.Tone{{Voice: service.Pluck, Hz: hz, Length: 220 * time.Millisecond, Gain: 0.4}}
}

// Refusal is for an illegal move.
func Refusal() []service.Tone {
	return []service.Tone{{Voice: service.Thud, Hz: 150, Length: 110 * time.Millisecond, Gain: 0.4}}
}

// Undo is for a move taken back.
func Undo() []service.Tone {
	return []service.Tone{{Voice: service.Thud, Hz: 330, Length: 80 * time.Millisecond, Gain: 0.25}}
}

// Blast gives each kind of special a sound of its own.
func Blast(aura match.Aura) []service.Tone {
	const ms = time.Millisecond
	switch aura {
	case match.Flame:
		return []service.Tone{{Voice: service.Rumble, Hz: 500, Length: 380 * ms, Gain: 0.6}, {Voice: service.Thud, Hz: 90, Length: 250 * ms, Gain: 0.5}}
	case match.Spark:
		return []service.Tone{{Voice: service.Sweep, Hz: 700, Length: 260 * ms, Gain: 0.3}}
	case match.Nova:
		return []service.Tone{{Voice: service.Rumble, Hz: 260, Length: 800 * ms, Gain: 0.7}, {Voice: service.Sweep, Hz: 180, Length: 600 * ms, Gain: 0.3}}
	case match.Hyper:
		return arpeggio(45*ms, 19, 24, 26, 28, 31, 36)
	}
	return []service.Tone{{Voice: service.Rumble, Hz: 900, Length: 160 * ms, Gain: 0.35}}
}

// Win is a rising fanfare.
func Win() []service.Tone { return arpeggio(90*time.Millisecond, 12, 16, 19, 24) }

// Over falls, for a game that ends without a win.
func Over() []service.Tone { return arpeggio(170*time.Millisecond, 7, 3, 0, -5) }

func arpeggio(gap time.Duration, semitones ...int) []service.Tone {
	tones := make([]service.Tone, len(semitones))
	for i, n := range semitones {
		tones[i] = service.Tone{Voice: service.Pluck, Hz: note(n), Delay: time.Duration(i+1) * gap, Length: 500 * time.Millisecond, Gain: 0.4}
	}
	return tones
}
