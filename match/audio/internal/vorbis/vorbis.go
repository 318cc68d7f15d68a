// Package vorbis decodes an Ogg Vorbis file to one channel, a block at a time. Its
// names are those of the Vorbis I specification.
package vorbis

import (
	"errors"
	"io"
	"slices"
	"strings"
)

// ErrUnsupported is the error for another codec, such as Opus, for more than eight
// channels, and for floor type 0, which only encoders from before Vorbis 1.0 wrote.
var ErrUnsupported = errors.New("unsupported")

// A Decoder reads one file.
type Decoder struct {
	Rate   int   // samples a second
	Length int64 // in samples

	channels   int
	transforms [2]*transform // of short and long blocks
	modes      []mode
	packets    []string

	next     int       // of the packets
	done     int64     // samples
	previous []float32 // the last block, whose second half overlaps the next
}

type mode struct {
	long    int
	mapping *mapping
}

// A mapping says how the channels are coded.
type mapping struct {
	couplings [][2]int // of a magnitude and an angle
	submapOf  []int    // by channel
	submaps   []submap
}

type submap struct {
	floor   *floor
	residue *residue
}

// New checks the whole file's checksums, and reads its headers.
func New(file string) (d *Decoder, err error) {
	defer recoverDamage(&err)
	packets, length, err := unpack(file)
	if err != nil {
		return nil, err
	}
	identity, ok := strings.CutPrefix(packets[0], "\x01vorbis\x00\x00\x00\x00")
	r := &bitReader{packet: identity}
	d = &Decoder{Length: length, channels: r.int(8), Rate: r.int(31)}
	if !ok || d.channels > 8 {
		return nil, ErrUnsupported
	}
	r.at += 1 + 3*32 // the bit rates
	short, long := r.int(4), r.int(4)
	setup, ok := strings.CutPrefix(packets[2], "\x05vorbis")
	need(ok && d.channels > 0 && d.Rate > 0 && 6 <= short && short <= long && long <= 13)
	d.transforms, d.packets = [2]*transform{newTransform(1 << short), newTransform(1 << long)}, packets[3:]
	return d, d.readSetup(&bitReader{packet: setup})
}

func (d *Decoder) readSetup(r *bitReader) error {
	budget := 1 << 21
	books := make([]codebook, r.int(8)+1)
	for i := range books {
		books[i] = readCodebook(r, &budget)
	}
	for range r.int(6) + 1 {
		need(r.int(16) == 0) // a placeholder
	}
	floors := make([]floor, r.int(6)+1)
	for i := range floors {
		if r.int(16) != 1 {
			return ErrUnsupported
		}
		floors[i] = readFloor(r, books)
	}
	residues := make([]residue, r.int(6)+1)
	for i := range residues {
		residues[i] = readResidue(r, books)
	}
	mappings := make([]mapping, r.int(6)+1)
	for i := range mappings {
		mappings[i] = readMapping(r, d.channels, floors, residues)
	}
	d.modes = make([]mode, r.int(6)+1)
	for i := range d.modes {
		d.modes[i].long = r.bit()
		r.at += 2 * 16 // the types of window and transform, of which there is one each
		d.modes[i].mapping = &mappings[r.int(8)]
	}
	need(r.flag())
	return nil
}

func readMapping(r *bitReader, channels int, floors []floor, residues []residue) mapping {
	need(r.int(16) == 0)
	m, submaps := mapping{submapOf: make([]int, channels)}, 1
	if r.flag() {
		submaps = r.int(4) + 1
	}
	if r.flag() {
		for range r.int(8) + 1 {
			m.couplings = append(m.couplings, [2]int{r.int(bitsFor(channels - 1)), r.int(bitsFor(channels - 1))})
		}
	}
	need(r.int(2) == 0)
	for c := 0; submaps > 1 && c < channels; c++ {
		m.submapOf[c] = r.int(4)
	}
	for range submaps {
		r.int(8) // unused
		m.submaps = append(m.submaps, submap{&floors[r.int(8)], &residues[r.int(8)]})
	}
	return m
}

// Rewind goes back to the start.
func (d *Decoder) Rewind() { d.next, d.done, d.previous = 0, 0, nil }

// Next returns some more samples, the mean of all channels, or [io.EOF].
func (d *Decoder) Next() (samples []float32, err error) {
	defer recoverDamage(&err)
	for len(samples) == 0 {
		if d.next == len(d.packets) || d.done == d.Length {
			return nil, io.EOF
		}
		r := &bitReader{packet: d.packets[d.next]}
		if d.next++; r.flag() || r.ended { // it holds no sound
			continue
		}
		m := d.modes[r.int(bitsFor(len(d.modes)-1))]
		r.int(2 * m.long) // the sizes of its neighbours, which overlap finds out by itself
		t := d.transforms[m.long]
		samples = d.overlap(t.samples(m.mapping.spectrum(r, t.size/2)))
	}
	samples = samples[:min(int64(len(samples)), d.Length-d.done)]
	d.done += int64(len(samples))
	return samples, nil
}

// spectrum returns the mean of the channels' spectra. The transform is linear, so one does for all.
func (m *mapping) spectrum(r *bitReader, size int) []float32 {
	count := len(m.submapOf)
	heights, coded, channels := make([][]int, count), make([]bool, count), make([][]float32, count)
	for c, s := range m.submapOf {
		heights[c], channels[c] = m.submaps[s].floor.read(r), make([]float32, size)
		coded[c] = heights[c] != nil
	}
	for _, pair := range m.couplings {
		either := coded[pair[0]] || coded[pair[1]]
		coded[pair[0]], coded[pair[1]] = either, either
	}
	for s, sub := range m.submaps {
		var own [][]float32
		var ownCoded []bool
		for c := range count {
			if m.submapOf[c] == s {
				own, ownCoded = append(own, channels[c]), append(ownCoded, coded[c])
			}
		}
		sub.residue.read(r, own, ownCoded)
	}
	for _, pair := range slices.Backward(m.couplings) {
		uncouple(channels[pair[0]], channels[pair[1]])
	}
	mean := make([]float32, size)
	for c, s := range m.submapOf {
		if heights[c] != nil {
			m.submaps[s].floor.addTo(mean, channels[c], heights[c])
		}
	}
	for i := range mean {
		mean[i] /= float32(count)
	}
	return mean
}

func uncouple(magnitudes, angles []float32) {
	for i, magnitude := range magnitudes {
		angle := angles[i]
		if magnitude <= 0 {
			angle = -angle
		}
		if angles[i] > 0 {
			angles[i] = magnitude - angle
		} else {
			magnitudes[i], angles[i] = magnitude+angle, magnitude
		}
	}
}

// overlap returns the samples from the middle of the previous block to the middle of this one.
func (d *Decoder) overlap(block []float32) []float32 {
	previous := d.previous
	if d.previous = block; previous == nil {
		return nil
	}
	slope := d.transforms[0].slope
	if min(len(previous), len(block)) == d.transforms[1].size {
		slope = d.transforms[1].slope
	}
	fadeOut, fadeIn := len(previous)*3/4-len(slope)/2, len(block)/4-len(slope)/2
	samples := append(make([]float32, 0, (len(previous)+len(block))/4), previous[len(previous)/2:fadeOut]...)
	for i, rise := range slope {
		samples = append(samples, previous[fadeOut+i]*slope[len(slope)-1-i]+block[fadeIn+i]*rise)
	}
	return append(samples, block[fadeIn+len(slope):len(block)/2]...)
}
