package vorbis

import (
	"encoding/binary"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
)

// Checksums stop the damage of a disk, but not a file that an encoder wrote wrongly.
func TestWrongPacketsEndTheSoundAndNothingElse(t *testing.T) {
	good, err := os.ReadFile("../../testdata/beats.ogg")
	if err != nil {
		t.Fatal(err)
	}
	random, opened := rand.New(rand.NewPCG(1, 1)), 0
	for range 300 {
		var file []byte
		pages := strings.Split(string(good), "OggS")[1:]
		wrong := random.IntN(len(pages))
		for i, rest := range pages {
			page := []byte("OggS" + rest)
			if body := page[27+int(page[26]):]; i == wrong {
				body[random.IntN(len(body))] = byte(random.Uint32())
			}
			binary.LittleEndian.PutUint32(page[22:], checksum(string(page)))
			file = append(file, page...)
		}
		d, err := New(string(file))
		if err != nil {
			continue
		}
		opened++
		total := 0
		for samples := []float32(nil); err == nil; total += len(samples) {
			samples, err = d.Next()
		}
		if int64(total) > d.Length {
			t.Fatalf("%d samples came from a file of %d", total, d.Length)
		}
	}
	if opened < 100 || opened == 300 {
		t.Errorf("%d of 300 files opened", opened)
	}
}
