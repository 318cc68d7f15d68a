package catalog

import (
	"io/fs"
	"os"
	"path/filepath"
)

// Dir returns the folder of the entry's script, which must be a file. That of a link is its target's.
func (e Entry) Dir() string {
	if target, err := filepath.EvalSymlinks(e.Path); err == nil {
		return filepath.Dir(target)
	}
	return filepath.Dir(e.Path)
}

// Folder returns the files beside the entry's script, or nil if the script is not a file.
func (e Entry) Folder() fs.FS {
	if e.Path == "" {
		return nil
	}
	return rootFS(e.Dir())
}

// A rootFS is a folder that no path or link can leave. It keeps nothing open between calls.
type rootFS string

func (dir rootFS) Open(name string) (fs.File, error) {
	return inRoot(dir, name, fs.FS.Open)
}

func (dir rootFS) Stat(name string) (fs.FileInfo, error) { return inRoot(dir, name, fs.Stat) }

func (dir rootFS) ReadDir(name string) ([]fs.DirEntry, error) { return inRoot(dir, name, fs.ReadDir) }

func inRoot[T any](dir rootFS, name string, do func(fs.FS, string) (T, error)) (result T, err error) {
	root, err := os.OpenRoot(string(dir))
	if err != nil {
		return result, err
	}
	defer root.Close()
	return do(root.FS(), name)
}
