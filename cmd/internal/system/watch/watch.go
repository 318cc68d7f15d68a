// Package watch tells when a file has been saved.
package watch

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"
)

const (
	// quiet lets an editor finish a save that it makes in several steps.
	quiet = 15 * time.Millisecond
	// absence is how long a file may be gone or empty in the midst of a save.
	absence = 500 * time.Millisecond
)

// File calls saved, on another goroutine, after each change to a file until ctx
// ends. It watches the folder, since many editors save by renaming a new file
// over the old.
func File(ctx context.Context, path string, saved func()) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return err
	}
	context.AfterFunc(ctx, func() { _ = watcher.Close() })
	if err := watcher.Add(filepath.Dir(path)); err != nil {
		return err
	}
	go func() {
		var settled <-chan time.Time
		patient := false
		for {
			select {
			case <-ctx.Done():
				return
			case <-watcher.Errors: //nolint:errcheck // whatever the cause, events were lost, and one may have been ours
				settled, patient = time.After(quiet), true
			case event := <-watcher.Events:
				if event.Op != fsnotify.Chmod && isSame(event.Name, path) {
					settled, patient = time.After(quiet), true
				}
			case <-settled:
				if info, err := os.Stat(path); patient && (err != nil || info.Size() == 0) {
					settled, patient = time.After(absence), false
				} else {
					saved()
				}
			}
		}
	}()
	return nil
}

// isSame reports whether two names in one folder are those of one file. An event has the
// name as the folder spells it, and on macOS and Windows the player may have typed another.
func isSame(a, b string) bool {
	if filepath.Base(a) == filepath.Base(b) {
		return true
	}
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	if errA != nil || errB != nil { // the file may just have been removed
		return errA != nil && errB != nil && strings.EqualFold(filepath.Base(a), filepath.Base(b))
	}
	return os.SameFile(infoA, infoB)
}
