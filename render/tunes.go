package render

import (
	"math"
	"math/bits"
	"time"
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

func winTune() []Tone { return arpeggio(90*time.Millisecond, 12, 16, 19, 24) }

func overTune() []Tone { return arpeggio(170*time.Millisecond, 7, 3, 0, -5) }

func arpeggio(gap time.Duration, semitones ...int) []Tone {
	tones := make([]Tone, len(semitones))
	for i, n := range semitones {
		tones[i] = Tone{Voice: Pluck, Hz: note(n), Delay: time.Duration(i+1) * gap, Length: 500 * time.Millisecond, Gain: 0.4}
	}
	return tones
}
