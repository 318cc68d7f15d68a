package ntuple

import (
	"bufio"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
)

// Each kind of file is a line that names the kind and version, and then gzip,
// whose checksum shows any damage. docs/bots.md describes them.
const formatVersion = 1

func writeFile(w io.Writer, kind string, level int, parts ...any) error {
	if _, err := fmt.Fprintf(w, "puzzles %s %d\n", kind, formatVersion); err != nil {
		return err
	}
	body, err := gzip.NewWriterLevel(w, level)
	for _, part := range parts {
		if err == nil {
			err = binary.Write(body, binary.LittleEndian, part)
		}
	}
	return errors.Join(err, body.Close())
}

func readFile(r io.Reader, kind string, parts ...any) error {
	in := bufio.NewReader(r)
	line, _ := in.ReadSlice('\n') // whatever went wrong, the line is not right
	var version int
	if _, err := fmt.Sscanf(string(line), "puzzles "+kind+" %d", &version); err != nil || version < 1 {
		article := "a"
		if kind[0] == 'e' {
			article = "an"
		}
		return fmt.Errorf(`this is not %s %s: it does not begin "puzzles %[2]s %d"`, article, kind, formatVersion)
	}
	if version > formatVersion {
		return fmt.Errorf("the %s is from a newer version of puzzles: its format is %d, and this reads %d", kind, version, formatVersion)
	}
	body, err := gzip.NewReader(in)
	for _, part := range parts {
		if bytes, raw := part.([]byte); err == nil && raw {
			_, err = io.ReadFull(body, bytes)
		} else if err == nil {
			err = binary.Read(body, binary.LittleEndian, part)
		}
	}
	if err == nil {
		if n, end := body.Read(make([]byte, 1)); n > 0 || !errors.Is(end, io.EOF) {
			err = errors.New("it does not end as it should")
		}
	}
	if err != nil {
		return fmt.Errorf("the %s is damaged or cut off: %w", kind, err)
	}
	return nil
}

func checkStep(step float32) error {
	if !(step > 0 && step < 1e6) {
		return fmt.Errorf("the network is damaged: its step is %g", step)
	}
	return nil
}

var errUnsound = errors.New("the checkpoint is damaged: it holds a number that no training gives")

// soundNumber reports whether x is a number, and so small that a board's weights can be added up.
func soundNumber(x float32) bool { return abs(x) < math.MaxFloat32/lookups }

// Network returns the learner's weights, rounded to a multiple of step.
func (l *Learner) Network(step float32) *Network {
	n := &Network{step: step}
	for p := range l.weights {
		for i, w := range l.weights[p][:] {
			n.weights[p][i] = int16(min(max(math.Round(float64(w/step)), math.MinInt16), math.MaxInt16))
		}
	}
	return n
}

// Write writes the network's file. Small weights of either sign become small
// numbers, whose low and high bytes compress better apart.
func (n *Network) Write(w io.Writer) error {
	low, high := make([]byte, 0, patterns*tableSize), make([]byte, 0, patterns*tableSize)
	for p := range n.weights {
		for _, w := range n.weights[p][:] {
			zigzag := uint16(w<<1 ^ w>>15)
			low, high = append(low, byte(zigzag)), append(high, byte(zigzag>>8))
		}
	}
	return writeFile(w, "network", gzip.BestCompression, n.step, low, high)
}

// ReadNetwork reads what [Network.Write] wrote.
func ReadNetwork(r io.Reader) (*Network, error) {
	n, low, high := new(Network), make([]byte, patterns*tableSize), make([]byte, patterns*tableSize)
	if err := readFile(r, "network", &n.step, low, high); err != nil {
		return nil, err
	}
	if err := checkStep(n.step); err != nil {
		return nil, err
	}
	for i := range low {
		zigzag := uint16(low[i]) | uint16(high[i])<<8
		n.weights[i/tableSize][i%tableSize] = int16(zigzag>>1 ^ -(zigzag & 1))
	}
	return n, nil
}

func (l *Learner) parts() []any {
	parts := []any{&l.Moves}
	for p := range patterns {
		parts = append(parts, l.weights[p][:], l.errors[p][:])
	}
	return parts
}

// Write writes a checkpoint: all that it takes to go on learning.
func (l *Learner) Write(w io.Writer) error {
	return writeFile(w, "checkpoint", gzip.NoCompression, l.parts()...)
}

// ReadLearner reads what [Learner.Write] wrote.
func ReadLearner(r io.Reader) (*Learner, error) {
	l := new(Learner)
	if err := readFile(r, "checkpoint", l.parts()...); err != nil {
		return nil, err
	}
	if !l.sound() {
		return nil, errUnsound
	}
	return l, nil
}

// sound reports whether l can go on learning. One NaN would spread to every weight.
func (l *Learner) sound() bool {
	for p := range patterns {
		for i, e := range l.errors[p][:] {
			if ok := soundNumber(l.weights[p][i]) && soundNumber(e.Net) && soundNumber(e.Gross) && e.Gross >= 0; !ok {
				return false
			}
		}
	}
	return l.Moves >= 0
}
