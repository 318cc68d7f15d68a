package sound

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"time"

	"github.com/puzzles/puzzles/match/audio"
	"github.com/puzzles/puzzles/render"
)

const (
	sampleRate = audio.Rate
	sampleSize = 4 // in bytes
	// loudest is the amplitude of a tone at full gain, which leaves room to mix several.
	loudest = 0.4
	// Every tone fades in and out over these many seconds. A sudden edge would click.
	attack, release = 0.006, 0.02
)

func duration(tones []render.Tone) time.Duration {
	var longest time.Duration
	for _, tone := range tones {
		longest = max(longest, tone.Delay+tone.Length)
	}
	return longest
}

func sampleCount(d time.Duration) int { return int(d * sampleRate / time.Second) }

// synthesize mixes tones into one stretch of mono samples.
func synthesize(tones []render.Tone) []float32 {
	samples := make([]float32, sampleCount(duration(tones)))
	for _, tone := range tones {
		length, part := tone.Length.Seconds(), samples[sampleCount(tone.Delay):]
		for i := range sampleCount(tone.Length) {
			t := float64(i) / sampleRate
			envelope := fade(t/attack) * fade((length-t)/release)
			part[i] += float32(loudest * tone.Gain * envelope * wave(tone.Voice, tone.Hz, t, t/length))
		}
	}
	return samples
}

// encode returns samples as every device takes them.
func encode(samples []float32) []byte {
	data, _ := binary.Append(nil, binary.LittleEndian, samples) // their size is fixed
	return data
}

// limit turns samples down until none passes a ceiling, and returns their peak.
func limit(samples []float32, ceiling float32) (peak float32) {
	for _, sample := range samples {
		peak = max(peak, sample, -sample)
	}
	if peak <= ceiling {
		return peak
	}
	for i := range samples {
		samples[i] *= ceiling / peak
	}
	return ceiling
}

// fade rises smoothly from 0 to 1 as x does, and stays there.
func fade(x float64) float64 { return (1 - math.Cos(math.Pi*min(x, 1))) / 2 }

// wave returns a voice's sample at t seconds, which is age of the way through the tone.
func wave(voice render.Voice, hz, t, age float64) float64 {
	phase := 2 * math.Pi * hz * t
	switch voice {
	case render.Pluck:
		// A marimba's bar has an overtone two octaves up, which dies first.
		return (0.8*math.Sin(phase) + 0.2*math.Sin(4*phase)*math.Exp(-12*age)) * math.Exp(-4.5*age)
	case render.Thud:
		return math.Sin(phase*(1-0.2*age)) * math.Exp(-3*age)
	case render.Sweep:
		return math.Sin(phase*(1+1.5*age)) * (1 - age)
	case render.Rumble:
		return noise(2*hz*t) * math.Exp(-4*age)
	default:
		return 0.88*math.Sin(phase) + 0.12*math.Sin(2*phase)
	}
}

// noise glides between random levels from -1 to 1, a new one at each whole x.
func noise(x float64) float64 {
	level := func(n float64) float64 { return float64(int64(rand.NewPCG(uint64(n), 1).Uint64())) / (1 << 63) }
	n, part := math.Modf(x)
	return level(n) + (level(n+1)-level(n))*fade(part)
}
