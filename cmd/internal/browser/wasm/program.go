// Package wasm finds the program that a page runs, which --player names: in a file, packed in this
// executable, or by building it.
package wasm

import (
	"bytes"
	"compress/gzip"
	"errors"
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

	firstRelease bool // whether it is a browser program of the first release
}

// The files of a folder that holds a browser program, beside a [notices.File].
const (
	WasmFile    = "browser.wasm.gz"
	SupportFile = "wasm_exec.js"
)

func load(folder fs.FS) (*Program, error) {
	wasm, wasmErr := fs.ReadFile(folder, WasmFile)
	support, supportErr := fs.ReadFile(folder, SupportFile)
	licences, licencesErr := fs.ReadFile(folder, notices.File)
	return &Program{Wasm: wasm, Support: string(support), Notices: notices.Parse(string(licences))}, errors.Join(wasmErr, supportErr, licencesErr)
}

// Save writes the browser program's files to a folder, which it makes if need be.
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
