// Package wasm finds the program that a page runs, which --player names: in a file, in this
// program, or by building it.
package wasm

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/puzzles/puzzles/cmd/internal/browser/notices"
)

// A Program is cmd/puzzles-web, or a Go mod, as a page needs it.
type Program struct {
	Wasm    []byte      // gzipped
	Support string      // the wasm_exec.js of the Go release that built it
	Notices notices.Set // the licences that must go with it

	first bool // whether it is a player of the first release
}

// CanRun returns an error if the player is too old for a script, which may be empty. The error's
// text reads on from the player's name.
func (p *Program) CanRun(source string) error {
	if !p.first {
		return nil
	}
	if feature, line := newerFeature(source); feature != "" {
		return fmt.Errorf("is a player of the first release, which does not know %s, on line %d of the script\n%s", feature, line, howToBuild)
	}
	return nil
}

// The files of a folder that holds a player, beside a [notices.File].
const (
	WasmFile    = "player.wasm.gz"
	SupportFile = "wasm_exec.js"
)

// packed holds the player in release builds, and is otherwise nil.
var packed fs.FS

// Default returns the player of the bundled games. Where this program carries none, it
// is built from the checkout and cached; building is called before that wait.
func Default(building func()) (*Program, error) {
	if packed != nil {
		return load(packed)
	}
	return cachedBuild(building)
}

func load(folder fs.FS) (*Program, error) {
	wasm, wasmErr := fs.ReadFile(folder, WasmFile)
	support, supportErr := fs.ReadFile(folder, SupportFile)
	licences, licencesErr := fs.ReadFile(folder, notices.File)
	return &Program{Wasm: wasm, Support: string(support), Notices: notices.Parse(string(licences))}, errors.Join(wasmErr, supportErr, licencesErr)
}

// Save writes the player's files to a folder, which it makes if need be.
func (p *Program) Save(dir string) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	return errors.Join(
		os.WriteFile(filepath.Join(dir, WasmFile), p.Wasm, 0o666),
		os.WriteFile(filepath.Join(dir, SupportFile), []byte(p.Support), 0o666),
		os.WriteFile(filepath.Join(dir, notices.File), []byte(p.Notices.String()), 0o666))
}

func compress(wasm []byte) []byte {
	var b bytes.Buffer
	w, _ := gzip.NewWriterLevel(&b, 8) // the best level takes a second more to save one kilobyte
	_, _ = w.Write(wasm)               // a buffer takes everything
	_ = w.Close()
	return b.Bytes()
}
