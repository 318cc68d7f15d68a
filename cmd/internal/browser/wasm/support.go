package wasm

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/puzzles/puzzles/cmd/internal/system/textfile"
)

// supportFor finds the support script of a Go release. Those whose release is known
// come first, and then one beside the wasm at path, which must be taken on trust.
func supportFor(release, path string) (string, error) {
	if packed != nil && releaseOf(runtime.Version()) == release {
		script, err := fs.ReadFile(packed, SupportFile)
		return string(script), err
	}
	if script, installed, err := installedSupport(""); err == nil && releaseOf(installed) == release {
		return script, nil
	}
	beside := filepath.Join(filepath.Dir(path), SupportFile)
	if script, err := textfile.Read(beside, 1<<20); err == nil && strings.Contains(script, "globalThis.Go ") {
		return script, nil
	}
	return "", fmt.Errorf("%s needs the %s of %s, which built it\nCopy it from lib/wasm in that Go's GOROOT to %s", path, SupportFile, release, beside)
}

// installedSupport returns the support script and the version of the Go that is used in a folder.
func installedSupport(dir string) (script, version string, err error) {
	out, err := runGo(dir, "env", "GOROOT", "GOVERSION")
	if err != nil {
		return "", "", err
	}
	root, version, _ := strings.Cut(out, "\n")
	data, err := os.ReadFile(filepath.Join(root, "lib", "wasm", SupportFile))
	return string(data), version, err
}
