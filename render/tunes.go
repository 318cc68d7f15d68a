package render

import (
	"math"
	"math/bits"
	"time"

	"github.com/puzzles/puzzles/match"
)

// note returns the pitch some semitones above middle C.
func note(semitones int) float64 { return 261.63 * math.Exp2(float64(semitones)/12) }

func beepTune(hz int) []Tone {
	return []Tone{{Voice: Beep, Hz: float64(hz), Length: 100 * time.Millisecond, Gain: 0.6}}
}

// mergeTune rises as the merged value doubles.
func mergeTune(value int) []Tone { return pluck(bits.Len(uint(value)) - 3) }

// clearTune rises with each wave, for rules that give no tones of their own.
func clearTune(wave int) []Tone { return pluck(3 + wave) }

// stepTune is for a move that makes no other sound.
func stepTune() []Tone {
	return []Tone{{Voice: Thud, Hz: 240, Length: 45 * time.Millisecond, Gain: 0.2}}
}

// pluck plays a degree of a pentatonic scale, on which any run of notes is in tune.
func pluck(degree int) []Tone {
	scale := [...]int{0, 2, 4, 7, 9}
	degree = min(max(degree, 0), 14)
	hz := note(12*(degree/len(scale)) + scale[degree%len(scale)])
	return []Tone{{Voice: Pluck, Hz: hz, Length: 220 * time.Millisecond, Gain: 0.4}}
}

func refusalTune() []Tone {
	return []Tone{{Voice: Thud, Hz: 150, Length: 110 * time.Millisecond, Gain: 0.4}}
}

func undoTune() []Tone {
	return []Tone{{Voice: Thud, Hz: 330, Length: 80 * time.Millisecond, Gain: 0.25}}
}

// blastTune gives each kind of special a sound of its own.
func blastTune(aura match.Aura) []Tone {
	const ms = time.Millisecond
	switch aura {
	case match.Flame:
		return []Tone{{Voice: Rumble, Hz: 500, Length: 380 * ms, Gain: 0.6}, {Voice: Thud, Hz: 90, Length: 250 * ms, Gain: 0.5}}
	case match.Spark:
		return []Tone{{Voice: Sweep, Hz: 700, Length: 260 * ms, Gain: 0.3}}
	case match.Nova:
		return []Tone{{Voice: Rumble, Hz: 260, Length: 800 * ms, Gain: 0.7}, {Voice: Sweep, Hz: 180, Length: 600 * ms, Gain: 0.3}}
	case match.Hyper:
		return arpeggio(45*ms, 19, 24, 26, 28, 31, 36)
	}
	return []Tone{{Voice: Rumble, Hz: 900, Length: 160 * ms, Gain: 0.35}}
}

func winTune() []Tone { return arpeggio(90*time.Millisecond, 12, 16, 19, 24) }

func overTune() []Tone { return arpeggio(170*time.Millisecond, 7, 3, 0, -5) }

func arpeggio(gap time.Duration, semitones ...int) []Tone {
	tones := make([]Tone, len(semitones))
	for i, n := range semitones {
		tones[i] = Tone{Voice: Pluck, Hz: note(n), Delay: time.Duration(i+1) * gap, Length: 500 * time.Millisecond, Gain: 0.4}
	}
	return tones
}
