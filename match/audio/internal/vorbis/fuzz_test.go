package vorbis

import (
	"encoding/binary"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
)

// pack is the reverse of [unpack], with some segments to a page.
func pack(packets []string, length int64, perPage int) string {
	var segments []string
	for _, packet := range packets {
		for ; len(packet) >= 255; packet = packet[255:] {
			segments = append(segments, packet[:255])
		}
		segments = append(segments, packet)
	}
	var file []byte
	for some := range slices.Chunk(segments, perPage) {
		page := binary.LittleEndian.AppendUint64([]byte("OggS\x00\x00"), uint64(length))
		page = append(append(page, make([]byte, 12)...), byte(len(some)))
		for _, segment := range some {
			page = append(page, byte(len(segment)))
		}
		page = append(page, strings.Join(some, "")...)
		binary.LittleEndian.PutUint32(page[22:], checksum(string(page)))
		file = append(file, page...)
	}
	return string(file)
}

// decodeAll returns the bits of each sample, so that a NaN equals itself.
func decodeAll(d *Decoder) (all []uint32) {
	for {
		samples, err := d.Next()
		if err != nil {
			return all
		}
		for _, s := range samples {
			all = append(all, math.Float32bits(s))
		}
	}
}

// FuzzPackets gets past the checksums, which stop the damage of a disk, but not a file that an encoder wrote wrongly.
func FuzzPackets(f *testing.F) {
	for _, name := range []string{"beats.ogg", "hum.ogg"} {
		file, err := os.ReadFile("../../testdata/" + name)
		if err != nil {
			f.Fatal(err)
		}
		p, _, err := unpack(string(file))
		if err != nil {
			f.Fatal(err)
		}
		f.Add(p[0], p[2], p[3], p[4], p[5], uint16(5000), uint8(0))
	}
	f.Fuzz(func(t *testing.T, identity, setup, a, b, c string, length uint16, perPage uint8) {
		packets := []string{identity, "\x03vorbis", setup, a, b, c}
		d, err := New(pack(packets, int64(length), 255))
		other, otherErr := New(pack(packets, int64(length), 1+int(perPage%255)))
		if (err == nil) != (otherErr == nil) {
			t.Fatalf("it gives %v, and in other pages %v", err, otherErr)
		}
		if err != nil {
			return
		}
		samples := decodeAll(d)
		if d.Rewind(); len(samples) > int(length) || !slices.Equal(decodeAll(d), samples) || !slices.Equal(decodeAll(other), samples) {
			t.Fatalf("its %d samples are over its length, or differ when it repeats or has other pages", len(samples))
		}
	})
}

func BenchmarkAPacketOfManyPages(b *testing.B) {
	file := pack([]string{strings.Repeat("a", 7<<20)}, 0, 1)
	for b.Loop() {
		if _, _, err := unpack(file); err != nil {
			b.Fatal(err)
		}
	}
}
