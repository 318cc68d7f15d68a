package audio

import (
	"math"
	"math/rand/v2"
)

// The timbres, as the strengths of their harmonics.
var (
	soft   = []float64{1, 0.1}
	round  = []float64{1, 0, -0.14, 0, 0.05}
	hollow = []float64{1, 0, 0.33, 0, 0.18, 0, 0.1}
	reedy  = []float64{1, 0.5, 0.3, 0.18, 0.1, 0.05}
	glassy = []float64{1, 0.15, 0, 0.35}
)

// A part is one tone or noise of a preset.
type part struct {
	start, length float64   // in seconds
	timbre        []float64 // nil for noise, which lies mostly below the key
	gain          float64
	decay         float64 // by its end, it has fallen to e to the minus this
	// These are in semitones: above middle C, from the start to the end, and to either side.
	key, glide, vibrato float64
}

func (p part) span() (first, count int) { return int(p.start * Rate), int(p.length * Rate) }

func lengthOf(parts []part) (samples int) {
	for _, p := range parts {
		first, count := p.span()
		samples = max(samples, first+count)
	}
	return samples
}

func mix(parts []part, random rand.Source) []float32 {
	samples := make([]float32, lengthOf(parts))
	for _, p := range parts {
		first, count := p.span()
		p.addTo(samples[first:][:count], random)
	}
	return samples
}

func (p part) addTo(samples []float32, random rand.Source) {
	var phase float64
	var filter [2]float64
	for i := range samples {
		t := float64(i) / Rate
		age := t / p.length
		hz := hertz(p.key + p.glide*age + p.vibrato*math.Sin(2*math.Pi*17*t))
		step, wave := 2*math.Pi*hz/Rate, 0.0
		if phase += step; p.timbre == nil {
			follow := step / (1 + step)
			filter[0] += follow * (float64(int64(random.Uint64()))/(1<<63) - filter[0])
			filter[1] += follow * (filter[0] - filter[1])
			wave = 1.5 * filter[1] / math.Sqrt(follow) // as loud at any key
		}
		for h, strength := range p.timbre {
			if overtone := float64(h + 1); strength != 0 { // the highest fade out, as they would be shrill
				wave += strength * ramp((9000-hz*overtone)/6000) * math.Sin(overtone*phase)
			}
		}
		samples[i] += float32(p.gain * wave * math.Exp(-p.decay*age) * ramp(t/0.004) * ramp((p.length-t)/0.015))
	}
}

// level brings every preset to one loudness: that of its loudest 80 ms, with the bass counting
// for less, as it does for the ear. Peaks are rounded off, and never cut.
func level(samples []float32) []float32 {
	const window, loudness, bassHz = Rate * 80 / 1000, 0.22, 120
	squares := make([]float64, len(samples))
	var bass, sum, most float64
	for i, sample := range samples {
		bass += 2 * math.Pi * bassHz / Rate * (float64(sample) - bass)
		squares[i] = (float64(sample) - bass) * (float64(sample) - bass)
		if sum += squares[i]; i >= window {
			sum -= squares[i-window]
		}
		most = max(most, sum)
	}
	gain := loudness / math.Sqrt(most/window)
	for i, sample := range samples {
		samples[i] = float32(math.Tanh(gain * float64(sample)))
	}
	return samples
}
