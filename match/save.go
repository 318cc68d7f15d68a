package match

import (
	"fmt"
	"io"
	"slices"
	"strings"
)

// A save is a record's header followed by a log that only grows: moves, undos and
// now and then a position. So saving a move costs the same however long the game is.

// SaveTo writes the session's save to w, and from then on each change as one
// more write of whole lines. W deals with its own errors, so that play goes on.
//
// A restart needs a later version of the format. So if w has a method Reset, as a
// [bytes.Buffer] does, the first restart calls that and writes the whole save again.
func (s *Session) SaveTo(w io.Writer) {
	var b strings.Builder
	version, original := firstVersion, ""
	if s.original != nil {
		// With a larger one, the save as a whole might pass the limit.
		if text := s.original.encode(); len(text) < MaxRecordSize/3 {
			version, original = secondVersion, fmt.Sprintf("original %s\n", text)
		}
	}
	if len(s.game.info.Layers) > 0 {
		version = secondVersion
	}
	header := s.Header()
	if len(s.abandoned) > 0 {
		version, header.Start = secondVersion, s.abandoned[0].setStart()
	}
	if s.game.realTime() {
		version = thirdVersion
	}
	header.writeHeader(&b, "save", version)
	s.save, s.unsavedTicks = &b, 0
	playthroughs := append(slices.Clip(s.abandoned), s.playthrough)
	for i, a := range playthroughs {
		if i > 0 {
			s.logRestart(playthroughs[i-1], a)
		}
		s.logPlaythrough(a)
	}
	if s.game.realTime() { // its clock may be behind moves that were undone
		s.log("time %s", formatSeconds(s.clock))
	}
	b.WriteString(original) // last, since a move ends it
	s.save = w
	_, _ = io.WriteString(w, b.String())
}

// A resetter is a writer that can forget all that was written to it.
type resetter interface{ Reset() }

func (s *Session) logPlaythrough(a playthrough) {
	snapshots := a.snapshots
	for i := 0; ; i++ {
		if len(snapshots) > 0 && snapshots[0].played == i {
			s.logSnapshot(snapshots[0].state)
			snapshots = snapshots[1:]
		}
		if i == a.history.len {
			break
		}
		s.logMove(a.history.first(i + 1))
	}
	for range a.history.len - a.played {
		s.log("undo")
	}
}

// logRestart gives the opening too, if the playthrough before began elsewhere.
func (s *Session) logRestart(before, next playthrough) {
	if before.set == next.set {
		s.log("restart")
	} else {
		s.log("restart %s", encodeState(next.snapshots[0].state))
	}
}

// Checkpoint adds the clock and the position to the save. Call it when play stops.
func (s *Session) Checkpoint() {
	s.log("time %s", formatSeconds(s.clock))
	s.takeSnapshot()
}

func (s *Session) log(format string, args ...any) {
	if s.save != nil {
		s.saveTicks()
		fmt.Fprintf(s.save, format+"\n", args...)
	}
}

func (s *Session) logSnapshot(position State) {
	if s.save != nil {
		s.log("position %s", encodeState(position))
	}
}
