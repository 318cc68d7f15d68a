package audio_test

import (
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/audio"
)

func Example() {
	stream, err := audio.Open(match.Sound{Text: "c4 e4 g4:2"}, audio.Effect)
	if err != nil {
		panic(err)
	}
	fmt.Println(stream.Length(), len(stream.Once()))
	// Output: 500ms 24000
}

func open(t testing.TB, s match.Sound, use audio.Use) *audio.Stream {
	t.Helper()
	stream, err := audio.Open(s, use)
	if err != nil {
		t.Fatalf("%q %v", s.Text, err)
	}
	return stream
}

func file(t testing.TB, name string) match.Sound {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return match.Sound{Data: string(data)}
}

func dot(a, b []float32) (sum float64) {
	for i := range min(len(a), len(b)) {
		sum += float64(a[i] * b[i])
	}
	return sum
}

// gap returns the largest difference between two signals.
func gap(a, b []float32) (most float64) {
	for i := range min(len(a), len(b)) {
		most = max(most, math.Abs(float64(a[i]-b[i])))
	}
	return most
}

// pitch counts the times a second that a signal rises through zero.
func pitch(samples []float32) float64 {
	var rises []int
	for i := 1; i < len(samples); i++ {
		if samples[i-1] < 0 && samples[i] > 0 {
			rises = append(rises, i)
		}
	}
	if len(rises) < 2 {
		return 0
	}
	return audio.Rate * float64(len(rises)-1) / float64(rises[len(rises)-1]-rises[0])
}

func TestPresetsDifferAreEvenlyLoudAndHaveSoftEdges(t *testing.T) {
	var all [][]float32
	var names []string
	for _, preset := range audio.Presets() {
		for n := range 16 {
			name := fmt.Sprint(preset, " ", n)
			samples := open(t, match.Sound{Text: name}, audio.Effect).Once()
			const window = audio.Rate * 80 / 1000
			loudest := 0.0
			for i := 0; i < len(samples); i += window / 8 {
				loudest = max(loudest, math.Sqrt(dot(samples[i:min(i+window, len(samples))], samples[i:])/window))
			}
			if loudest < 0.18 || loudest > 0.29 {
				t.Errorf("%s has a loudness of %.3f", name, loudest)
			}
			if edge := gap(slices.Concat(samples[:10], samples[len(samples)-10:]), make([]float32, 20)); edge > 0.002 {
				t.Errorf("%s begins or ends at %.4f", name, edge)
			}
			for i, other := range all {
				if likeness := dot(samples, other) / math.Sqrt(dot(samples, samples)*dot(other, other)); likeness > 0.9 {
					t.Errorf("%s is %.2f like %s", name, likeness, names[i])
				}
			}
			all, names = append(all, samples), append(names, name)
		}
	}
}

func TestNotesHaveTheirPitchAndLength(t *testing.T) {
	for text, want := range map[string][2]float64{
		"a4": {440, 0.125}, "C4:2": {261.63, 0.25}, "f#4:1.5": {369.99, 0.1875}, "bb3:4": {233.08, 0.5}, "b3:4": {246.94, 0.5},
		"60bpm e♭5:1/2": {622.25, 0.5}, "- | r:3": {0, 0.5},
	} {
		samples := open(t, match.Sound{Text: text}, audio.Effect).Once()
		if hz, seconds := pitch(samples), float64(len(samples))/audio.Rate; math.Abs(hz-want[0]) > 1 || seconds != want[1] {
			t.Errorf("%q is %.2f Hz for %g s, want %v", text, hz, seconds, want)
		}
	}
}

func TestOggSoundsAsTheReferenceDecoderHasIt(t *testing.T) {
	got, want := open(t, file(t, "beats.ogg"), audio.Effect).Once(), open(t, file(t, "beats.wav"), audio.Effect).Once()
	if len(got) != len(want) || gap(got, want) > 1e-4 || slices.Max(got) < 0.2 {
		t.Errorf("%d samples differ from %d by up to %g", len(got), len(want), gap(got, want))
	}
}

func TestMusicLoopsWithoutAGap(t *testing.T) {
	samples := make([]float32, 3*audio.Rate)
	open(t, file(t, "hum.ogg"), audio.Music).Read(samples)
	ideal := make([]float32, len(samples))
	for i := range ideal {
		ideal[i] = float32(0.5 * math.Sin(2*math.Pi*550*float64(i)/audio.Rate))
	}
	if off := gap(samples, ideal); off > 0.05 {
		t.Errorf("three turns of a steady tone stray from it by %.3f", off)
	}
}

// wav returns a file of one stereo frame over and over, with a chunk of odd size before it.
func wav(encoding, bits uint16, frame string) match.Sound {
	format, _ := binary.Append(nil, binary.LittleEndian, []uint16{encoding, 2, 8000, 0, 0, 0, 0, bits})
	return match.Sound{Data: "RIFF\x00\x00\x00\x00WAVELIST\x01\x00\x00\x00x\x00fmt \x10\x00\x00\x00" + string(format) +
		"data\xff\xff\xff\xff" + strings.Repeat(frame, 800)}
}

func TestEachKindOfWAVIsRead(t *testing.T) {
	for name, sound := range map[string]match.Sound{
		"8 bits":  wav(1, 8, "\x40\x80"),
		"16 bits": wav(1, 16, "\x00\xc0\x00\x00"),
		"24 bits": wav(1, 24, "\x00\x00\xc0\x00\x00\x00"),
		"floats":  wav(3, 32, "\x00\x00\x00\xbf\x00\x00\x00\x00"),
	} {
		if samples := open(t, sound, audio.Effect).Once(); len(samples) != audio.Rate/10 || samples[2000] != -0.25 {
			t.Errorf("%s: %d samples at %g, want 4800 at -0.25", name, len(samples), samples[2000])
		}
	}
}

func TestAFaultIsNamed(t *testing.T) {
	ogg := file(t, "beats.ogg").Data
	for _, c := range []struct {
		sound match.Sound
		want  string
	}{
		{match.Sound{Text: "boom 3"}, `"boom", which is no preset or note`},
		{match.Sound{Text: "hit seven"}, "no whole number"},
		{match.Sound{Text: "c4:0"}, "wrong length"},
		{match.Sound{Text: "0bpm c4"}, "tempo"},
		{match.Sound{Text: "c4:64 c4:64"}, "lasts 16.0 seconds"},
		{match.Sound{Text: "c4:64 c4:16 c4:1/16"}, "lasts 10.1 seconds"},
		{match.Sound{Text: " "}, "is empty"},
		{match.Sound{Data: "ID3"}, "not a WAV or Ogg"},
		{match.Sound{Data: ogg[:len(ogg)-9]}, "cut short"},
		{match.Sound{Data: ogg[:4500] + "??" + ogg[4502:]}, "damaged"},
		{match.Sound{Data: file(t, "beats.wav").Data[:900]}, "cut short"},
		{wav(2, 4, "a"), "compressed"},
	} {
		if _, err := audio.Open(c.sound, audio.Effect); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func BenchmarkASecondOfOgg(b *testing.B) {
	stream, samples := open(b, file(b, "hum.ogg"), audio.Music), make([]float32, audio.Rate)
	for b.Loop() {
		stream.Read(samples)
	}
}
