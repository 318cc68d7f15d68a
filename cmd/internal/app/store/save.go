package store

import (
	"bytes"
	"fmt"
	"maps"
	"math/rand/v2"
	"path"
	"slices"
	"time"

	"github.com/puzzles/puzzles/match"
)

const savesFolder, saveExtension = "saves/", ".save"

// A saveFile is one game's save. Its lock keeps other processes from resuming the
// game while this one plays it. Once it has a session, only the worker uses its fields.
type saveFile struct {
	st      *Store
	name    string
	unlock  func() // or nil, if it is not locked
	begun   bool   // whether the file holds all that came before pending
	pending []byte // what could not be written yet
}

func (st *Store) saveFolder(game *match.Game, limit time.Duration) string {
	return savesFolder + st.shelf(game, limit)
}

// Keep saves a session, and each change to it from now on.
func (st *Store) Keep(s *match.Session) {
	if st.saves[s] != nil {
		return
	}
	name := fmt.Sprintf("%s/%08x%s", st.saveFolder(s.Game(), s.Terms().Limit), rand.Uint32(), saveExtension)
	st.saves[s] = &saveFile{st: st, name: name}
	s.SaveTo(st.saves[s])
	if old := st.replaces[s]; old != nil {
		delete(st.replaces, s)
		st.scoreAndDiscard(old)
	}
	if old := st.copies[s]; st.saves[old] != nil {
		st.discard(old)
	}
	delete(st.copies, s)
}

// scoreAndDiscard turns a saved game into a score.
func (st *Store) scoreAndDiscard(s *match.Session) {
	st.addScore(s, resultBeforeChange(s))
	st.discard(s)
}

// Release stops saving a session, and removes its save unless it is to be resumed.
// A save also stays if it is all that is left of moves that a change of rules cut short,
// or if the player leaves a finished game that may still be sent.
func (st *Store) Release(s *match.Session, resume bool) {
	if st.saves[s] == nil {
		return
	}
	switch next := st.successor(s); {
	case resume, next == nil && (endedByChange(s) || st.isUnsent(s)):
		st.leave(s)
	case next == nil:
		st.discard(s)
	case next.Terms() != s.Terms() && endedByChange(s): // given up for a new game, though it looked finished
		st.scoreAndDiscard(s)
	case next.Terms() == s.Terms() && isAltered(next) && path.Dir(st.saves[next].name) != path.Dir(st.saves[s].name):
		st.leave(s) // the change took an option away, and the player who brings it back will look here
	default:
		st.discard(s)
	}
}

// successor returns the session that is kept in place of s, or nil.
func (st *Store) successor(s *match.Session) *match.Session {
	for other := range st.saves {
		if other != s {
			return other
		}
	}
	return nil
}

// leave stops saving a session that is to be resumed. Its save stays locked until all of it is written.
func (st *Store) leave(s *match.Session) {
	f := st.saves[s]
	delete(st.saves, s)
	s.Checkpoint()
	st.worker.do(func() {
		st.waiting = append(st.waiting, f)
		st.writeQueued()
	})
}

// discard removes a session's save, once its score and the game that takes its place are written.
func (st *Store) discard(s *match.Session) {
	f := st.saves[s]
	delete(st.saves, s)
	successors := slices.Collect(maps.Values(st.saves))
	st.queueWrite(func() error {
		for _, successor := range successors {
			if err := successor.flush(); err != nil {
				return err
			}
		}
		if err := st.disk.Remove(f.name); err != nil {
			return err
		}
		f.pending = nil
		f.close()
		return nil
	})
}

// Write never fails: what the disk refuses is tried again with the next write.
func (f *saveFile) Write(lines []byte) (int, error) {
	lines = bytes.Clone(lines)
	f.st.worker.do(func() {
		f.pending = append(f.pending, lines...)
		if err := f.flush(); err != nil {
			f.st.check(err)
		} else {
			f.st.writeQueued()
		}
	})
	return len(lines), nil
}

// Reset has the next write replace the file.
func (f *saveFile) Reset() {
	f.st.worker.do(func() { f.begun, f.pending = false, nil })
}

func (f *saveFile) flush() error {
	if len(f.pending) == 0 {
		return nil
	}
	write := f.st.disk.Append
	if !f.begun {
		write = f.st.disk.Write
		if f.unlock == nil {
			f.unlock, _ = f.st.disk.Lock(f.name) // the name is new, so nobody holds it
		}
	}
	if err := write(f.name, f.pending); err != nil {
		return err
	}
	f.begun, f.pending = true, nil
	return nil
}

// read returns the save's bytes, with those that are still to be written.
func (f *saveFile) read() ([]byte, error) {
	if !f.begun && len(f.pending) > 0 {
		return f.pending, nil
	}
	data, err := f.st.disk.Read(f.name)
	return append(data, f.pending...), err
}

// close lets others resume the game.
func (f *saveFile) close() {
	if f.unlock != nil {
		f.unlock()
		f.unlock = nil
	}
}
