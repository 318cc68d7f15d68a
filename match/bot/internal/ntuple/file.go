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

// round sets each of steps to the weight at its index, in multiples of step.
func round(steps []int16, weights []float32, step float32) {
	for i, w := range weights {
		steps[i] = int16(min(max(math.Round(float64(w/step)), math.MinInt16), math.MaxInt16))
	}
}

// writeWeights writes a network's file. Small weights of either sign become small
// numbers, whose low and high bytes compress better apart.
func writeWeights(w io.Writer, kind string, step float32, tables ...[]int16) error {
	var low, high []byte
	for _, weights := range tables {
		for _, w := range weights {
			zigzag := uint16(w<<1 ^ w>>15)
			low, high = append(low, byte(zigzag)), append(high, byte(zigzag>>8))
		}
	}
	return writeFile(w, kind, gzip.BestCompression, step, low, high)
}

// readWeights reads what writeWeights wrote into tables, which are all of one length.
func readWeights(r io.Reader, kind string, step *float32, tables ...[]int16) error {
	size := len(tables) * len(tables[0])
	low, high := make([]byte, size), make([]byte, size)
	if err := readFile(r, kind, step, low, high); err != nil {
		return err
	}
	if !(*step > 0 && *step < 1e6) {
		return fmt.Errorf("the %s is damaged: its step is %g", kind, *step)
	}
	for _, weights := range tables {
		for i := range weights {
			zigzag := uint16(low[i]) | uint16(high[i])<<8
			weights[i] = int16(zigzag>>1 ^ -(zigzag & 1))
		}
		low, high = low[len(weights):], high[len(weights):]
	}
	return nil
}

// Network returns the learner's weights, rounded to a multiple of step.
func (l *Learner) Network(step float32) *Network {
	n := &Network{step: step}
	for p := range patterns {
		round(n.weights[p][:], l.weights[p][:], step)
	}
	return n
}

func (n *Network) tables() (tables [][]int16) {
	for p := range patterns {
		tables = append(tables, n.weights[p][:])
	}
	return tables
}

// Write writes the network's file.
func (n *Network) Write(w io.Writer) error {
	return writeWeights(w, "network", n.step, n.tables()...)
}

// ReadNetwork reads what [Network.Write] wrote.
func ReadNetwork(r io.Reader) (*Network, error) {
	n := new(Network)
	if err := readWeights(r, "network", &n.step, n.tables()...); err != nil {
		return nil, err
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
	for p := range patterns {
		if l.Moves < 0 || !sound(l.weights[p][:], l.errors[p][:]) {
			return nil, errUnsound
		}
	}
	return l, nil
}

var errUnsound = errors.New("the checkpoint is damaged: it holds a number that no training gives")

// sound reports whether weights can go on learning. One NaN would spread to all.
func sound(weights []float32, errs []coherence) bool {
	const most = math.MaxFloat32 / 64 // so that a board's weights can be added up
	for i, e := range errs {
		if ok := abs(weights[i]) < most && abs(e.Net) < most && e.Gross >= 0 && e.Gross < most; !ok {
			return false
		}
	}
	return true
}
