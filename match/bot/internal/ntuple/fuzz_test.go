package ntuple

import (
	"bytes"
	"compress/gzip"
	"io"
	"math"
	"slices"
	"strings"
	"testing"
	"unicode"
)

func zipped(body []byte) []byte {
	var b bytes.Buffer
	w, _ := gzip.NewWriterLevel(&b, gzip.BestSpeed) // the level is valid, and a buffer takes all
	_, _ = w.Write(body)
	_ = w.Close()
	return b.Bytes()
}

// FuzzFiles builds each file from its parts, since chance would never get past the
// checksum: the first line, the first weights, zeros for the others, and what follows.
func FuzzFiles(f *testing.F) {
	const fuzzed, networkSize, checkpointSize = 32, 4 + 2*patterns*tableSize, 8 + 12*patterns*tableSize
	const one, nan = "\x00\x00\x80\x3f", "\x00\x00\xc0\x7f"
	f.Add("puzzles network 1\n", one+"\x05\xff", "")
	f.Add("puzzles network 1\n", nan, "")
	f.Add("puzzles network 1\n", one, "more")
	f.Add("puzzles network 1\n\x1f\x8b\x08\x08\x1b", one, "")
	f.Add("puzzles network 2\n", one, "")
	f.Add("puzzles checkpoint 1\n", one+"\x00\x00\x00\x00"+one, "")
	f.Add("puzzles checkpoint 1\n", one+"\x00\x00\x00\x00"+nan, "")
	f.Add("puzzles checkpoint 1\n", one+"\x00\x00\x00\x80", "")
	networkZeros, checkpointZeros := zipped(make([]byte, networkSize-fuzzed)), zipped(make([]byte, checkpointSize-fuzzed))
	f.Fuzz(func(t *testing.T, line, weights, tail string) {
		start := make([]byte, fuzzed)
		copy(start, weights)
		file := func(zeros []byte) io.Reader {
			return bytes.NewReader(slices.Concat([]byte(line), zipped(start), zeros, []byte(tail)))
		}
		var value float32 // of the empty board, which reads the first weight
		var err error
		if strings.Contains(line, "checkpoint") {
			var l *Learner
			if l, err = ReadLearner(file(checkpointZeros)); err == nil {
				if value = l.value(0); l.Moves < 0 {
					t.Errorf("it has learnt from %d moves", l.Moves)
				}
			}
		} else {
			var n *Network
			if n, err = ReadNetwork(file(networkZeros)); err == nil {
				value = n.Value(0)
			}
		}
		if math.IsNaN(float64(value)) || math.IsInf(float64(value), 0) {
			t.Errorf("the empty board is worth %g", value)
		}
		if err != nil && strings.ContainsFunc(err.Error(), unicode.IsControl) {
			t.Errorf("the error %q is not plain text", err)
		}
	})
}
