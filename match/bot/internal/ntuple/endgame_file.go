package ntuple

import (
	"compress/gzip"
	"io"
)

const (
	endgameKind           = "endgame network"
	endgameCheckpointKind = "endgame checkpoint"
)

// EndgameHeader is how the file of an [Endgame] begins.
const EndgameHeader = "puzzles " + endgameKind + " "

// Network returns the learner's weights, rounded to a multiple of step.
func (l *EndgameLearner) Network(step float32) *Endgame {
	e := &Endgame{step: step}
	round(e.weights[:], l.weights[:], step)
	return e
}

// Write writes the network's file.
func (e *Endgame) Write(w io.Writer) error {
	return writeWeights(w, endgameKind, e.step, e.weights[:])
}

// ReadEndgame reads what [Endgame.Write] wrote.
func ReadEndgame(r io.Reader) (*Endgame, error) {
	e := new(Endgame)
	if err := readWeights(r, endgameKind, &e.step, e.weights[:]); err != nil {
		return nil, err
	}
	return e, nil
}

// Write writes a checkpoint: all that it takes to go on learning.
func (l *EndgameLearner) Write(w io.Writer) error {
	return writeFile(w, endgameCheckpointKind, gzip.NoCompression, l.Moves, l.weights[:], l.errors[:])
}

// ReadEndgameLearner reads what [EndgameLearner.Write] wrote.
func ReadEndgameLearner(r io.Reader) (*EndgameLearner, error) {
	l := new(EndgameLearner)
	if err := readFile(r, endgameCheckpointKind, &l.Moves, l.weights[:], l.errors[:]); err != nil {
		return nil, err
	}
	if l.Moves < 0 || !sound(l.weights[:], l.errors[:]) {
		return nil, errUnsound
	}
	return l, nil
}
