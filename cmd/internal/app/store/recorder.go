package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/puzzles/puzzles/cmd/internal/online/api"
	"github.com/puzzles/puzzles/cmd/internal/system/atomicfile"
	"github.com/puzzles/puzzles/cmd/internal/system/textfile"
	"github.com/puzzles/puzzles/match"
)

// A Recorder is a store that also keeps the record of the latest game in one file.
type Recorder struct {
	*Store
	path    string
	written bool
	raced   *result // the game that the file holds, if only a better one may replace it
}

// Recorder returns a recorder to a file, if that can be written and holds nothing but a record.
func (st *Store) Recorder(path string) (*Recorder, error) {
	// The file is replaced whole, which must not happen to a link or a device.
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a plain file; choose another for the record", path)
	}
	text, err := textfile.Read(path, match.MaxRecordSize)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return nil, err
	case text != "" && !strings.HasPrefix(strings.ToLower(text), "puzzles record"):
		return nil, fmt.Errorf("%s exists and is not a record; choose another file", path)
	}
	probe, err := os.CreateTemp(filepath.Dir(path), ".puzzles")
	if err != nil {
		return nil, fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
	}
	return &Recorder{Store: st, path: path, written: text != ""}, errors.Join(probe.Close(), os.Remove(probe.Name()))
}

// Protect is told of a record that is being raced, and the session at its end. If that
// is the recorder's own file, only a better game replaces it.
func (r *Recorder) Protect(path string, end *match.Session) {
	raced, errRaced := os.Stat(path)
	own, errOwn := os.Stat(r.path)
	if errRaced == nil && errOwn == nil && os.SameFile(raced, own) {
		r.raced = new(currentResult(end))
	}
}

// beats reports whether a is better than b. Unlike in a table of scores, of two that were not won only the higher score is better.
func (a result) beats(b result) bool {
	if a.record.Changed || !a.end.Won && !b.end.Won && a.end.Score == b.end.Score {
		return false
	}
	return cmp.Or(a.merit().Compare(b.merit()), cmp.Compare(a.record.Clock, b.record.Clock)) < 0
}

func (a result) merit() api.Merit {
	return api.MeritOf(api.Entry{Score: a.end.Score, Moves: a.end.Moves, Won: a.end.Won}, a.record.Level)
}

// Score also writes the record, so that it is there as soon as the game ends.
func (r *Recorder) Score(s *match.Session) {
	r.Store.Score(s)
	r.write(s)
}

// Release also writes the record.
func (r *Recorder) Release(s *match.Session, resume bool) {
	r.Store.Release(s, resume)
	r.write(s)
}

// write replaces the file, but never the record of a game with that of one not yet begun.
func (r *Recorder) write(s *match.Session) {
	game := currentResult(s)
	if game.record.Len() == 0 && r.written || r.raced != nil && !game.beats(*r.raced) {
		return
	}
	if r.raced != nil {
		r.raced = &game
	}
	r.written = true
	r.worker.do(func() { r.check(atomicfile.Write(r.path, []byte(game.record.String()))) })
}
