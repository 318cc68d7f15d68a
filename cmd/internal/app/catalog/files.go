package catalog

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/script"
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

func (c Catalog) folderOf(game string, dirs []string) fs.FS {
	for _, dir := range dirs {
		if entry, ok := Catalog(nil).WithFolder(dir).Find(game); ok {
			return entry.Folder()
		}
	}
	entry, _ := c.Find(game) // the zero Entry has no folder
	return entry.Folder()
}

// FilesOf returns the images and sounds that a game names and has, as a page carries them.
func FilesOf(rules match.Rules) map[string][]byte {
	scripted, ok := rules.(*script.Rules)
	if !ok {
		return nil
	}
	files := scripted.Files()
	if maps.DeleteFunc(files, func(_ string, data []byte) bool { return data == nil }); len(files) == 0 {
		return nil
	}
	return files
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
