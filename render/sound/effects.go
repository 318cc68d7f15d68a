package sound

import (
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/audio"
	"github.com/puzzles/puzzles/render"
)

// effectPeak is the amplitude of a game's own sound at full gain.
const effectPeak = 0.6

// effects keeps the samples of the games' own sounds, which are slow to make.
type effects struct {
	samples map[match.Sound][]float32
	size    int
}

// mix returns the samples of some tones together.
func (e *effects) mix(tones []render.Tone) []float32 {
	var plain []render.Tone
	for _, tone := range tones {
		if tone.Sound == (match.Sound{}) {
			plain = append(plain, tone)
		}
	}
	samples := synthesize(plain)
	for _, tone := range tones {
		if tone.Sound != (match.Sound{}) {
			own, start := e.of(tone.Sound), sampleCount(tone.Delay)
			samples = append(samples, make([]float32, max(start+len(own)-len(samples), 0))...)
			for i, sample := range own {
				samples[start+i] += float32(effectPeak*tone.Gain) * sample
			}
		}
	}
	return samples
}

// of returns a sound's samples, or none if it has a fault.
func (e *effects) of(sound match.Sound) []float32 {
	const mostBytes = 48 << 20
	samples, ok := e.samples[sound]
	if ok {
		return samples
	}
	if stream, err := audio.Open(sound, audio.Effect); err == nil {
		samples = stream.Once()
	}
	if e.samples == nil || e.size > mostBytes {
		*e = effects{samples: map[match.Sound][]float32{}}
	}
	e.samples[sound], e.size = samples, e.size+len(sound.Data)+sampleSize*len(samples)
	return samples
}
