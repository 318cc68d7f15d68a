package audio_test

import (
	"encoding/binary"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/audio"
)

// refused reports whether there is an error, which must be a fault and its cure, both fit to print.
func refused(t *testing.T, err error) bool {
	t.Helper()
	if err == nil {
		return false
	}
	fault, cure, _ := strings.Cut(err.Error(), "\n")
	if text := fault + cure; cure == "" || len(text) > 500 || !utf8.ValidString(text) || strings.ContainsFunc(text, unicode.IsControl) {
		t.Fatalf("the error %q is not two short lines of plain text", err)
	}
	return true
}

// plainNotes reads music as docs/sound.md describes it, and returns its length and the pitch of its first note.
func plainNotes(words []string) (seconds, firstHz float64, ok bool) {
	pitches := map[string]float64{"-": 0, "r": 0, "_": 0, ".": 0}
	for letter, key := range map[string]int{"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11} {
		for sign, shift := range map[string]int{"": 0, "#": 1, "♯": 1, "b": -1, "♭": -1} {
			for octave := range 9 {
				pitches[letter+sign+strconv.Itoa(octave)] = 440 * math.Pow(2, float64(12*octave+key+shift-57)/12)
			}
		}
	}
	number := func(text, digits string) float64 {
		if n, err := strconv.ParseFloat(text, 64); err == nil && strings.Trim(text, digits) == "" {
			return n
		}
		return math.NaN()
	}
	bpm := 240.0
	for _, word := range words {
		if tempo, found := strings.CutSuffix(word, "bpm"); found {
			if bpm = number(tempo, "0123456789"); !(bpm >= 20 && bpm <= 2000) {
				return 0, 0, false
			}
			continue
		}
		name, length, timed := strings.Cut(word, ":")
		beats := 1.0
		if above, below, divided := strings.Cut(length, "/"); divided {
			beats = number(above, "0123456789.") / number(below, "0123456789.")
		} else if timed {
			beats = number(length, "0123456789.")
		}
		hz, known := pitches[name]
		if !known || !(beats >= 1.0/16 && beats <= 64) {
			return 0, 0, false
		}
		if seconds == 0 {
			firstHz = hz
		}
		seconds += math.Round(beats*60/bpm*audio.Rate) / audio.Rate
	}
	return seconds, firstHz, seconds > 0
}

func FuzzNotes(f *testing.F) {
	for _, seed := range []string{
		"c4 e4 g4:2", "120BPM F#4:1/2, - | bb3:1.5 r:4", "e♭5", "20bpm c4:64 c4:64 c4:64 c4:9", "c4:1/0", "c9", "19bpm c4", "hit 7", "coin\x1b", "",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == '|' })
		seconds, hz, ok := plainNotes(words)
		stream, err := audio.Open(match.Sound{Text: text}, audio.Music)
		switch {
		case refused(t, err):
			if ok && seconds < 599.99 {
				t.Fatalf("%g seconds of notes give %v", seconds, err)
			}
		case slices.Contains(audio.Presets(), strings.TrimRight(words[0], "0123456789")):
			if samples := stream.Once(); !(slices.Max(samples) > 0.1) {
				t.Fatalf("the preset peaks at %g", slices.Max(samples))
			}
		case !ok || math.Abs(stream.Length().Seconds()-seconds) > 0.001:
			t.Fatalf("it lasts %v, want %g seconds, or an error: %t", stream.Length(), seconds, !ok)
		case len(words) == 1 && hz > 100 && seconds >= 0.25 && seconds < 1:
			if got := pitch(stream.Once()); math.Abs(got/hz-1) > 0.01 {
				t.Fatalf("it sounds at %g Hz, want %g", got, hz)
			}
		}
	})
}

// FuzzWAV checks that whatever opens gives as many samples as it says, which survive being written and read again.
func FuzzWAV(f *testing.F) {
	for _, seed := range []match.Sound{wav(1, 8, "\x40"), wav(1, 24, "\x01\xc0"), wav(3, 32, "\xff"), wav(3, 64, "\x3f\xe0"), wav(2, 4, "a")} {
		f.Add([]byte(seed.Data[:200]))
	}
	f.Add(audio.WAV([]float32{0, 1, -1, 0.5}))
	f.Fuzz(func(t *testing.T, data []byte) {
		stream, err := audio.Open(match.Sound{Data: string(data)}, audio.Music)
		if refused(t, err) {
			return
		}
		samples := stream.Once()
		if math.Abs(float64(len(samples))-stream.Length().Seconds()*audio.Rate) > 0.51 || slices.ContainsFunc(samples, func(s float32) bool { return !(s >= -1 && s <= 1) }) {
			t.Fatalf("%v gives the samples %v", stream.Length(), samples)
		}
		if len(samples) == 0 {
			return
		}
		if again := open(t, match.Sound{Data: string(audio.WAV(samples))}, audio.Music).Once(); len(again) != len(samples) || gap(again, samples) > 1e-4 {
			t.Fatalf("%v read back as %v", samples, again)
		}
	})
}

// FuzzWAVSamples checks whole numbers of each width, in any number of channels, against their mean.
func FuzzWAVSamples(f *testing.F) {
	for n := range uint8(4) {
		f.Add(n, 2*n, n%2 == 0, []byte(strings.Repeat("\x00\x80\xff\x7f\x01", 13)))
	}
	f.Fuzz(func(t *testing.T, bytes, more uint8, extensible bool, data []byte) {
		width, channels := 1+int(bytes%4), 1+int(more%8)
		var want []float32
		for frame := range slices.Chunk(data[:len(data)-len(data)%(width*channels)], width*channels) {
			mean := 0.0
			for sample := range slices.Chunk(frame, width) {
				value := float64(int8(sample[width-1])) / 128
				if width == 1 {
					value = float64(sample[0])/128 - 1
				}
				for i, b := range sample[:width-1] {
					value += float64(b) / 128 / math.Pow(256, float64(width-1-i))
				}
				mean += value / float64(channels)
			}
			want = append(want, float32(mean))
		}
		format := []uint16{1, uint16(channels), audio.Rate, 0, 0, 0, uint16(width * channels), uint16(8 * width)}
		if extensible {
			format = append(format, 22, uint16(8*width), 0, 0, 1, 0, 0, 0, 0, 0, 0, 0)
			format[0] = 0xFFFE
		}
		file := binary.LittleEndian.AppendUint32([]byte("RIFF\x00\x00\x00\x00WAVEfmt "), uint32(2*len(format)))
		file, _ = binary.Append(file, binary.LittleEndian, format)
		file = append(binary.LittleEndian.AppendUint32(append(file, "data"...), uint32(len(data))), data...)
		stream, err := audio.Open(match.Sound{Data: string(file)}, audio.Music)
		if refused(t, err) != (len(want) == 0) {
			t.Fatalf("%d samples give %v", len(want), err)
		}
		if err != nil {
			return
		}
		if got := stream.Once(); len(got) != len(want) || gap(got, want) > 1e-6 {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}
