package match

import (
	"errors"
	"fmt"
	"io"
	"slices"
)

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
	if len(save.session.snapshots) == 0 {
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
		if len(s.snapshots) == 0 {
			s.set = save.Header.Start != nil
		}
		position, err := decodeState(rest)
		s.snapshots = append(s.snapshots[:s.snapshotAt(s.played-1)+1], snapshot{s.played, position})
		return err
	case len(s.snapshots) == 0:
		return errors.New("the save does not begin with a position")
	case key == "undo" && s.played > 0:
		s.played--
	case key == "undo" && len(s.abandoned) > 0:
		s.reclaim()
	case key == "restart" && rest == "":
		s.abandon(playthroughAt(s.snapshots[0].state, s.set))
	case key == "restart":
		opening, err := decodeState(rest)
		s.abandon(playthroughAt(opening, false))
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
	s.playthrough, s.abandoned = s.clone(), nil // each session changes its own
	for _, a := range save.session.abandoned {
		s.abandoned = append(s.abandoned, a.clone())
	}
	sameRules := game.info.Revision == h.Revision
	if sameRules {
		if err := s.admitSnapshots(); err != nil {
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

// admitSnapshots checks the positions that a save gave. Only the one that play goes on
// from is searched for a move, since that may be slow.
func (s *Session) admitSnapshots() (err error) {
	for _, a := range append(slices.Clip(s.abandoned), s.playthrough) {
		for _, m := range a.snapshots {
			if err := s.game.validate(m.state.Board); err != nil {
				return err
			}
		}
	}
	from := &s.snapshots[s.snapshotAt(s.played)]
	from.state, err = s.game.admit(from.state)
	return err
}
