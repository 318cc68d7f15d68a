package store

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"github.com/puzzles/puzzles/match"
)

const saveExtension = ".save"

// A saveFile is one game's save. Its lock keeps other processes from resuming the
// game while this one plays it. Only the worker touches the disk.
type saveFile struct {
	st      *Store
	path    string
	lock    *flock.Flock
	file    *os.File // nil until the first write succeeds
	pending []byte   // what could not be written yet
}

func (st *Store) newSaveFile(path string) *saveFile {
	return &saveFile{st: st, path: path, lock: flock.New(path + ".lock")}
}

func (st *Store) saveDir(shelf string) string { return filepath.Join(st.dir, "saves", shelf) }

// Keep saves a session, and each change to it from now on.
func (st *Store) Keep(s *match.Session) {
	if st.saves[s] != nil {
		return
	}
	name := fmt.Sprintf("%08x%s", rand.Uint32(), saveExtension)
	st.saves[s] = st.newSaveFile(filepath.Join(st.saveDir(st.shelf(s.Game(), s.Terms().Limit)), name))
	s.SaveTo(st.saves[s])
	if old := st.replaces[s]; old != nil {
		delete(st.replaces, s)
		st.retire(old)
	}
}

// Release stops saving a session. Unless it is to be resumed, its save is removed.
func (st *Store) Release(s *match.Session, resume bool) {
	f := st.saves[s]
	if f == nil {
		return
	}
	delete(st.saves, s)
	if resume {
		s.Checkpoint()
	}
	// While its score could not be written, the save is all there is of a game.
	st.worker.do(func() { st.check(f.close(!resume && !st.scoreLost)) })
}

// Write never fails: what the disk refuses is tried again with the next write.
func (f *saveFile) Write(lines []byte) (int, error) {
	lines = bytes.Clone(lines)
	f.st.worker.do(func() {
		f.pending = append(f.pending, lines...)
		f.st.check(f.flush())
	})
	return len(lines), nil
}

func (f *saveFile) flush() error {
	if f.file == nil {
		return f.create()
	}
	n, err := f.file.Write(f.pending)
	f.pending = f.pending[n:]
	return err
}

func (f *saveFile) create() error {
	if err := os.MkdirAll(filepath.Dir(f.path), 0o777); err != nil {
		return err
	}
	if _, err := f.lock.TryLock(); err != nil { // the name is new, so nobody holds it
		return err
	}
	if err := writeWhole(f.path, f.pending); err != nil {
		return err
	}
	if err := f.open(); err != nil {
		return err
	}
	f.pending = nil
	return nil
}

func (f *saveFile) open() (err error) {
	f.file, err = os.OpenFile(f.path, os.O_WRONLY|os.O_APPEND, 0)
	return err
}

func (f *saveFile) close(remove bool) error {
	var err error
	if f.file != nil {
		if !remove {
			err = f.file.Sync()
		}
		err = errors.Join(err, f.file.Close())
	}
	if remove {
		_ = os.Remove(f.path) // it may never have been written
	}
	_ = f.lock.Unlock() // the system drops it with the process anyway
	if remove {
		_ = os.Remove(f.lock.Path())
	}
	return err
}

// writeWhole writes a file so that a kill leaves either all of it or what was there before.
func writeWhole(path string, data []byte) error {
	temp := fmt.Sprintf("%s.%08x.tmp", path, rand.Uint32())
	err := os.WriteFile(temp, data, 0o666)
	if err == nil {
		err = os.Rename(temp, path)
	}
	if err != nil {
		_ = os.Remove(temp) // it may not exist
	}
	return err
}
