package wasm

import (
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/system/home"
)

// cachedBuild names each player after both this program and the source that it was
// built from. So after an upgrade of either, an old one is never found.
func cachedBuild(building func()) (*Program, error) {
	program, err := hashProgram()
	if err != nil {
		return nil, cannotBuild(err)
	}
	checkout, err := buildable()
	if err != nil {
		if p := cached(program + "-"); p != nil {
			return p, nil
		}
		return nil, cannotBuild(err)
	}
	source, err := hashSource(checkout)
	if err != nil {
		return nil, cannotBuild(err)
	}
	name := program + "-" + source
	if p := cached(name); p != nil {
		return p, nil
	}
	building()
	p, err := Build(checkout)
	if err != nil {
		return nil, cannotBuild(err)
	}
	cache(name, p)
	return p, nil
}

func cannotBuild(cause error) error {
	return fmt.Errorf("the browser player cannot be built: %w\nName one with --player FILE, or use a release build, which carries its own.", cause) //nolint:revive,staticcheck // a cause and its cure, for people
}

func hashProgram() (string, error) {
	path, err := os.Executable()
	if err != nil {
		return "", err
	}
	h := sha256.New()
	err = copyFile(h, path)
	return fmt.Sprintf("%.12x", h.Sum(nil)), err
}

func hashSource(checkout string) (string, error) {
	h := sha256.New()
	err := fs.WalkDir(os.DirFS(checkout), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		top, _, nested := strings.Cut(path, "/")
		switch {
		case entry.IsDir() && path != "." && (!slices.Contains(sourceFolders, top) || entry.Name() == "testdata"):
			return fs.SkipDir
		case path == "go.mod", nested && entry.Type().IsRegular() && isSource(entry.Name()):
			fmt.Fprintln(h, path)
			return copyFile(h, filepath.Join(checkout, path))
		}
		return nil
	})
	return fmt.Sprintf("%.12x", h.Sum(nil)), err
}

var sourceFolders = []string{"cmd", "grid", "match", "render"}

func isSource(name string) bool {
	return strings.HasSuffix(name, ".star") || strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go")
}

func copyFile(w io.Writer, path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	_, err = io.Copy(w, file)
	return err
}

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

// cached returns the newest whole player whose name begins with prefix, or nil.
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

// checksum ends the name of a cached player, so that one half written or damaged is passed over.
func (p *Program) checksum() string {
	return fmt.Sprintf("-%.6x", sha256.Sum256(slices.Concat(p.Wasm, []byte(p.Support), []byte(p.Notices.String()))))
}

// cache keeps a player, and drops the oldest. If it fails, the next run only has to wait again.
func cache(name string, p *Program) {
	const mostKept = 4
	old := cacheEntries()
	for _, name := range old[min(mostKept-1, len(old)):] {
		_ = os.RemoveAll(filepath.Join(cacheDir(), name))
	}
	_ = p.Save(filepath.Join(cacheDir(), name+p.checksum()))
}
