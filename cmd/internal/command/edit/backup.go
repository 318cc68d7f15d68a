package edit

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	"github.com/puzzles/puzzles/cmd/internal/system/atomicfile"
)

// A backup keeps unsaved work in a file of its own, so that the program may end at any time.
type backup struct {
	script, path string

	mu      sync.Mutex
	pending *kept // yet to be written, or nil
}

// kept is the content of a backup.
type kept struct {
	Version int    `json:"version"`
	Script  string `json:"script"` // for a person who finds the file
	Base    levels `json:"base"`   // as they were in the script
	Levels  levels `json:"levels"`
}

const backupVersion = 1

// newBackup takes up one that a script has, or else gets a name of its own, since two editors may be open.
func newBackup(folder, script string) *backup {
	if target, err := filepath.EvalSymlinks(script); err == nil {
		script = target
	}
	if whole, err := filepath.Abs(script); err == nil {
		script = whole
	}
	sum := sha256.Sum256([]byte(script))
	prefix := fmt.Sprintf("%x-", sum[:8])
	name := prefix + rand.Text()[:8] + ".json"
	entries, _ := os.ReadDir(folder) // which may not exist yet
	for _, e := range entries {
		if strings.HasPrefix(e.Name(), prefix) && filepath.Ext(e.Name()) == ".json" {
			name = e.Name()
		}
	}
	return &backup{script: script, path: filepath.Join(folder, name)}
}

// read returns what was kept, which is zero if nothing was.
func (b *backup) read() (k kept, err error) {
	data, err := os.ReadFile(b.path)
	if errors.Is(err, fs.ErrNotExist) {
		return k, nil
	}
	if err == nil {
		err = json.Unmarshal(data, &k)
	}
	switch {
	case err != nil:
	case k.Version != backupVersion:
		err = fmt.Errorf("it has version %d, and this program reads %d", k.Version, backupVersion)
	case slices.ContainsFunc(k.Levels, isUneven):
		err = errors.New("a map in it is damaged")
	}
	if err != nil {
		return k, fmt.Errorf("cannot read your unsaved work in %s: %w\nMove that file away to edit without it", b.path, err)
	}
	return k, nil
}

func isUneven(l level) bool {
	return l.Rows != nil && len(l.Rows) == 0 || slices.ContainsFunc(l.Rows, func(row string) bool {
		return row == "" || utf8.RuneCountInString(row) != utf8.RuneCountInString(l.Rows[0])
	})
}

// soon has a version written in a moment, so that a stroke is not written cell by cell.
func (b *backup) soon(base, ls levels) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.pending == nil {
		time.AfterFunc(250*time.Millisecond, func() { _ = b.flush() }) // Close tries again, and reports a failure
	}
	b.pending = &kept{backupVersion, b.script, base, ls}
}

// flush writes what is pending, or removes the file if all is saved.
func (b *backup) flush() error {
	b.mu.Lock()
	defer b.mu.Unlock()
	k := b.pending
	if b.pending = nil; k == nil {
		return nil
	}
	if k.Levels.firstChange(k.Base) < 0 {
		if _, err := os.Stat(b.path); err != nil {
			return nil // there is nothing to remove
		}
		return os.Remove(b.path)
	}
	data, err := json.Marshal(k)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(b.path), 0o700); err != nil {
		return err
	}
	return atomicfile.Write(b.path, data)
}
