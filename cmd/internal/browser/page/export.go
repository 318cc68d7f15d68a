package page

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/system/atomicfile"
)

// generator stands near the top of every page, and so marks an earlier export.
const generator = `<meta name="generator" content="puzzles">`

// index is the page's name in an archive, where itch.io looks for it.
const index = "index.html"

// CanExport reports whether a file's name ends in a way that [Page.Export] knows.
func CanExport(path string) bool {
	return slices.Contains([]string{".html", ".htm", ".zip"}, strings.ToLower(filepath.Ext(path)))
}

func isZip(path string) bool { return strings.EqualFold(filepath.Ext(path), ".zip") }

// Destination returns the file that an export to path would write, or says why it would not:
// it replaces only an empty file or an earlier export.
func Destination(path string) (string, error) {
	if target, err := filepath.EvalSymlinks(path); err == nil && isZip(target) == isZip(path) {
		path = target
	}
	if info, err := os.Stat(path); err == nil && (!info.Mode().IsRegular() || info.Size() > 0 && !isExport(path)) {
		return "", fmt.Errorf("%s already exists and is not an earlier export; choose another name, or remove it first", path)
	}
	if _, err := os.Stat(filepath.Dir(path)); errors.Is(err, fs.ErrNotExist) {
		return "", fmt.Errorf("cannot write %s: there is no folder %s", path, filepath.Dir(path))
	}
	return path, nil
}

// Export writes the page to its [Destination], as an archive if the name ends in .zip, and
// returns its size. An earlier file stays until the new one is whole.
func (p Page) Export(path string) (size int, err error) {
	if path, err = Destination(path); err != nil {
		return 0, err
	}
	write := p.WriteHTML
	if isZip(path) {
		write = p.writeZip
	}
	var b bytes.Buffer
	if err := write(&b); err != nil {
		return 0, err
	}
	return b.Len(), atomicfile.Write(path, b.Bytes())
}

func (p Page) writeZip(w io.Writer) error {
	archive := zip.NewWriter(w)
	// Base64 of gzip has no repeats worth looking for.
	archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) { return flate.NewWriter(w, flate.HuffmanOnly) })
	header := &zip.FileHeader{Name: index, Method: zip.Deflate, Modified: time.Now()}
	header.SetMode(0o644)
	file, err := archive.CreateHeader(header)
	if err != nil {
		return err
	}
	return errors.Join(p.WriteHTML(file), archive.Close())
}

func isExport(path string) bool {
	if !isZip(path) {
		return isPage(os.DirFS(filepath.Dir(path)), filepath.Base(path))
	}
	archive, err := zip.OpenReader(path)
	if err != nil {
		return false
	}
	defer archive.Close()
	return len(archive.File) == 1 && isPage(archive, index) // whatever was added to it would be lost
}

func isPage(folder fs.FS, name string) bool {
	file, err := folder.Open(name)
	if err != nil {
		return false
	}
	defer file.Close()
	top, _ := io.ReadAll(io.LimitReader(file, 256))
	return bytes.Contains(top, []byte(generator))
}
