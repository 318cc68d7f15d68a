// Package mods holds the bundled games that are written as scripts. Each file
// beside this one is a whole game, and an example to start from.
package mods

import (
	"embed"
	"strings"
)

//go:embed *.star
var files embed.FS

const extension = ".star"

// Names returns the names of the bundled scripts, sorted.
func Names() []string {
	entries, _ := files.ReadDir(".") // an embedded folder is always there
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = strings.TrimSuffix(entry.Name(), extension)
	}
	return names
}

// Source returns the text of a bundled script, for script.Load.
func Source(name string) (string, bool) {
	text, err := files.ReadFile(name + extension)
	return string(text), err == nil
}
