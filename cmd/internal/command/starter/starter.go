// Package starter holds what a new game begins from: a template, the bundled
// games as scripts, and stubs for editors.
package starter

import (
	"embed"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzles/puzzles/match/mods"
)

//go:embed *.star
var scripts embed.FS

// Stubs describe the script API to Python tools.
//
//go:embed stubs.pyi
var Stubs string

// StubsFile is the name under which Pyright looks for extra built-in names.
const StubsFile = "__builtins__.pyi"

// IsStubs reports whether text is some version of [Stubs].
func IsStubs(text string) bool {
	firstLine, _, _ := strings.Cut(Stubs, "\n")
	return strings.HasPrefix(text, firstLine)
}

// Origins returns the games that a script can start from. The two that are
// written in Go have a twin here.
func Origins() []string { return append([]string{"2048", "jewels"}, mods.Names()...) }

// Script returns the text of a new game: a copy of one of the [Origins] or, if
// from is empty, the template with name as its title.
func Script(name, from string) (string, bool) {
	if from == "" {
		template, err := scripts.ReadFile("template.star")
		return strings.Replace(string(template), `"TITLE"`, strconv.Quote(name), 1), err == nil
	}
	if twin, err := scripts.ReadFile(from + ".star"); err == nil && slices.Contains(Origins(), from) {
		return string(twin), true
	}
	return mods.Source(from)
}
