package wasm

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// packed holds the browser program in release builds, and is otherwise nil.
var packed fs.FS

// Default returns the browser program of the bundled games. Where this executable carries none, it
// is built from the checkout and cached; building is called before that wait.
func Default(building func()) (*Program, error) {
	if packed != nil {
		return load(packed)
	}
	return cachedBuild(building)
}

// cachedBuild names each browser program after both this executable and the source that it was
// built from. So after an upgrade of either, an old one is never found.
func cachedBuild(building func()) (*Program, error) {
	executable, err := hashExecutable()
	if err != nil {
		return nil, cannotBuild(err)
	}
	checkout, err := buildable()
	if err != nil {
		if p := cached(executable + "-"); p != nil {
			return p, nil
		}
		return nil, cannotBuild(err)
	}
	source, err := hashSource(checkout)
	if err != nil {
		return nil, cannotBuild(err)
	}
	name := executable + "-" + source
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
	return fmt.Errorf("the browser program cannot be built: %w\nName one with --player FILE, or use a release build, which carries its own.", cause) //nolint:revive,staticcheck // a cause and its cure, for people
}

// buildable returns the checkout that this executable was compiled in, or says why nothing can be built there.
func buildable() (string, error) {
	_, thisFile, _, _ := runtime.Caller(0)
	checkout := filepath.Join(thisFile, "..", "..", "..", "..", "..")
	if !filepath.IsAbs(checkout) {
		return "", errors.New("this program was compiled with -trimpath, so it cannot find its checkout")
	}
	if _, err := os.Stat(filepath.Join(checkout, mainPackage)); err != nil {
		return "", fmt.Errorf("the checkout that this program was compiled in is gone from %s", checkout)
	}
	if _, err := exec.LookPath("go"); err != nil {
		return "", errors.New("there is no Go on the PATH")
	}
	return checkout, nil
}

func hashExecutable() (string, error) {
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
