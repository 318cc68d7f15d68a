package store

import (
	"bytes"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/puzzles/puzzles/match"
)

const saveExtension = ".save"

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
	return "saves/" + st.shelf(game, limit)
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
		st.retire(old)
	}
}

// retire turns a saved game into a score.
func (st *Store) retire(s *match.Session) {
	st.Score(s)
	st.Release(s, false)
}

// Release stops saving a session. Unless it is to be resumed, its save is removed,
// but only once its score and the game that takes its place are written.
func (st *Store) Release(s *match.Session, resume bool) {
	f := st.saves[s]
	if f == nil {
		return
	}
	delete(st.saves, s)
	if resume {
		s.Checkpoint()
		st.worker.do(f.close)
		return
	}
	successors := slices.Collect(maps.Values(st.saves))
	st.owe(func() error {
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
			f.st.settle()
		}
	})
	return len(lines), nil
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

// close lets others resume the game.
func (f *saveFile) close() {
	if f.unlock != nil {
		f.unlock()
		f.unlock = nil
	}
}
