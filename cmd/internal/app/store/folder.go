package store

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"sync"
	"syscall"
	"time"

	"github.com/gofrs/flock"

	"github.com/puzzles/puzzles/cmd/internal/system/atomicfile"
)

// Folder returns the disk that is a folder of the file system. The first write makes it.
func Folder(dir string) Disk { return &folder{dir: dir} }

type folder struct {
	dir      string
	unsynced sync.Map // a set of names
}

func (f *folder) Path(name string) string { return filepath.Join(f.dir, filepath.FromSlash(name)) }

func (f *folder) Read(name string) ([]byte, error) {
	data, err := os.ReadFile(f.Path(name))
	if isMissing(err) {
		return nil, fs.ErrNotExist
	}
	return data, err
}

func isMissing(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

func (f *folder) List(dir string) []string {
	entries, _ := os.ReadDir(f.Path(dir)) // with no folder there are no files
	var names []string
	times := map[string]time.Time{}
	for _, entry := range entries {
		name := path.Join(dir, entry.Name())
		switch info, err := entry.Info(); {
		case err != nil:
		case path.Ext(name) != atomicfile.TempExtension:
			names, times[name] = append(names, name), info.ModTime()
		case time.Since(info.ModTime()) > time.Hour:
			_ = f.Remove(name) // a kill left it behind, and it does no harm if it stays
		}
	}
	slices.SortStableFunc(names, func(a, b string) int { return times[b].Compare(times[a]) })
	return names
}

// prepare makes the folder of a file that is about to be written.
func (f *folder) prepare(name string) error {
	f.unsynced.Store(name, nil)
	return os.MkdirAll(filepath.Dir(f.Path(name)), 0o777)
}

func (f *folder) Write(name string, data []byte) error {
	if err := f.prepare(name); err != nil {
		return err
	}
	return atomicfile.Write(f.Path(name), data)
}

// Append makes one write, which the system keeps whole among those of other processes.
func (f *folder) Append(name string, data []byte) error {
	if err := f.prepare(name); err != nil {
		return err
	}
	file, err := os.OpenFile(f.Path(name), os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	n, err := file.Write(data)
	if err != nil && n > 0 {
		takeBack(file, n)
	}
	return cmp.Or(err, file.Close())
}

// takeBack removes the n bytes just written to a file, unless others have followed them.
func takeBack(file *os.File, n int) {
	end, seekErr := file.Seek(0, io.SeekCurrent)
	if info, err := file.Stat(); err == nil && seekErr == nil && info.Size() == end {
		_ = os.Truncate(file.Name(), end-int64(n)) // at worst, a reader finds a torn line
	}
}

func (f *folder) Remove(name string) error {
	if err := os.Remove(f.Path(name)); !isMissing(err) {
		return err
	}
	return nil
}

// Lock succeeds where no lock can be made, since then nobody can write there either.
func (f *folder) Lock(name string) (func(), bool) {
	lock := flock.New(f.Path(name) + ".lock")
	_ = os.MkdirAll(filepath.Dir(lock.Path()), 0o777) // if this fails, so does the lock
	if locked, err := lock.TryLock(); !locked {
		return func() {}, err != nil
	}
	return func() {
		_ = lock.Unlock() // the system drops it with the process anyway
		// While there is a file, another process may have opened its lock.
		if _, err := os.Stat(f.Path(name)); isMissing(err) {
			_ = os.Remove(lock.Path()) // it is empty, and harmless if it stays
		}
	}, true
}

func (f *folder) Sync() (err error) {
	for name := range f.unsynced.Range {
		f.unsynced.Delete(name)
		// What cannot be opened has been removed, or was never written.
		if file, missing := os.OpenFile(f.Path(name.(string)), os.O_WRONLY, 0); missing == nil {
			err = cmp.Or(err, file.Sync(), file.Close())
		}
	}
	return err
}
