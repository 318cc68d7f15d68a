package ntuple

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io"
	"math"
	"testing"
)

// A checkpoint is too large to keep as a sample, so its bytes are frozen by their hash.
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
	const want = "puzzles checkpoint 1 669227ed02e5502e6b17e652d88722b83cc2fb01ddd8f9c29c8986853c146e0e"
	if got := digest(t, file.Bytes()); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if again, err := ReadLearner(&file); err != nil || *again != *l {
		t.Errorf("the checkpoint reads back otherwise: %v", err)
	}
}

// The built-in network is the sample of version 1. If it moves to a later one, keep a copy.
func TestNetworkOfVersion1Opens(t *testing.T) {
	file := builtIn(t, "2048.net")
	if !bytes.HasPrefix(file, []byte("puzzles network 1\n")) {
		t.Fatalf("it begins %.20q", file)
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

func TestEndgameCheckpointOfVersion1KeepsItsBytes(t *testing.T) {
	l := &EndgameLearner{Moves: 123456789}
	for _, i := range []int{0, 1000, endgameWeights - 1} {
		l.weights[i] = learntWeight{LogOdds: float32(i) + 0.5, SquaredErrors: 2.25}
	}
	var file bytes.Buffer
	if err := l.Write(&file); err != nil {
		t.Fatal(err)
	}
	const want = "puzzles endgame checkpoint 1 0a4a423bde51c8a2df85f238a8f11998b2e033fab69340dda716f114ab8324d1"
	if got := digest(t, file.Bytes()); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// The built-in endgame network is likewise its format's sample. Its values also hold the patterns and their hash.
func TestEndgameNetworkOfVersion1Opens(t *testing.T) {
	file := builtIn(t, "2048-endgame.net")
	e, err := ReadEndgame(bytes.NewReader(file))
	if err != nil || !bytes.HasPrefix(file, []byte("puzzles endgame network 1\n")) {
		t.Fatalf("it begins %.30q: %v", file, err)
	}
	orderly, jammed := e.Value(0xedcb_379a_0012_0001, lastStage), e.Value(0xedcb_379a_1516_0161, lastStage)
	if math.Abs(float64(orderly)-0.7249) > 1e-4 || jammed > orderly/2 {
		t.Errorf("an orderly board is worth %g, and a jammed one %g", orderly, jammed)
	}
}

// digest returns a file's first line and a hash of the rest, taken inside the gzip, whose framing may change with Go.
func digest(t *testing.T, file []byte) string {
	t.Helper()
	line, zipped, _ := bytes.Cut(file, []byte("\n"))
	body, err := gzip.NewReader(bytes.NewReader(zipped))
	if err != nil {
		t.Fatal(err)
	}
	sum := sha256.New()
	if _, err := io.Copy(sum, body); err != nil {
		t.Fatal(err)
	}
	return fmt.Sprintf("%s %x", line, sum.Sum(nil))
}
