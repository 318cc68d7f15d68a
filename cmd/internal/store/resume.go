package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/textfile"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/script"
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
	var saved *match.Session
	for _, path := range newestFirst(st.saveDir(st.shelf(w.Game, w.Terms.Limit))) {
		if saved = st.resume(path, w); saved == nil {
			continue
		}
		if !saved.State().Over {
			break
		}
		st.retire(saved) // it was killed between its last move and its score
		saved = nil
	}
	if saved != nil && !w.New {
		return saved, nil
	}
	game := w.Game
	switch {
	case saved != nil:
		game = saved.Game()
	case w.AnyLevel:
		game = st.levelReached(game, w.Terms.Limit)
	}
	s, err := match.NewSession(game, w.Terms)
	if saved != nil && err == nil {
		st.replaces[s] = saved
	}
	return s, err
}

func (st *Store) retire(s *match.Session) {
	st.Score(s)
	st.Release(s, false)
}

func newestFirst(dir string) []string {
	entries, _ := os.ReadDir(dir) // with no folder there is nothing to resume
	var paths []string
	times := map[string]time.Time{}
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && filepath.Ext(entry.Name()) == saveExtension {
			path := filepath.Join(dir, entry.Name())
			paths, times[path] = append(paths, path), info.ModTime()
		}
	}
	slices.SortFunc(paths, func(a, b string) int { return times[b].Compare(times[a]) })
	return paths
}

var errOtherLevel = errors.New("the save is of another level")

// resume returns the session of a save, or nil if that is in use, unfit or unreadable.
func (st *Store) resume(path string, w Wish) *match.Session {
	f := st.newSaveFile(path)
	// Where the lock cannot even be made, the disk is read-only and nobody is writing.
	if locked, err := f.lock.TryLock(); err == nil && !locked {
		return nil
	}
	s, err := f.read(w)
	switch _, unreadable := errors.AsType[*fs.PathError](err); {
	case err == nil:
		return s
	case errors.Is(err, errOtherLevel), errors.Is(err, fs.ErrNotExist):
	case errors.Is(err, match.ErrNewerFormat):
		st.warn(fmt.Sprintf("A save from a newer version was left alone: %s", path))
	case unreadable:
		st.warn(fmt.Sprintf("A save cannot be read: %v", err))
	default:
		st.check(os.Rename(path, path+damaged))
		st.warn(fmt.Sprintf("A damaged save was set aside as %s: %v", path+damaged, err))
	}
	st.check(f.close(false))
	return nil
}

const damaged = ".damaged"

func (f *saveFile) read(w Wish) (*match.Session, error) {
	data, err := os.ReadFile(f.path)
	if err != nil {
		return nil, err
	}
	text := []byte(textfile.Decode(data))
	whole := text[:bytes.LastIndexByte(text, '\n')+1] // a full disk or a power cut may have torn the last line
	save, err := match.ParseSave(string(whole))
	if err != nil {
		return nil, err
	}
	game, err := w.Game.AtLevel(save.Header.Level)
	if err != nil || !w.AnyLevel && game.Level() != w.Game.Level() {
		return nil, errOtherLevel
	}
	if game.Info().Revision != save.Header.Revision {
		return f.carryOver(save, game)
	}
	s, err := save.Resume(game, f)
	if err != nil {
		return nil, err
	}
	if len(whole) < len(text) {
		f.st.check(writeWhole(fmt.Sprintf("%s.%d%s", f.path, len(data), damaged), data))
		f.st.warn("The save was cut off, so the game resumes from its last whole move")
	}
	// If it cannot simply be added to, the next write makes the file anew.
	if !bytes.Equal(whole, data) || f.open() != nil {
		f.pending = whole
	}
	f.st.saves[s] = f
	return s, nil
}

// carryOver resumes a save whose rules have changed since, from the position that the old rules give.
func (f *saveFile) carryOver(save *match.Save, game *match.Game) (*match.Session, error) {
	oldGame := game
	if h := save.Header; h.Script != "" {
		rules, err := script.Load(h.Game, h.Script, nil)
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
	case old.State().Over:
		s = old
	case old.State().Moves == 0:
		s, err = match.NewSession(game, old.Terms())
	default:
		s, err = old.Onto(game)
		f.st.warn("The rules have changed: this game goes on from where it was, unranked")
	}
	if err != nil {
		return nil, err
	}
	f.st.saves[s] = f
	s.SaveTo(f)
	return s, nil
}
