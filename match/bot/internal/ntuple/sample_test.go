package ntuple

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"testing"
)

// A checkpoint is too large to keep as a sample, so its bytes are frozen by their hash.
// That is taken inside the gzip, whose framing may change with Go.
func TestCheckpointOfVersion1KeepsItsBytes(t *testing.T) {
	l := &Learner{Moves: 123456789}
	for p := range patterns {
		for _, i := range []int{0, 1000 + p, tableSize - 1} {
			l.weights[p][i], l.errors[p][i] = float32(i+p)+0.5, coherence{Net: -float32(p + 1), Gross: float32(p) + 2.25}
		}
	}
	var file bytes.Buffer
	if err := l.Write(&file); err != nil {
		t.Fatal(err)
	}
	line, zipped, _ := bytes.Cut(file.Bytes(), []byte("\n"))
	body, err := gzip.NewReader(bytes.NewReader(zipped))
	if err != nil {
		t.Fatal(err)
	}
	sum := sha256.New()
	if _, err := io.Copy(sum, body); err != nil {
		t.Fatal(err)
	}
	const want = "puzzles checkpoint 1 669227ed02e5502e6b17e652d88722b83cc2fb01ddd8f9c29c8986853c146e0e"
	if got := fmt.Sprintf("%s %x", line, sum.Sum(nil)); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if again, err := ReadLearner(&file); err != nil || *again != *l {
		t.Errorf("the checkpoint reads back otherwise: %v", err)
	}
}

// The built-in network is the sample of version 1. If it moves to a later one, keep a copy.
func TestNetworkOfVersion1Opens(t *testing.T) {
	file, err := os.ReadFile("../../2048.net")
	if err != nil || !bytes.HasPrefix(file, []byte("puzzles network 1\n")) {
		t.Fatalf("it begins %.20q: %v", file, err)
	}
	n, err := ReadNetwork(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	// Only weights that are read as they were written tell these apart.
	if orderly, jammed := n.Value(sample), n.Value(0x0717_7171_1717_7171); orderly < 50_000 || jammed > orderly/2 {
		t.Errorf("an orderly board is worth %g, and a jammed one %g", orderly, jammed)
	}
}
