// Package script runs rule sets written in Starlark, a small dialect of Python.
// The host only converts values: a script plays through the same [match.Turn]
// as a rule set in Go. docs/scripts.md describes what a script can call.
//
// A script's rules reach no file, clock or network, and its globals are frozen after
// loading, so it cannot keep state that would break undo or replay.
package script

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"sync"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/puzzles/puzzles/match"
)

// MaxSize is the most bytes in a script.
const MaxSize = 1 << 20

// Rules are a loaded script. Every error that they return, other than
// one that matches [match.ErrIllegal], is a [*match.SourceError].
type Rules struct {
	file   string
	source string
	lines  []string // of source
	print  func(line string)

	declaration
	hooks      []*starlark.Function // by hook; nil where the script has none
	counted    countedCalls
	lastNeeds  lastNeeds
	idleCalls  sync.Pool
	warnings   warnings
	files      files
	soundFiles []soundFile // until they are read
	images     images
	pending    []func() // what reads the images that game() names, once the top level has run
}

var dialect = &syntax.FileOptions{Set: true, While: true, TopLevelControl: true, GlobalReassign: true, Recursion: true}

// Load runs the top level of a script. The file's name, without its folder and
// extension, names the game. Output, which may be nil, gets what the script prints.
// The game has no images or sounds from files; for those, use [LoadFS].
func Load(file, source string, output func(line string)) (*Rules, error) {
	return LoadFS(file, source, nil, output)
}

// LoadFS is [Load] for a script whose images and sounds lie in a folder, which may be nil.
// They never affect the rules: one that cannot be used is left out, and named by [Rules.Warnings].
func LoadFS(file, source string, folder fs.FS, output func(line string)) (*Rules, error) {
	source = strings.ReplaceAll(strings.TrimPrefix(source, "\uFEFF"), "\r\n", "\n")
	r := &Rules{file: file, source: source, print: output}
	if len(source) > MaxSize {
		return nil, r.errorAt(0, "the script is larger than the limit of 1 MiB", "")
	}
	r.lines = strings.Split(source, "\n")
	tree, err := r.parse()
	if err != nil {
		return nil, r.explain(err, 0)
	}
	var images imageNames
	if r.files.folder = folder; folder != nil {
		images = findImageNames(tree)
	}
	r.files.findStrings(tree)
	r.lastNeeds = findLastNeeds(tree)
	instrument(tree)
	program, err := compile(tree)
	if err != nil {
		return nil, r.explain(err, 0)
	}
	c := r.newCall(nil)
	c.loading, c.audible = true, true
	defer c.meter.guard.release()
	globals, err := program.Init(&c.thread, predeclared)
	if err != nil {
		return nil, c.explain(err, 0)
	}
	freeze(globals)
	if r.line == 0 {
		return nil, r.errorAt(1, "the script does not declare its game", `Begin with a line such as: game("My Game", size=(4, 4))`)
	}
	if err := r.findHooks(tree, globals); err != nil {
		return nil, err
	}
	r.info.Name = strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))
	r.info.Script, r.info.Revision = source, fmt.Sprintf("%x", sha256.Sum256([]byte(source)))
	r.info.Unscored, r.info.Unwinnable, r.counted = !mayScore(tree), !mayWin(tree) && len(r.info.Players) == 0, findCountedCalls(tree)
	if err := r.describeLevels(); err != nil {
		return nil, err
	}
	r.readSoundFiles()
	r.readImages(images)
	r.lint(tree, globals)
	r.decodeImages()
	return r, nil
}

// Info implements [match.Rules].
func (r *Rules) Info() match.Info { return r.info }

// Credits returns the game's title and author up to 500 characters each. [Rules.Info] shortens them to 60.
func (r *Rules) Credits() (title, author string) { return r.title, r.author }
