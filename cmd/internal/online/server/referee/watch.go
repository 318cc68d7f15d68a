package referee

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"
)

const (
	// idlePause is the time between looks for the changes that the system does not report, as on a network drive.
	idlePause = 15 * time.Second
	// missingPause is the time between looks for a folder that cannot be read.
	missingPause = time.Second
)

// Watch calls changed with each new roster, until ctx ends. While the folder cannot be read, the games stay.
func (f *Folder) Watch(ctx context.Context, changed func(Roster)) {
	if f.dir == "" {
		return
	}
	n := newNotifier()
	defer n.close()
	for pause, missing := settling, false; n.wait(ctx, pause); {
		l, err := list(f.dir)
		switch {
		case err != nil && !missing:
			f.log.Warn("the games stay as they were", "cause", err)
		case err == nil && missing:
			f.log.Info("the games folder is back")
		}
		if missing = err != nil; missing {
			pause = missingPause
			continue
		}
		f.look(l, time.Now())
		if grown := n.follow(l); grown { // a new folder may have changed before it was followed
			f.lookAgain(time.Now())
		}
		if f.changed {
			f.changed = false
			changed(f.Roster())
		}
		if pause = idlePause; !f.due.IsZero() {
			pause = min(max(time.Until(f.due), settling), idlePause)
		}
	}
}

// A notifier hears from the system of changes in some folders. If the system refuses, as it
// does past a limit of its own, the notifier hears nothing, and changes wait for idlePause.
type notifier struct {
	watcher *fsnotify.Watcher // or nil
	events  <-chan fsnotify.Event
	errors  <-chan error
	folders []string
}

func newNotifier() *notifier {
	w, err := fsnotify.NewWatcher()
	if err != nil {
		return &notifier{}
	}
	return &notifier{watcher: w, events: w.Events, errors: w.Errors}
}

func (n *notifier) close() {
	if n.watcher != nil {
		_ = n.watcher.Close()
	}
}

// follow listens to the folders of a listing, and reports whether they differ from the last one's.
func (n *notifier) follow(l *listing) bool {
	if n.watcher == nil {
		return false
	}
	folders := slices.Sorted(maps.Keys(l.linked))
	for _, dir := range l.folders {
		folders = append(folders, l.target(dir))
	}
	differ := !slices.Equal(folders, n.folders)
	if differ {
		for _, dir := range n.folders {
			_ = n.watcher.Remove(dir) // it may have gone with its folder
		}
	}
	for _, dir := range folders { // each time, since another folder may now have the name
		_ = n.watcher.Add(dir)
	}
	n.folders = folders
	return differ
}

// wait returns true after a pause, or soon after a change. It returns false when ctx ends.
func (n *notifier) wait(ctx context.Context, pause time.Duration) bool {
	over := time.After(pause)
	var settled <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return false
		case <-over:
			return true
		case <-settled:
			return true
		case <-n.errors: //nolint:errcheck // whatever the cause, events were lost
		case event := <-n.events:
			// The database or the log may be in the folder too.
			if !event.Has(fsnotify.Create|fsnotify.Remove|fsnotify.Rename) && !isScript(event.Name) && !isMedia(event.Name) {
				continue
			}
		}
		if settled == nil {
			settled = time.After(settling)
		}
	}
}
