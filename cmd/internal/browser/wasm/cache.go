package wasm

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/system/home"
)

// cacheDir has the name that the first release gave it, so that what it left there is dropped in time.
func cacheDir() string { return filepath.Join(home.Cache(), "players") }

// cacheEntries returns the folders of the cache, the newest first.
func cacheEntries() []string {
	entries, _ := os.ReadDir(cacheDir()) // with no folder there are none
	var names []string
	times := map[string]time.Time{}
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil {
			names, times[entry.Name()] = append(names, entry.Name()), info.ModTime()
		}
	}
	slices.SortFunc(names, func(a, b string) int { return times[b].Compare(times[a]) })
	return names
}

// cached returns the newest whole browser program whose name begins with prefix, or nil.
func cached(prefix string) *Program {
	for _, name := range cacheEntries() {
		if strings.HasPrefix(name, prefix) {
			if p, err := load(os.DirFS(filepath.Join(cacheDir(), name))); err == nil && strings.HasSuffix(name, p.checksum()) {
				return p
			}
		}
	}
	return nil
}

// checksum ends the name of a cached browser program, so that one half written or damaged is passed over.
func (p *Program) checksum() string {
	return fmt.Sprintf("-%.6x", sha256.Sum256(slices.Concat(p.Wasm, []byte(p.Support), []byte(p.Notices.String()))))
}

// cache keeps a browser program, and drops the oldest. If it fails, the next run only has to wait again.
func cache(name string, p *Program) {
	const mostKept = 4
	old := cacheEntries()
	for _, name := range old[min(mostKept-1, len(old)):] {
		_ = os.RemoveAll(filepath.Join(cacheDir(), name))
	}
	_ = p.Save(filepath.Join(cacheDir(), name+p.checksum()))
}
