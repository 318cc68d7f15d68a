package wasm

import (
	"io/fs"
	"maps"
	"path/filepath"
	"strings"

	"github.com/puzzles/puzzles/cmd/internal/browser/notices"
	"github.com/puzzles/puzzles/cmd/internal/system/textfile"
)

// noticesFor gathers the licences of a browser program that lies, or was built, in dir. They come
// from the packed one, from a file of notices in dir, and from the installed Go.
func noticesFor(wasm []byte, dir string) notices.Set {
	places := notices.Places{Known: notices.Set{}, Source: dir}
	if packed != nil {
		text, _ := fs.ReadFile(packed, notices.File) // it is embedded
		places.Known = notices.Parse(string(text))
	}
	if text, err := textfile.Read(filepath.Join(dir, notices.File), 4<<20); err == nil {
		maps.Copy(places.Known, notices.Parse(text))
	}
	if out, err := runGo("", "env", "GOROOT", "GOMODCACHE"); err == nil {
		places.GoRoot, places.ModuleCache, _ = strings.Cut(out, "\n")
	}
	return notices.OfProgram(wasm, places)
}
