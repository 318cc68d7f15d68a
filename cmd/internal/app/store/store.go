// Package store keeps games on a [Disk]: a save for each game under way, and a score
// and a record for each that has ended. Several processes may share one.
//
// Nothing here stops a game. If the disk fails, the store warns once and play goes on.
package store

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"sync"

	"github.com/puzzles/puzzles/match"
)

// A Store is a render.Keeper. Its methods are for one goroutine.
type Store struct {
	disk   Disk
	warn   func(message string)
	warned sync.Map // a set of messages
	failed sync.Once
	worker *worker

	holdsUnsent bool // see [Store.HoldUnsent]
	secret      func() string

	// These two fields belong to the worker. Other goroutines may use them only while it has no job.
	queued  []func() error // writes that must be made in order
	waiting []*saveFile    // of games that were left with moves unwritten, the latest last

	places      map[string]place    // by game name
	formerNames map[string][]string // by game name
	merged      map[string]string   // the shelf to use for each that has a former name
	saves       map[*match.Session]*saveFile
	replaces    map[*match.Session]*match.Session // the game that each new one gives up
	bests       map[table]int
	copies      map[*match.Session]*match.Session // the game that each copy takes the place of
	// These two are of this run, and so are known whether or not they are written.
	entered map[string][]Score      // by shelf
	wins    map[string]match.Record // that carry values over, by their path
}

// Open returns the store on a disk. Warn gets what the player should know, from any goroutine.
func Open(disk Disk, warn func(message string)) *Store {
	return &Store{
		secret: sync.OnceValue(func() string { return secretOn(disk) }),
		disk:   disk, warn: warn, worker: newWorker(),
		places: map[string]place{}, formerNames: map[string][]string{}, merged: map[string]string{}, bests: map[table]int{},
		copies: map[*match.Session]*match.Session{}, entered: map[string][]Score{}, wins: map[string]match.Record{},
		saves: map[*match.Session]*saveFile{}, replaces: map[*match.Session]*match.Session{},
	}
}

// Close waits until all is written.
func (st *Store) Close() {
	st.worker.do(func() {
		st.writeQueued()
		st.check(st.disk.Sync())
	})
	st.worker.wait()
}

// queueWrite adds a write to the end of the queue. If it fails, it is tried
// again with later ones, for a full disk may have room by then.
func (st *Store) queueWrite(write func() error) {
	st.worker.do(func() {
		st.queued = append(st.queued, write)
		st.writeQueued()
	})
}

// writeQueued tries all writes that are still to be made, including those that failed before.
func (st *Store) writeQueued() {
	st.waiting = slices.DeleteFunc(st.waiting, func(f *saveFile) bool {
		err := f.flush()
		if st.check(err); err == nil {
			f.close()
		}
		return err == nil
	})
	for len(st.queued) > 0 {
		if err := st.queued[0](); err != nil {
			st.check(err)
			return
		}
		st.queued = slices.Delete(st.queued, 0, 1)
	}
}

// warnf tells the player something, once.
func (st *Store) warnf(format string, args ...any) {
	message := fmt.Sprintf(format, args...)
	if _, known := st.warned.LoadOrStore(message, nil); !known {
		st.warn(message)
	}
}

// check warns of the first failure to write.
func (st *Store) check(err error) {
	if err == nil {
		return
	}
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = fmt.Errorf("%w (%s)", inner.Err, inner.Path)
	}
	st.failed.Do(func() { st.warn("Cannot save, but play goes on: " + err.Error()) })
}
