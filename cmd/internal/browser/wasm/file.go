package wasm

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"

	"github.com/puzzles/puzzles/cmd/internal/browser/web"
	"github.com/puzzles/puzzles/match"
)

// maxSize is the most bytes in a browser program, gzipped or not.
const maxSize = 128 << 20

const howToBuild = "Build one with: GOOS=js GOARCH=wasm go build -o browser.wasm, in cmd/puzzles-web or in a Go mod"

// Open returns the browser program in a file of wasm, which may be gzipped. It must have the given games.
func Open(path string, games ...match.Rules) (*Program, error) {
	wasm, gzipped, err := read(path)
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", path, err)
	}
	release, err := inspect(wasm, games)
	if err != nil {
		return nil, fmt.Errorf("%s %w\n%s", path, err, howToBuild)
	}
	support, err := supportFor(release, path)
	if err != nil {
		return nil, err
	}
	p := &Program{Wasm: gzipped, Support: support, Notices: noticesFor(wasm, filepath.Dir(path)), firstRelease: !bytes.Contains(wasm, []byte(web.Edition))}
	for _, rules := range games {
		if err := p.CanRun(rules.Info().Script); err != nil {
			return nil, fmt.Errorf("%s %w", path, err)
		}
	}
	if gzipped != nil {
		return p, nil
	}
	name := fmt.Sprintf("file-%.12x", sha256.Sum256(wasm)) // compressing takes far longer than hashing
	if earlier := cached(name); earlier != nil {
		p.Wasm = earlier.Wasm
		return p, nil
	}
	p.Wasm = compress(wasm)
	cache(name, p)
	return p, nil
}

// read returns a file's wasm and, if it is gzipped in the one piece that browsers take, that too.
func read(path string) (wasm, gzipped []byte, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, nil, err
	}
	defer file.Close()
	data, err := readAll(file)
	if err != nil || !bytes.HasPrefix(data, []byte("\x1f\x8b")) {
		return data, nil, err
	}
	rest := bytes.NewReader(data)
	z, err := gzip.NewReader(rest)
	if err != nil {
		return nil, nil, err
	}
	z.Multistream(false)
	wasm, err = readAll(z)
	return wasm, data[:len(data)-rest.Len()], err
}

func readAll(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxSize+1))
	if len(data) > maxSize {
		return nil, fmt.Errorf("it is larger than the limit of %d MiB", maxSize>>20)
	}
	return data, err
}

// inspect makes sure that wasm is a browser program of some games, and returns the Go release that built it.
func inspect(wasm []byte, games []match.Rules) (release string, err error) {
	built, err := goVersion(wasm)
	switch {
	case err != nil:
		return "", err
	case built == "" || !bytes.Contains(wasm, []byte(web.SettingsIDPrefix)):
		return "", errors.New("is WebAssembly, but not a browser program of puzzles")
	case !bytes.Contains(wasm, []byte(web.SettingsID)):
		return "", errors.New("is a browser program from another version of puzzles")
	case !bytes.Contains(wasm, []byte("syscall/js.valueGet")):
		return "", errors.New("was not built for a browser")
	}
	for _, rules := range games {
		// A program holds the name of each type that it puts in an interface.
		if rules.Info().Script == "" && !bytes.Contains(wasm, []byte(reflect.TypeOf(rules).String())) {
			return "", fmt.Errorf("is a browser program without the game %s", rules.Info().Name)
		}
	}
	return releaseOf(built), nil
}
