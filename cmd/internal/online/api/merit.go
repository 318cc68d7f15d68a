package api

import (
	"bytes"
	"encoding/binary"
	"math"
)

// A Merit is bytes that sort the results of one table, best first; the playing time breaks a tie.
// The server stores them, so a change to them needs a migration.
type Merit [14]byte

// MeritOf returns the merit of an entry's score, moves and win. The level is 0 in a game without any.
func MeritOf(e Entry, level int) (m Merit) {
	if !e.Won && (level > 0 || e.Score <= 0) { // only an open-ended game is better lost with points than won
		m[0] = 1
	}
	binary.BigEndian.PutUint64(m[1:], math.MaxInt64-uint64(e.Score))
	if !e.Won {
		m[9] = 1
	}
	switch {
	case e.Won && (level > 0 || e.Score == 0):
		binary.BigEndian.PutUint32(m[10:], uint32(e.Moves))
	case e.Score == 0: // giving up at once must not be the best way to fail
		binary.BigEndian.PutUint32(m[10:], ^uint32(e.Moves))
	}
	return m
}

// Compare is negative if m is the better.
func (m Merit) Compare(other Merit) int { return bytes.Compare(m[:], other[:]) }
