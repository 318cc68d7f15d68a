package match

import (
	"errors"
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
	attempts := append(slices.Clip(s.abandoned), s.attempt)
	for i, a := range attempts {
		if i > 0 {
			s.logRestart(attempts[i-1], a)
		}
		s.logAttempt(a)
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

func (s *Session) logAttempt(a attempt) {
	marks := a.marks
	for i := 0; ; i++ {
		if len(marks) > 0 && marks[0].played == i {
			s.logMark(marks[0].state)
			marks = marks[1:]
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

// logRestart gives the opening too, if the attempt before began elsewhere.
func (s *Session) logRestart(before, next attempt) {
	if before.set == next.set {
		s.log("restart")
	} else {
		s.log("restart %s", encodeState(next.marks[0].state))
	}
}

// Checkpoint adds the clock and the position to the save. Call it when play stops.
func (s *Session) Checkpoint() {
	s.log("time %s", formatSeconds(s.clock))
	s.mark()
}

func (s *Session) log(format string, args ...any) {
	if s.save != nil {
		s.saveTicks()
		fmt.Fprintf(s.save, format+"\n", args...)
	}
}

func (s *Session) logMark(position State) {
	if s.save != nil {
		s.log("position %s", encodeState(position))
	}
}

// A Save is a game that [Session.SaveTo] wrote, read back.
type Save struct {
	// Header is the game's record, without the moves.
	Header  Record
	session Session
	ticks   tickReader
}

// ParseSave reads a save.
func ParseSave(text string) (*Save, error) {
	save := new(Save)
	if err := save.Header.parse(text, "save", save.follow); err != nil {
		return nil, err
	}
	if len(save.session.marks) == 0 {
		return nil, errors.New("the save has no position")
	}
	return save, nil
}

// HasMoves reports whether the save holds any move, played or undone.
func (save *Save) HasMoves() bool { return save.session.history.len > 0 }

// follow does to the session's history what a line of the log says.
func (save *Save) follow(key, rest string) error {
	s := &save.session
	switch {
	case key == "position":
		if len(s.marks) == 0 {
			s.set = save.Header.Start != nil
		}
		position, err := decodeState(rest)
		s.marks = append(s.marks[:s.markAt(s.played-1)+1], mark{s.played, position})
		return err
	case len(s.marks) == 0:
		return errors.New("the save does not begin with a position")
	case key == "undo" && s.played > 0:
		s.played--
	case key == "undo" && len(s.abandoned) > 0:
		s.reclaim()
	case key == "restart" && rest == "":
		s.abandon(attemptAt(s.marks[0].state, s.set))
	case key == "restart":
		opening, err := decodeState(rest)
		s.abandon(attemptAt(opening, false))
		return err
	case key == "redo" && s.played < s.history.len:
		s.played++
	case key == "ticks":
		return save.followTicks(rest)
	case key == "original":
		var err error
		s.original, err = decodeOriginal(rest)
		return err
	case key == "time", key == "assisted":
		return save.Header.parseField(key, rest)
	default:
		move, err := parseTimedMove(key, rest)
		s.branch(move)
		s.played++
		save.Header.Clock = max(save.Header.Clock, move.When)
		return err
	}
	return nil
}

// Resume returns the saved session, which writes its further changes to w unless
// that is nil. It replays only the moves since the last saved position.
func (save *Save) Resume(game *Game, w io.Writer) (*Session, error) {
	s, h := save.session, save.Header
	game, err := game.carryingAsStated(h)
	if err != nil {
		return nil, err
	}
	s.game, s.terms, s.clock, s.assists, s.changed = game, h.Terms, h.Clock, slices.Clone(h.Assists), h.Changed
	s.attempt, s.abandoned = s.clone(), nil // each session changes its own
	for _, a := range save.session.abandoned {
		s.abandoned = append(s.abandoned, a.clone())
	}
	sameRules := game.info.Revision == h.Revision
	if sameRules {
		if err := s.admitMarks(); err != nil {
			return nil, fmt.Errorf("bad position: %w", err)
		}
	}
	reached, err := s.replayTo(s.played)
	// Rules in Go that have changed are not to be had as they were, so go as far as the new ones allow.
	if err != nil && (sameRules || !errors.Is(err, ErrIllegal)) {
		return nil, err
	}
	s.state, s.played = reached.state, reached.played
	s.save = w
	s.keepTickAhead()
	return &s, nil
}

// admitMarks checks the positions that a save gave. Only the one that play goes on
// from is searched for a move, since that may be slow.
func (s *Session) admitMarks() (err error) {
	for _, a := range append(slices.Clip(s.abandoned), s.attempt) {
		for _, m := range a.marks {
			if err := s.game.validate(m.state.Board); err != nil {
				return err
			}
		}
	}
	from := &s.marks[s.markAt(s.played)]
	from.state, err = s.game.admit(from.state)
	return err
}
