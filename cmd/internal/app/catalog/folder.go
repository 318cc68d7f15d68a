package catalog

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// firstGames are those of the first release. The list never grows: a player may
// have given any other name to a script before a bundled game had it.
var firstGames = strings.Fields("2048 jewels crates discs fibonacci flood gravity grove jelly lights loom mines nudge pegs pop trail walls")

// GivesWay reports whether e is a bundled game that a player's script of the same name wins over.
func (e Entry) GivesWay() bool {
	return e.Path == "" && !e.own && !slices.Contains(firstGames, e.Name)
}

// WithFolder returns the catalog with the scripts in a folder, which need not exist.
func (c Catalog) WithFolder(dir string) Catalog {
	for _, path := range files(dir) {
		if script := File(path); isScript(path) {
			c = slices.DeleteFunc(slices.Clone(c), func(e Entry) bool { return e.GivesWay() && strings.EqualFold(e.Name, script.Name) })
			c = c.With(script)
		}
	}
	return c
}

// An Omission is a script that a catalog does not list.
type Omission struct {
	Entry
	Cause string
}

// LeftOut returns the scripts in a folder that [Catalog.WithFolder] did not add to c.
func (c Catalog) LeftOut(dir string) []Omission {
	var omissions []Omission
	for _, path := range files(dir) {
		script := File(path)
		switch listed, _ := c.Find(script.Name); {
		case isScript(script.Name) && IsMisnamed(path):
			omissions = append(omissions, Omission{script, "its name does not end in " + Extension})
		case !isScript(path), listed.Path == path:
		case listed.Path == "":
			omissions = append(omissions, Omission{script, listed.Name + " is a built-in game"})
		default:
			omissions = append(omissions, Omission{script, filepath.Base(listed.Path) + " has the same name"})
		}
	}
	return omissions
}

// files returns the paths in a folder that are not hidden.
func files(dir string) []string {
	var paths []string
	entries, _ := os.ReadDir(dir) // with no folder there are no files
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), ".") {
			paths = append(paths, filepath.Join(dir, entry.Name()))
		}
	}
	return paths
}

func isScript(path string) bool { return strings.EqualFold(filepath.Ext(path), Extension) }

// editorExtensions are those that an editor gives a script unasked.
var editorExtensions = []string{".txt", ".py"}

// IsMisnamed reports whether a path ends as an editor may have ended that of a script.
func IsMisnamed(path string) bool {
	return slices.Contains(editorExtensions, strings.ToLower(filepath.Ext(path)))
}

// Misnamings returns the paths under which an editor may have saved a script, given its path with or without the extension.
func Misnamings(path string) []string {
	if isScript(path) {
		path = strings.TrimSuffix(path, filepath.Ext(path))
	}
	return []string{path + Extension + ".txt", path + Extension + ".py", path + ".py"}
}
