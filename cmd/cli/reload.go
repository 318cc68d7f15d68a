//go:build !js

package cli

import (
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/cmd/internal/system/watch"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/script"
)

// follow reloads a game whenever its script or one of its files is saved, in place of the one followed before.
func (s *screen) follow(entry catalog.Entry, rules match.Rules) {
	s.unwatch()
	first, ok := rules.(*script.Rules)
	if entry.Path == "" || !ok {
		return
	}
	var ctx context.Context
	ctx, s.unwatch = context.WithCancel(s.ctx)
	f := &follower{screen: s, entry: entry}
	f.watchFiles = sync.OnceValue(func() func() {
		renew, err := watch.Folder(ctx, entry.Dir(), f.fileNames, f.reload)
		if err != nil {
			s.Warnings.Send("Saving an image or a sound will not reload the game: " + err.Error())
			return func() {}
		}
		return renew
	})
	f.use(first)
	if err := watch.File(ctx, entry.Path, f.reload); err != nil {
		s.Warnings.Send("Saving will not reload the game: " + err.Error())
	}
}

// A follower keeps a running game in step with its script and files.
type follower struct {
	screen     *screen
	entry      catalog.Entry
	rules      atomic.Pointer[script.Rules] // the last that loaded
	watchFiles func() (renew func())        // starts at its first call, which a game without files never makes
}

func (f *follower) fileNames() []string { return slices.Collect(maps.Keys(f.rules.Load().Files())) }

func (f *follower) reload() {
	f.screen.controller.Reload(func() (match.Rules, error) {
		rules, err := f.entry.Load(f.screen.controller.Print)
		if loaded, ok := rules.(*script.Rules); ok {
			f.use(loaded)
		}
		return rules, err
	})
}

// use watches the files of some rules, and shows what is wrong with them.
func (f *follower) use(rules *script.Rules) {
	if f.rules.Store(rules); len(rules.Files()) > 0 {
		f.watchFiles()()
	}
	rules.OnFileFault(func(fault *match.SourceError) {
		f.screen.Warnings.Send(fmt.Sprintf("%s:%d: %s", filepath.Base(fault.File), fault.Line, fault.Message))
		go func() { f.watchFiles()() }() // the name may be a new one
	})
}
