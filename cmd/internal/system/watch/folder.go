package watch

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"
)

// settling lets a program finish writing a large file.
const settling = 120 * time.Millisecond

// Folder calls changed, on another goroutine, after each change to some files in or below dir,
// until ctx ends. Names gives their paths from dir, with slashes and in any letter case. They need
// not exist, and nor need their folders. The function that it returns says that there are new names.
func Folder(ctx context.Context, dir string, names func() []string, changed func()) (renew func(), err error) {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	context.AfterFunc(ctx, func() { _ = watcher.Close() })
	isNamed := func(path string) bool { // or leads to a file that is
		below, _ := filepath.Rel(dir, path) // every path is made from dir
		below = strings.ToLower(filepath.ToSlash(below)) + "/"
		return slices.ContainsFunc(names(), func(name string) bool { return strings.HasPrefix(strings.ToLower(name)+"/", below) })
	}
	addFolders(watcher, dir, isNamed)
	renewed := make(chan struct{}, 1)
	go func() {
		var settled <-chan time.Time
		for {
			select {
			case <-ctx.Done():
				return
			case <-renewed:
				addFolders(watcher, dir, isNamed)
			case <-watcher.Errors: //nolint:errcheck // events were lost, and one may have been ours
				settled = time.After(settling)
			case event := <-watcher.Events:
				if event.Op != fsnotify.Chmod && isNamed(event.Name) {
					settled = time.After(settling)
				}
			case <-settled:
				addFolders(watcher, dir, isNamed)
				changed()
			}
		}
	}()
	return func() {
		select {
		case renewed <- struct{}{}:
		default:
		}
	}, nil
}

// addFolders watches dir, and the folders below it that are wanted.
func addFolders(watcher *fsnotify.Watcher, dir string, wanted func(path string) bool) {
	entries, err := os.ReadDir(dir)
	if err != nil || watcher.Add(dir) != nil {
		return
	}
	for _, entry := range entries {
		if path := filepath.Join(dir, entry.Name()); (entry.IsDir() || entry.Type() == os.ModeSymlink) && wanted(path) {
			addFolders(watcher, path, wanted)
		}
	}
}
