package referee

import (
	"log/slog"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/cmd/internal/online/server/scoredb"
)

const (
	// settling is how long files must stay the same before they are read, so that a copy can finish.
	settling = 250 * time.Millisecond
	// absence is how long a script may be missing before its game goes.
	absence = 3 * time.Second
)

// A Folder makes games of the scripts in and below the organiser's folder, as those come, change and go.
// Only one goroutine may use it.
type Folder struct {
	dir     string // or ""
	log     *slog.Logger
	catalog catalog.Catalog
	builtIn Games // those of the catalog

	entries []*entry
	omitted map[string]omission // by path
	started bool                // whether the first look is over
	changed bool                // whether the roster has, since that was last reported
	due     time.Time           // when another look is needed, or zero
}

type omission struct {
	cause  string
	logged bool
}

// OpenFolder loads the built-in games and the scripts in a folder, which may be "". A script that cannot be
// played is logged, and stops no other. Those of before keep their names, and if need be their texts.
func OpenFolder(dir string, before []scoredb.ServedFile, log *slog.Logger) (*Folder, error) {
	f := &Folder{dir: dir, log: log, catalog: catalog.New()}
	for _, builtIn := range f.catalog {
		rules, err := builtIn.Load(nil)
		if err != nil {
			return nil, err
		}
		f.builtIn = append(f.builtIn, Game{Info: rules.Info(), Rules: rules})
	}
	if dir == "" {
		return f, nil
	}
	l, err := list(dir)
	if err != nil {
		return nil, err
	}
	for _, served := range before {
		f.entries = append(f.entries, &entry{path: served.Path, name: served.Game, goodText: served.Source, wasServed: true})
	}
	f.look(l, time.Now())
	f.started, f.changed = true, false
	return f, nil
}

// look brings the entries up to date with a listing.
func (f *Folder) look(l *listing, now time.Time) {
	f.due = time.Time{}
	listed := map[string]bool{}
	for _, script := range l.scripts {
		listed[script.path] = true
	}
	for _, e := range f.entries {
		if listed[e.path] {
			e.missingSince = time.Time{}
		} else {
			f.miss(e, now)
		}
	}
	for _, script := range l.scripts {
		e, current := f.entryAt(script.path), l.stampOf(script)
		if f.started && !current.equal(e.seen) {
			e.seen = current
			f.lookAgain(now.Add(settling))
			continue
		}
		e.seen = current
		if err := f.update(e, now); err != nil {
			l.omitted[e.path] = err.Error()
		}
	}
	f.entries = slices.DeleteFunc(f.entries, func(e *entry) bool { return e.seen == nil && !e.wasServed })
	f.logOmitted(l.omitted, now)
}

func (f *Folder) entryAt(path string) *entry {
	if i := slices.IndexFunc(f.entries, func(e *entry) bool { return e.path == path }); i >= 0 {
		return f.entries[i]
	}
	f.entries = append(f.entries, &entry{path: path})
	return f.entries[len(f.entries)-1]
}

// miss removes an entry once its file has been missing for a while.
func (f *Folder) miss(e *entry, now time.Time) {
	if e.missingSince.IsZero() {
		e.missingSince = now
	}
	if end := e.missingSince.Add(absence); e.game != nil && now.Before(end) {
		f.lookAgain(end)
		return
	}
	if e.game != nil {
		f.log.Info("game removed", "game", e.name, "file", f.full(e.path))
	}
	f.remove(e)
}

// remove keeps only an entry's name, which is its own again if the file returns.
func (f *Folder) remove(e *entry) {
	f.changed = f.changed || e.game != nil || e.fault != nil
	*e = entry{path: e.path, name: e.name, wasServed: e.wasServed, missingSince: e.missingSince}
}

// logOmitted logs each omission once. It waits for a second look, by when an editor's temporary file is gone.
func (f *Folder) logOmitted(causes map[string]string, now time.Time) {
	before := f.omitted
	f.omitted = map[string]omission{}
	for _, path := range slices.Sorted(maps.Keys(causes)) {
		o := omission{causes[path], true}
		switch was := before[path]; {
		case was == o:
		case was.cause == o.cause, !f.started:
			f.log.Warn("left out", "file", f.full(path), "cause", o.cause)
		default:
			o.logged = false
			f.lookAgain(now.Add(settling))
		}
		f.omitted[path] = o
	}
}

func (f *Folder) lookAgain(at time.Time) {
	if f.due.IsZero() || at.Before(f.due) {
		f.due = at
	}
}

func (f *Folder) full(path string) string { return filepath.Join(f.dir, filepath.FromSlash(path)) }

// replaced returns the missing entries whose place a new one takes, since it has their name or their text.
func (f *Folder) replaced(name, text string) []*entry {
	return slices.DeleteFunc(slices.Clone(f.entries), func(e *entry) bool {
		return e.game == nil || e.missingSince.IsZero() || !strings.EqualFold(e.name, name) && e.goodText != text
	})
}
