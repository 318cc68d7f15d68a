// Package store keeps games on a [Disk]: a save for each game under way, and a score
// and a record for each that has ended. Several processes may share one.
//
// Nothing here stops a game. If the disk fails, the store warns once and play goes on.
package store

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode"

	"github.com/puzzles/puzzles/match"
)

// A Store is a render.Keeper. Its methods are for one goroutine.
type Store struct {
	disk   Disk
	warn   func(message string)
	warned sync.Map // a set of messages
	failed sync.Once
	worker *worker
	owed   []func() error // writes that must be made in order; only the worker uses it

	paths    map[string]string // of script files, by game name
	saves    map[*match.Session]*saveFile
	replaces map[*match.Session]*match.Session // the game that each new one gives up
	bests    map[table]int
}

// Open returns the store on a disk. Warn gets what the player should know, from any goroutine.
func Open(disk Disk, warn func(message string)) *Store {
	return &Store{
		disk: disk, warn: warn, worker: newWorker(),
		paths: map[string]string{}, saves: map[*match.Session]*saveFile{}, bests: map[table]int{},
		replaces: map[*match.Session]*match.Session{},
	}
}

// Close waits until all is written.
func (st *Store) Close() {
	st.worker.do(func() {
		st.settle()
		st.check(st.disk.Sync())
	})
	st.worker.wait()
}

// owe has a write made after all that are owed already. If it fails, it is tried
// again with later ones, for a full disk may have room by then.
func (st *Store) owe(write func() error) {
	st.worker.do(func() {
		st.owed = append(st.owed, write)
		st.settle()
	})
}

func (st *Store) settle() {
	for len(st.owed) > 0 {
		if err := st.owed[0](); err != nil {
			st.check(err)
			return
		}
		st.owed = slices.Delete(st.owed, 0, 1)
	}
}

// warnf tells the player something, once.
func (st *Store) warnf(format string, args ...any) {
	message := fmt.Sprintf(format, args...)
	if _, known := st.warned.LoadOrStore(message, nil); !known {
		st.warn(message)
	}
}

// Locate tells the store which file the game of a name comes from, if any, so
// that scripts of one name in different folders keep their games apart.
func (st *Store) Locate(name, path string) { st.paths[name] = path }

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

// shelf names the folders and files of a game with one set of options.
func (st *Store) shelf(game *match.Game, limit time.Duration) string {
	name, choices := game.Info().Name, game.Choices()
	h := sha256.New()
	fmt.Fprintf(h, "%q %q %d", name, st.paths[name], limit.Milliseconds())
	for _, option := range slices.Sorted(maps.Keys(choices)) {
		fmt.Fprintf(h, " %q=%q", option, choices[option])
	}
	readable := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return '_'
	}, name)
	return fmt.Sprintf("%.40s-%x", readable, h.Sum(nil)[:5])
}

// A table is the games whose scores can be compared.
type table struct {
	shelf string
	level int
}
