package referee

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
)

// mostFiles bounds the work of listing a folder that holds much else.
const mostFiles = 20_000

// A listing is what a games folder holds at one moment. Its paths begin at that folder, and have slashes.
type listing struct {
	root    string
	scripts []file            // those nearest the root first
	media   []file            // images and sounds
	folders []string          // all that were read
	omitted map[string]string // the cause, by path
	linked  map[string][]file // the images and sounds of each folder that a script is a link into, by its full path
}

type file struct {
	path string
	info fs.FileInfo
}

// A stamp is the state of a script's file and of the files that it may name.
type stamp []file

func (s stamp) equal(other stamp) bool {
	return slices.EqualFunc(s, other, func(a, b file) bool {
		return a.path == b.path && a.info.Size() == b.info.Size() && a.info.Mode() == b.info.Mode() &&
			a.info.ModTime().Equal(b.info.ModTime()) && os.SameFile(a.info, b.info)
	})
}

// list reads a folder and all below it, and follows links.
func list(root string) (*listing, error) {
	l := &listing{root: root, omitted: map[string]string{}, linked: map[string][]file{}}
	firstPaths, count := map[string]string{}, 0 // by where a folder really is
	for queue := []string{"."}; len(queue) > 0; queue = queue[1:] {
		dir := queue[0]
		if count > mostFiles {
			l.omitted["."] = fmt.Sprintf("it holds over %d files, so some subfolders are not read", mostFiles)
			break
		}
		target := l.target(dir)
		if first, seen := firstPaths[target]; seen {
			l.omitted[dir] = "it is the same folder as " + l.full(first)
			continue
		}
		items, err := os.ReadDir(l.full(dir))
		if err != nil && dir == "." {
			return nil, fmt.Errorf("cannot read the games folder: %w", err)
		} else if err != nil {
			l.omitted[dir] = err.Error()
			continue
		}
		firstPaths[target], l.folders, count = dir, append(l.folders, dir), count+len(items)
		for _, item := range items {
			if name := path.Join(dir, item.Name()); l.add(name, item.Type()) {
				queue = append(queue, name)
			}
		}
	}
	l.omitEmptyFolders()
	return l, nil
}

// add notes an item of a folder, and reports whether it is a folder to read.
func (l *listing) add(name string, kind fs.FileMode) (descend bool) {
	base := path.Base(name)
	switch {
	case strings.HasPrefix(base, "._"), strings.HasPrefix(base, ".#"): // macOS and Emacs put these beside a file
		return false
	case base == "__MACOSX":
		l.omitted[name] = "macOS adds this folder to a zip, and it holds no game"
		return false
	case strings.HasPrefix(base, "."):
		if isScript(name) || kind.IsDir() && base != ".git" {
			l.omitted[name] = "its name begins with a dot"
		}
		return false
	case kind.IsDir():
		return true
	case kind.IsRegular() && !isScript(name) && !isMedia(name):
		l.omitOther(name)
		return false
	}
	switch info, err := os.Stat(l.full(name)); {
	case err != nil:
		l.omitted[name] = err.Error()
	case info.IsDir():
		return true
	case !info.Mode().IsRegular(): // opening a pipe would wait for ever
		l.omitted[name] = "it is not a plain file"
	case isScript(name):
		l.scripts = append(l.scripts, file{name, info})
	case isMedia(name):
		l.media = append(l.media, file{name, info})
	default:
		l.omitOther(name)
	}
	return false
}

// omitOther notes a file that is no script, image or sound. In a subfolder, most such files are a team's notes.
func (l *listing) omitOther(name string) {
	switch extension := path.Ext(name); {
	case hasExtension(name, ".zip", ".7z", ".rar", ".tar", ".gz", ".tgz"):
		l.omitted[name] = "it is an archive; unpack it here"
	case path.Dir(name) == ".", hasExtension(name, ".py"), catalog.IsMisnamed(name) && isScript(strings.TrimSuffix(name, extension)):
		l.omitted[name] = "its name does not end in " + catalog.Extension
	}
}

// omitEmptyFolders notes each folder in the root that gives no game anything.
func (l *listing) omitEmptyFolders() {
	used := map[string]bool{".": true}
	for _, f := range l.scripts {
		top, _, _ := strings.Cut(f.path, "/")
		used[top] = true
	}
	if len(l.scripts) > 0 && path.Dir(l.scripts[0].path) == "." { // which may name any image or sound
		for _, f := range l.media {
			top, _, _ := strings.Cut(f.path, "/")
			used[top] = true
		}
	}
	for _, dir := range l.folders {
		if !used[dir] && path.Dir(dir) == "." {
			l.omitted[dir] = "it has no " + catalog.Extension + " file"
		}
	}
}

func (l *listing) stampOf(script file) stamp {
	s, dir := stamp{script}, path.Dir(script.path)
	if beside := catalog.File(l.full(script.path)).Dir(); beside != l.target(dir) { // it is a link, and has its target's files
		if _, known := l.linked[beside]; !known {
			if other, err := list(beside); err == nil {
				l.linked[beside] = other.media
			}
		}
		return append(s, l.linked[beside]...)
	}
	for _, f := range l.media {
		if dir == "." || strings.HasPrefix(f.path, dir+"/") {
			s = append(s, f)
		}
	}
	return s
}

func (l *listing) full(name string) string { return filepath.Join(l.root, filepath.FromSlash(name)) }

// target returns a full path with its links followed.
func (l *listing) target(name string) string {
	if target, err := filepath.EvalSymlinks(l.full(name)); err == nil {
		return target
	}
	return l.full(name)
}

func isScript(name string) bool { return hasExtension(name, catalog.Extension) }

func isMedia(name string) bool { return hasExtension(name, ".png", ".wav", ".ogg", ".oga") }

func hasExtension(name string, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(filepath.Ext(name)))
}
