package ntuple

import (
	"compress/gzip"
	"io"
	"math"
	"slices"
)

const (
	endgameKind           = "endgame network"
	endgameCheckpointKind = "endgame checkpoint"
)

// EndgameHeader is how the file of an [Endgame] begins.
const EndgameHeader = "puzzles " + endgameKind + " "

// Network returns the learner's weights, rounded to a multiple of step.
func (l *EndgameLearner) Network(step float32) *Endgame {
	const finestStep = 16 // with less, a byte would cut off too many weights
	e := &Endgame{step: max(step, finestStep)}
	for i := range l.weights {
		steps := math.Round(float64(l.weights[i].LogOdds * pointsPerLogOdds / e.step))
		e.weights[i] = int8(min(max(steps, math.MinInt8), math.MaxInt8))
	}
	return e
}

// Write writes the network's file. Hashed weights have no runs to find, so none are sought.
func (e *Endgame) Write(w io.Writer) error {
	return writeFile(w, endgameKind, gzip.HuffmanOnly, e.step, e.weights[:])
}

// ReadEndgame reads what [Endgame.Write] wrote.
func ReadEndgame(r io.Reader) (*Endgame, error) {
	e := new(Endgame)
	if err := readFile(r, endgameKind, &e.step, e.weights[:]); err != nil {
		return nil, err
	}
	if err := checkStep(e.step); err != nil {
		return nil, err
	}
	return e, nil
}

// Write writes a checkpoint: all that it takes to go on learning.
func (l *EndgameLearner) Write(w io.Writer) error {
	return writeFile(w, endgameCheckpointKind, gzip.NoCompression, l.Moves, l.weights[:])
}

// ReadEndgameLearner reads what [EndgameLearner.Write] wrote.
func ReadEndgameLearner(r io.Reader) (*EndgameLearner, error) {
	l := new(EndgameLearner)
	if err := readFile(r, endgameCheckpointKind, &l.Moves, l.weights[:]); err != nil {
		return nil, err
	}
	unsound := func(w learntWeight) bool {
		return !soundNumber(w.LogOdds) || !soundNumber(w.SquaredErrors) || w.SquaredErrors < 0
	}
	if l.Moves < 0 || slices.ContainsFunc(l.weights[:], unsound) {
		return nil, errUnsound
	}
	return l, nil
}
