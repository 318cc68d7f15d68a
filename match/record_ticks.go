package match

import (
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/puzzles/puzzles/match/internal/limit"
)

// In a record or a save, the line "ticks 7" stands for seven more ticks, as far apart as the two
// before them. So a tick needs a line of its own only where the pace changes.

// maxTicks bounds what a short text can make its reader hold: 13 hours at 20 ticks a second.
const maxTicks = 1_000_000

// unsavedTime is the most playing time for which ticks wait to be saved in one line.
const unsavedTime = 500 * time.Millisecond

// pace returns the time of the last tick among moves, and how long after the one before it came.
func pace(moves moveList) (last, gap time.Duration, ok bool) {
	found := false
	for i := moves.len - 1; i >= 0; i-- {
		switch move := moves.at(i); {
		case move.Gesture != Tick:
		case found:
			return last, last - move.When, last > move.When && last-move.When <= limit.MaxTick
		default:
			last, found = move.When, true
		}
	}
	return 0, 0, false
}

// keepsPace reports whether the last of moves is a tick that a line "ticks" can stand for.
func keepsPace(moves moveList) bool {
	move := moves.at(moves.len - 1)
	if move.Gesture != Tick {
		return false
	}
	last, gap, ok := pace(moves.first(moves.len - 1))
	return ok && move.When == last+gap
}

// appendTicks adds the line for n ticks that keep the pace, if there are any.
func appendTicks(text []byte, n int) []byte {
	if n == 0 {
		return text
	}
	return append(strconv.AppendInt(append(text, "ticks "...), int64(n), 10), '\n')
}

// A tickReader expands the lines "ticks" of one text.
type tickReader struct{ total int }

// read returns moves with as many more ticks as count says.
func (r *tickReader) read(moves moveList, count string) (moveList, error) {
	n, err := strconv.Atoi(count)
	last, gap, ok := pace(moves)
	switch {
	case err != nil || n < 1:
		return moves, fmt.Errorf("%s is not a number of ticks", quote(count))
	case !ok:
		return moves, errors.New("there are no two ticks before these to give their pace")
	case n > maxTicks-r.total:
		return moves, fmt.Errorf("there are more ticks than the limit of %d", maxTicks)
	}
	r.total += n
	for range n {
		last += gap
		moves = moves.append(TimedMove{Move{Gesture: Tick}, last})
	}
	return moves, nil
}

// logMove adds the last of moves to the save. A tick that keeps the pace waits for the next line.
func (s *Session) logMove(moves moveList) {
	switch {
	case s.save == nil:
	case keepsPace(moves):
		s.unsavedTicks++
	default:
		s.log("%v", moves.at(moves.len-1))
	}
}

// saveTicks writes the ticks that wait.
func (s *Session) saveTicks() {
	if s.unsavedTicks > 0 {
		_, _ = s.save.Write(appendTicks(nil, s.unsavedTicks)) // the writer deals with its own errors
		s.unsavedTicks = 0
	}
}

// saveTicksInTime follows a tick. It writes those that wait, unless another is soon to join them.
func (s *Session) saveTicksInTime() {
	if s.unsavedTicks == 0 {
		return
	}
	if next, ok := s.NextTick(); !ok || next-s.timeAfter(s.played-s.unsavedTicks+1) >= unsavedTime {
		s.saveTicks()
	}
}

// followTicks does to a saved session's history what a line "ticks" says.
func (save *Save) followTicks(count string) (err error) {
	s := &save.session
	s.snapshots, s.original = s.snapshots[:s.snapshotAt(s.played)+1], nil
	s.history, err = save.ticks.read(s.history.first(s.played), count)
	s.played = s.history.len
	save.Header.Clock = max(save.Header.Clock, s.timeAfter(s.played))
	return err
}
