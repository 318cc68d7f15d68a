package audio

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// A note is a pitch, or 0 for a rest, that lasts for some samples.
type note struct {
	hz     float64
	length int
}

var (
	notePattern  = regexp.MustCompile(`^(?:([a-g])([#♯b♭]?)([0-8])|[-r_.])(?::([\d.]+)(?:/([\d.]+))?)?$`)
	tempoPattern = regexp.MustCompile(`^(\d+)bpm$`)
)

// hertz returns the pitch some semitones above middle C.
func hertz(semitones float64) float64 { return 440 * math.Exp2((semitones-9)/12) }

func noteSource(words []string, use Use) (source, error) {
	beat := 0.125 // seconds
	if use == Music {
		beat = 0.25
	}
	var notes []note
	total := 0
	for _, word := range words {
		if tempo := tempoPattern.FindStringSubmatch(word); tempo != nil {
			bpm, _ := strconv.Atoi(tempo[1]) // too many digits give the largest int
			if bpm < 20 || bpm > 2000 {
				return source{}, mistake(fmt.Sprintf("has the tempo %.20s", word), "A tempo is from 20bpm to 2000bpm.")
			}
			beat = 60 / float64(bpm)
			continue
		}
		n, err := parseNote(word, beat)
		if err != nil {
			return source{}, err
		}
		notes, total = append(notes, n), min(total+n.length, math.MaxInt32/2)
	}
	return blocks(Rate, total, len(notes), func(i int) []float32 { return notes[i].samples() }), nil
}

func parseNote(word string, beat float64) (note, error) {
	parts := notePattern.FindStringSubmatch(word)
	if parts == nil {
		return note{}, mistake(fmt.Sprintf("has %.20q, which is no preset or note", word),
			`The presets are `+strings.Join(Presets(), ", ")+`. Notes are as in "c4 f#4 - bb4:2". A file's name ends in .wav or .ogg.`)
	}
	beats, _ := strconv.ParseFloat(cmp.Or(parts[4], "1"), 64) // what is no number gives 0
	divisor, _ := strconv.ParseFloat(cmp.Or(parts[5], "1"), 64)
	if beats /= divisor; !(beats >= 1.0/16 && beats <= 64) {
		return note{}, mistake(fmt.Sprintf("has a wrong length in %.20q", word), `A note lasts from 1/16 to 64 beats, as in "c4:2" or "c4:1/2".`)
	}
	n := note{length: int(math.Round(beats * beat * Rate))}
	if parts[1] != "" {
		accidental := map[string]int{"#": 1, "♯": 1, "b": -1, "♭": -1}[parts[2]]
		n.hz = hertz(float64(strings.Index("c d ef g a b", parts[1]) + accidental + 12*(int(parts[3][0])-'4')))
	}
	return n, nil
}

// samples returns the note as an electric piano plays it: bright at first, then round and fading.
func (n note) samples() []float32 {
	samples := make([]float32, n.length)
	if n.hz == 0 {
		return samples
	}
	length := float64(n.length) / Rate
	release := min(0.04, length/3)
	brightness := min(1, 900/n.hz) // high notes would be shrill
	struck := 1.0
	for i := range samples {
		t := float64(i) / Rate
		sin, cos := math.Sincos(2 * math.Pi * n.hz * t)
		second, third := 2*sin*cos, sin*(3-4*sin*sin)
		wave := sin + brightness*struck*(0.35*second+0.18*third)
		samples[i] = float32(0.42 * wave * (0.35 + 0.65*struck) * ramp(t/0.005) * ramp((length-t)/release))
		struck *= 1 - 4.0/Rate
	}
	return samples
}

// ramp rises smoothly from 0 to 1 as x does, and stays there.
func ramp(x float64) float64 {
	x = min(max(x, 0), 1)
	return x * x * (3 - 2*x)
}
