package store

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strings"

	"github.com/puzzles/puzzles/cmd/internal/catalog"
	"github.com/puzzles/puzzles/cmd/internal/textfile"
	"github.com/puzzles/puzzles/match"
)

// A Wish says which game a player wants.
type Wish struct {
	Game     *match.Game
	Terms    match.Terms // of a new game; a resumed one shares only their Limit
	AnyLevel bool        // go on from wherever the player was
	New      bool        // give up an unfinished game
}

// Begin resumes the latest unfinished game that fits a wish, or else starts one. A
// game is given up only once its successor is kept, so a failed start loses nothing.
func (st *Store) Begin(w Wish) (*match.Session, error) {
	st.worker.wait()
	saved := st.unfinished(&w)
	if saved != nil && !w.New {
		return saved, nil
	}
	if w.AnyLevel {
		w.Game = st.levelReached(w.Game, w.Terms.Limit)
	}
	s, err := match.NewSession(w.Game, w.Terms)
	switch {
	case saved == nil:
	case err != nil:
		st.Release(saved, true)
	default:
		st.replaces[s] = saved
	}
	return s, err
}

// unfinished returns the latest saved game that fits a wish, if any, and narrows the wish to its level.
func (st *Store) unfinished(w *Wish) (found *match.Session) {
	for _, name := range st.disk.List(st.saveFolder(w.Game, w.Terms.Limit)) {
		if path.Ext(name) != saveExtension {
			continue
		}
		s := st.resume(name, *w)
		switch {
		case s == nil:
			continue
		case s.State().Over: // it was killed between its last move and its score
			st.retire(s)
			continue
		case found == nil:
			found, w.AnyLevel = s, false
			w.Game, _ = w.Game.AtLevel(s.Game().Level()) // resume has checked the level
		case isBlank(s):
			st.Release(s, false)
		default: // a second window that was only opened and closed must not hide a game
			st.Release(found, false)
			found = s
		}
		if !isBlank(found) {
			break
		}
	}
	return found
}

func isBlank(s *match.Session) bool {
	_, undone := s.Upcoming()
	return s.State().Moves == 0 && !undone
}

var (
	errOtherLevel = errors.New("the save is of another level")
	errUnfit      = errors.New("does not fit the changed rules")
)

// resume returns the session of a save, or nil if that is in use, unfit or unreadable.
func (st *Store) resume(name string, w Wish) *match.Session {
	unlock, ok := st.disk.Lock(name)
	if !ok {
		return nil
	}
	data, err := st.disk.Read(name)
	if err != nil {
		if !errors.Is(err, fs.ErrNotExist) {
			st.warnf("A save cannot be read: %v", err)
		}
		unlock()
		return nil
	}
	f := &saveFile{st: st, name: name, unlock: unlock}
	s, err := f.open(data, w)
	switch {
	case err == nil:
		st.saves[s] = f
		return s
	case errors.Is(err, errOtherLevel):
	case errors.Is(err, match.ErrNewerFormat), errors.Is(err, errUnfit):
		st.warnf("A save was left alone: %v (%s)", err, st.disk.Path(name))
	default:
		if aside, failed := f.copyAside(data); failed == nil && st.disk.Remove(name) == nil {
			st.warnf("A damaged save was set aside: %v (%s)", err, aside)
		} else {
			st.warnf("A damaged save was left alone: %v (%s)", err, st.disk.Path(name))
		}
	}
	unlock()
	return nil
}

// copyAside keeps a damaged save's bytes under a name that no other bytes get, and returns its path.
func (f *saveFile) copyAside(data []byte) (string, error) {
	sum := sha256.Sum256(data)
	name := fmt.Sprintf("%s.%x.damaged", f.name, sum[:4])
	return f.st.disk.Path(name), f.st.disk.Write(name, data)
}

// closingLine matches the whole of a line that a save ends with after quitting.
var closingLine = regexp.MustCompile(`^(time \d+\.\d{3}|position .*"rand":"[^"]*"\})$`)

// open returns the session that the file's bytes hold, which saves to the file from then on.
func (f *saveFile) open(data []byte, w Wish) (*match.Session, error) {
	text := textfile.Decode(data)
	// A power cut may have torn the last line, and part of a move can read as another
	// move. But where only an editor has dropped the line's end, it is plain to see.
	if closingLine.MatchString(text[strings.LastIndexByte(text, '\n')+1:]) {
		text += "\n"
	}
	whole := text[:strings.LastIndexByte(text, '\n')+1]
	save, err := match.ParseSave(whole)
	if err != nil {
		return nil, err
	}
	game, err := w.Game.AtLevel(save.Header.Level)
	if err != nil || !w.AnyLevel && game.Level() != w.Game.Level() {
		return nil, errOtherLevel
	}
	if strings.TrimSpace(text[len(whole):]) != "" {
		_, err := f.copyAside(data)
		f.st.check(err)
		f.st.warnf("The save was cut off, so the game resumes from its last whole move")
	}
	if game.Info().Revision != save.Header.Revision {
		return f.carryOver(save, game, w.New)
	}
	// If it cannot simply be added to, the next write makes the file anew.
	if f.begun = whole == string(data); !f.begun {
		f.pending = []byte(whole)
	}
	return save.Resume(game, f)
}

// carryOver resumes a save whose rules have changed since, from the position that
// the old rules give. A game that goes no further stays under the old rules.
func (f *saveFile) carryOver(save *match.Save, game *match.Game, givingUp bool) (*match.Session, error) {
	oldGame := game
	if h := save.Header; h.Script != "" {
		rules, err := catalog.Catalog{}.RulesOf(h)
		if err != nil {
			return nil, err
		}
		if oldGame, err = h.NewGame(rules); err != nil {
			return nil, err
		}
	}
	old, err := save.Resume(oldGame, nil)
	if err != nil {
		return nil, err
	}
	var s *match.Session
	switch {
	case save.Header.Script != "" && (givingUp || old.State().Over):
		return old, nil
	case old.State().Moves == 0:
		s, err = match.NewSession(game, old.Terms())
	default:
		if s, err = old.Onto(game); err == nil && !givingUp && !s.State().Over {
			f.st.warnf("The rules have changed: this game goes on from where it was, unranked")
		}
	}
	if err != nil {
		return nil, fmt.Errorf("it %w: %w", errUnfit, err)
	}
	s.SaveTo(f)
	return s, nil
}
