package audio

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
)

// presets give the parts of each kind of sound.
var presets = map[string]func(v variant) []part{
	"blip": blip, "coin": coin, "hit": hit, "jump": jump, "blast": blast, "power": power,
}

// Presets returns the names of the presets, in order.
func Presets() []string { return slices.Sorted(maps.Keys(presets)) }

func presetSource(words []string) (source, error) {
	name := strings.TrimRight(words[0], "0123456789")
	digits, n := strings.TrimSpace(strings.Join(words, " ")[len(name):]), uint64(0)
	if digits != "" {
		var err error
		if n, err = strconv.ParseUint(digits, 10, 32); err != nil {
			return source{}, mistake("has no whole number after "+name, `Write one preset and one number, as in "`+name+` 7".`)
		}
	}
	parts := presets[name](variant(n))
	return blocks(Rate, lengthOf(parts), 1, func(int) []float32 { return level(mix(parts, rand.NewPCG(n, 1))) }), nil
}

// A variant is the number of a preset. Each of its traits takes a long stride from one
// number to the next, so that neighbours differ in all of them.
type variant uint64

// The traits.
const (
	pitch = iota
	length
	shape
	colour
)

// between returns a trait as a number from low to high.
func (v variant) between(trait int, low, high float64) float64 {
	strides := [...]float64{pitch: math.Phi, length: math.Sqrt2, shape: math.E, colour: math.Sqrt(5)}
	_, fraction := math.Modf(0.5 + float64(v)*strides[trait])
	return low + fraction*(high-low)
}

func choose[T any](v variant, trait int, choices ...T) T {
	return choices[int(v.between(trait, 0, float64(len(choices))))]
}

// key returns a pitch from low to high semitones above middle C, on the pentatonic scale of
// C, so that the sounds of a game are in tune with each other.
func (v variant) key(low, high float64) float64 {
	degree := int(v.between(pitch, low, high)*5/12 + 20)
	return float64(12*(degree/5-4)) + [...]float64{0, 2, 4, 7, 9}[degree%5]
}

func (v variant) timbre() []float64 { return choose(v, colour, hollow, round, reedy, glassy, soft) }

func blip(v variant) []part {
	return []part{{
		length: v.between(length, 0.06, 0.14), timbre: v.timbre(), gain: 1, decay: 2.5,
		key: v.key(3, 27), glide: choose(v, shape, 0.0, 5, -4, 0, 12, -9),
	}}
}

func coin(v variant) []part {
	steps := choose(v, shape, []float64{0, 5}, []float64{0, 7}, []float64{0, 4, 7}, []float64{0, 12}, []float64{0, 7, 12})
	return run(v.timbre(), v.key(12, 29), steps, v.between(length, 0.045, 0.085), v.between(length, 0.2, 0.38))
}

func hit(v variant) []part {
	seconds := v.between(length, 0.09, 0.22)
	return []part{
		{length: seconds, timbre: v.timbre(), gain: 1, decay: 4.5, key: v.between(pitch, -10, 12), glide: -v.between(shape, 5, 22)},
		{length: 0.7 * seconds, gain: v.between(shape, 1.6, 0.4), decay: 6, key: v.between(colour, 18, 44), glide: -18},
	}
}

func jump(v variant) []part {
	return []part{{
		length: v.between(length, 0.14, 0.32), timbre: v.timbre(), gain: 1, decay: 1.6,
		key: v.key(-7, 12), glide: v.between(shape, 7, 22), vibrato: choose(v, shape, 1.2, 0, 0, 0.5, 0),
	}}
}

func blast(v variant) []part {
	seconds := v.between(length, 0.4, 0.95)
	return []part{
		{length: seconds, gain: 1.6, decay: 4, key: v.between(pitch, 10, 42), glide: -v.between(shape, 14, 40), vibrato: choose(v, colour, 0.0, 9, 0, 4)},
		{length: 0.6 * seconds, timbre: soft, gain: v.between(colour, 0.3, 0.9), decay: 4, key: v.between(pitch, -20, -8), glide: -14},
	}
}

func power(v variant) []part {
	steps := choose(v, shape, []float64{0, 4, 7, 12, 16}, []float64{0, 7, 2, 9, 4, 12}, []float64{0, 5, 7, 12, 17, 19},
		[]float64{0, 2, 4, 7, 9, 12, 14, 16}, []float64{0, 7, 12, 19})
	parts := run(v.timbre(), v.key(-3, 14), steps, v.between(length, 0.04, 0.08), 0.3)
	parts[len(parts)-1].vibrato = 0.3
	return parts
}

// run plays some steps above a key, a gap apart, and lets the last one ring.
func run(timbre []float64, key float64, steps []float64, gap, ring float64) []part {
	parts := make([]part, len(steps))
	for i, step := range steps {
		parts[i] = part{start: float64(i) * gap, length: gap + 0.015, timbre: timbre, gain: 1, decay: 0.6, key: key + step}
	}
	parts[len(parts)-1].length, parts[len(parts)-1].decay = ring, 4
	return parts
}
