package sound

import (
	"math"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/puzzles/puzzles/render"
)

func TestTonesNeitherClickNorClip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tone := render.Tone{
			Voice:  rapid.SampledFrom([]render.Voice{render.Beep, render.Pluck, render.Thud, render.Sweep, render.Rumble}).Draw(t, "voice"),
			Hz:     rapid.Float64Range(60, 700).Draw(t, "hz"),
			Delay:  time.Duration(rapid.Int64Range(0, 5e7).Draw(t, "delay")),
			Length: time.Duration(rapid.Int64Range(3e7, 2e8).Draw(t, "length")),
			Gain:   1,
		}
		// No step may be steeper than the tone's highest overtone and its fade allow.
		steepest := loudest * (2*math.Pi*tone.Hz*2 + math.Pi/2/attack) / sampleRate
		var last, peak float64
		for i, sample := range append(synthesize([]render.Tone{tone}), 0) {
			if step := math.Abs(float64(sample) - last); step > steepest {
				t.Fatalf("sample %d jumps by %.4f, more than %.4f", i, step, steepest)
			}
			last, peak = float64(sample), max(peak, math.Abs(float64(sample)))
		}
		if peak > loudest || peak < loudest/50 {
			t.Fatalf("peak = %.3f, want it audible and at most %.1f", peak, loudest)
		}
	})
}

func TestALoudChordIsTurnedDownAndAQuietOneLeft(t *testing.T) {
	tone := render.Tone{Voice: render.Beep, Hz: 440, Length: 100 * time.Millisecond, Gain: 1}
	for voices, want := range map[int]float32{1: slices.Max(synthesize([]render.Tone{tone})), 5: 0.7} {
		samples := synthesize(slices.Repeat([]render.Tone{tone}, voices))
		if peak := limit(samples, 0.7); math.Abs(float64(peak-want)) > 1e-3 || math.Abs(float64(slices.Max(samples)-want)) > 1e-3 {
			t.Errorf("%d voices peak at %v, said to be %v, want %v", voices, slices.Max(samples), peak, want)
		}
	}
}
