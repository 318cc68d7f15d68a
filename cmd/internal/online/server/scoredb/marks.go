package scoredb

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/puzzles/puzzles/match"
)

// A mark is a hash by which a game is known when it comes again, whole or in part. It leaves out the
// game's name and revision, and all help. Marks are stored, so what goes into one must never change.
type mark = []byte

const (
	openingLength  = 8   // the moves that a copy is known by, whatever follows them
	leastRhythm    = 4   // different pauses, which no two people make to the millisecond
	mostLikelyTwin = 100 // moves of a game with points that two people may both happen on
)

// Marks tell a game from all others.
type Marks struct {
	play         mark   // the seed and the moment that it began, or nil if it does not say when
	moves        mark   // the seed and all moves
	playAndMoves mark   // both of those
	openings     []mark // the first move and its time, the first two, and so on
	// original is set if it may be someone's own play, though another has made the same moves.
	original bool
}

// MarksOf returns the marks of a checked record, given its score and what it carries from earlier levels.
func MarksOf(s Score, r match.Record, carried map[string]string) Marks {
	terms := s.Table
	terms.Assisted, terms.Level = false, max(terms.Level, 1) // a game may gain levels
	deal := sha256.Sum256(fmt.Appendln(nil, encodeTerms(terms), r.Seed))
	// The marks of one game begin alike, so that they are stored on one page.
	markOf := func(kind string, text []byte) mark {
		sum := sha256.Sum256(text)
		return slices.Concat(deal[:8], []byte(kind), sum[:12])
	}
	var began []byte
	if !r.Began.IsZero() {
		began = r.Began.UTC().AppendFormat(nil, time.RFC3339Nano)
	}

	var m Marks
	moves := fmt.Appendln(make([]byte, 0, 8*r.Len()), s.Points, s.Won, s.GivenUp)
	for _, name := range slices.Sorted(maps.Keys(carried)) {
		moves = fmt.Appendf(moves, "carried %q %q\n", name, carried[name])
	}
	var opening []byte
	var last time.Duration
	pauses, made := map[time.Duration]bool{}, 0
	for i := range r.Len() {
		move := r.Move(i)
		moves = append(append(moves, move.Move.String()...), '\n')
		if made == openingLength || move.Gesture == match.Tick {
			continue
		}
		made++
		opening, pauses[move.When-last], last = fmt.Appendln(opening, move), true, move.When
		if len(pauses) >= leastRhythm {
			m.openings = append(m.openings, markOf("r", opening))
		} else if began != nil {
			m.openings = append(m.openings, markOf("o", slices.Concat(opening, began)))
		}
	}
	m.moves = markOf("m", moves)
	if began != nil {
		m.play, m.playAndMoves = markOf("p", began), markOf("b", slices.Concat(m.moves, began))
		tookTime := r.Len() == 1 || r.Len() > 1 && r.Move(r.Len()-1).When > 0
		m.original = tookTime && (s.Points == 0 || r.Len() <= mostLikelyTwin)
	}
	return m
}

// How many marks [Marks.kept] and [Marks.sought] give.
const keptMarks, soughtMarks = 4, 2 + openingLength

// kept returns the marks to store.
func (m Marks) kept() []any {
	var opening mark
	if len(m.openings) > 0 {
		opening = m.openings[len(m.openings)-1]
	}
	return padded(keptMarks, []mark{m.moves, m.play, m.playAndMoves, opening})
}

// sought returns the marks of which any one, if stored, shows that the game may have come before.
func (m Marks) sought() []any {
	same := m.moves
	if m.original {
		same = m.playAndMoves
	}
	return padded(soughtMarks, append([]mark{same, m.play}, m.openings...))
}

// padded returns n arguments for a statement: the marks, with the first in place of those that are missing.
func padded(n int, marks []mark) []any {
	args := make([]any, n)
	for i := range args {
		if args[i] = marks[0]; i < len(marks) && marks[i] != nil {
			args[i] = marks[i]
		}
	}
	return args
}

// ownerOf returns what is stored of a sender's key or, without one, of the name.
func ownerOf(name, key string) []byte {
	text := "name " + name
	if key != "" {
		text = "key " + key
	}
	sum := sha256.Sum256([]byte(text))
	return sum[:16]
}
